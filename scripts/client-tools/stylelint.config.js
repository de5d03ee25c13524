// Only what the oldest browsers can read, and no left or right. Style is Biome's job.

import { features, queries, tooNew } from "./oldest-browsers.js";

const { types } = features.css;

/** A browser that skips these loses only polish. */
const OPTIONAL = [
  "at-rules.starting-style",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.outline",
  "properties.scrollbar-color",
  "selectors.-webkit-inner-spin-button",
];

/** The styles give these with -webkit- as well. */
const ALSO_PREFIXED = ["properties.user-select"];

/** Grids have always had these, and the plugin cannot tell a grid from a flex box. */
const IN_GRIDS = ["content", "items", "self"].map(
  (what) => `properties.align-${what}.flex_context.start_end`,
);

const CONTAINER_UNITS = ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"];
const lacksContainers = tooNew(types.length).includes("container_query_length_units");

/** The TV's sheet is linted again as built, without the comments that make exceptions. */
const isBuilt = process.env.BROWSERSLIST_ENV === "tv";
const SIDES =
  "Use a logical property, such as margin-inline: some languages run from right to left";
/** Of four values, the second is the right and the fourth the left. */
const FOUR_VALUES = /^(?:(?:[^\s(]+|[\w-]*\((?:[^()]|\([^()]*\))*\))(?:\s+|$)){4}$/;
const SIDED_VALUES = {
  "/^(text-align|float|clear)$/": ["left", "right"],
  "/^(margin|padding|inset|border-width)$/": [FOUR_VALUES],
};

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: queries,
        allow: { features: [...OPTIONAL, ...ALSO_PREFIXED, ...IN_GRIDS], prefix: false },
      },
    ],
    // The plugin does not look at units or functions.
    "unit-disallowed-list": lacksContainers ? CONTAINER_UNITS : null,
    "function-disallowed-list": [
      tooNew(types, types.color, types.image, types.gradient),
      { message: (name) => `${name}() is too new for the oldest supported browsers` },
    ],
    "property-disallowed-list": [
      isBuilt ? null : [/^(?!--).*\b(left|right)\b/],
      { message: SIDES },
    ],
    "declaration-property-value-disallowed-list": [
      { "/./": [/\(\s*from\s/], ...(isBuilt ? {} : SIDED_VALUES) },
      {
        message: (_, value) =>
          /\bfrom\b/.test(value)
            ? "Relative colours are too new for the oldest supported browsers"
            : SIDES,
      },
    ],
  },
};
