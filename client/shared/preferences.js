import { recall, remember } from "./memory.js";
import { toggle } from "./sheet.js";

const DEFAULTS = {
  sound: true,
  buzz: true,
  fourColour: false,
  keys: true,
  coach: false,
  count: false,
  practice: false,
};

export const preferences = { ...DEFAULTS, ...recall("preferences", {}) };

const paint = () => document.body.classList.toggle("four-colour", preferences.fourColour);
paint();

/** @param {keyof typeof preferences} name @param {boolean} on */
export function setPreference(name, on) {
  preferences[name] = on;
  remember("preferences", preferences);
  paint();
}

/** @param {keyof typeof preferences} name @param {string} label */
const setting = (name, label) => toggle(label, preferences[name], (on) => setPreference(name, on));

const canBuzz = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export const coachToggles = () => [
  setting("coach", "Coach always on"),
  setting("count", "Show the count"),
  setting("practice", "Practise counting"),
];

export const pageToggles = () => [
  setting("sound", "Sound"),
  canBuzz && setting("buzz", "Buzz on my turn"),
  setting("fourColour", "Four-colour deck"),
  setting("keys", "Keyboard shortcuts"),
];
