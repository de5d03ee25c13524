import { recall, remember } from "../shared/memory.js";
import { toggle } from "../shared/sheet.js";

const DEFAULTS = {
  sound: true,
  fourColour: false,
  keys: true,
  coach: false,
  count: false,
  practice: false,
};

export const preferences = { ...DEFAULTS, ...recall("preferences", {}) };

const paint = () => document.body.classList.toggle("four-colour", preferences.fourColour);
paint();

/** @param {keyof typeof preferences} name @param {string} label */
const setting = (name, label) =>
  toggle(label, preferences[name], (on) => {
    preferences[name] = on;
    remember("preferences", preferences);
    paint();
  });

export const coachToggles = () => [
  setting("coach", "Coach always on"),
  setting("count", "Show the count"),
  setting("practice", "Practise counting"),
];

export const pageToggles = () => [
  setting("sound", "Sound"),
  setting("fourColour", "Four-colour deck"),
  setting("keys", "Keyboard shortcuts"),
];
