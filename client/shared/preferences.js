import { say } from "../words/say.js";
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
  setting("coach", say("setting-coach")),
  setting("count", say("setting-count")),
  setting("practice", say("setting-practice")),
];

export const pageToggles = () => [
  setting("sound", say("setting-sound")),
  canBuzz && setting("buzz", say("setting-buzz")),
  setting("fourColour", say("setting-four-colour")),
  setting("keys", say("setting-keys")),
];
