import { recall, remember } from "../shared/memory.js";
import { toggle } from "../shared/sheet.js";

export const preferences = recall("preferences", { sound: true, fourColour: false, keys: true });

const paint = () => document.body.classList.toggle("four-colour", preferences.fourColour);
paint();

/** @param {keyof typeof preferences} name @param {string} label */
const setting = (name, label) =>
  toggle(label, preferences[name], (on) => {
    preferences[name] = on;
    remember("preferences", preferences);
    paint();
  });

export const preferenceToggles = () => [
  setting("sound", "Sound"),
  setting("fourColour", "Four-colour deck"),
  setting("keys", "Keyboard shortcuts"),
];
