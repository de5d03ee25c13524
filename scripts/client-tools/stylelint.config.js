// Only what the oldest browsers can read. Style is Biome's job.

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
    "declaration-property-value-disallowed-list": [
      { "/./": [/\(\s*from\s/] },
      { message: "Relative colours are too new for the oldest supported browsers" },
    ],
  },
};
