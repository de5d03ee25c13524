// Imports go one way, and only what the oldest browsers can run is used. Style is Biome's job, and
// the methods of arrays, strings and the like are held by `lib` in client/tsconfig.json.

import { oneWay } from "./layers.js";
import { features, tooNew } from "./oldest-browsers.js";

const { api, javascript } = features;
const message = "It is too new for the oldest supported browsers.";

/** The page looks for these before it uses them. */
const OPTIONAL = [
  "navigator.canShare",
  "navigator.share",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
];

const OBJECTS = {
  ...api,
  ...javascript.builtins,
  document: api.Document,
  navigator: api.Navigator,
  window: api.Window,
};

const globals = tooNew(api, api.Window, javascript.builtins).map((name) => ({ name, message }));

const members = Object.entries(OBJECTS)
  .flatMap(([object, group]) =>
    tooNew(group).map((name) => ({ object, property: name.replace(/_static$/, ""), message })),
  )
  .filter(({ object, property }) => !OPTIONAL.includes(`${object}.${property}`));

// ESLint cannot tell what is an element, so these go by their names alone.
const ofElements = tooNew(api.Element, api.HTMLElement, api.HTMLDialogElement).map((property) => ({
  property,
  message,
}));

export default [
  {
    languageOptions: { ecmaVersion: 2023 },
    plugins: { layers: { rules: { "one-way": oneWay } } },
    rules: {
      "layers/one-way": "error",
      "no-restricted-globals": ["error", ...globals],
      "no-restricted-properties": ["error", ...members, ...ofElements],
    },
  },
];
