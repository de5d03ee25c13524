// The page's one audio output, which obeys the mute.

import { preferences } from "../shared/preferences.js";
import { SOUNDS } from "./sounds.js";

/** @type {AudioContext | undefined} */
let audio;

export function wakeSpeaker() {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

// Browsers allow sound only after a gesture. Unmuting is a `change`, which follows its click.
for (const gesture of ["click", "keyup", "change"]) addEventListener(gesture, wakeSpeaker);
// A phone suspends the sound of a tab that was put away.
document.addEventListener("visibilitychange", () => document.hidden || audio?.resume());

export const isAudible = () => preferences.sound && audio?.state === "running";

/** Drops the sound if the output is suspended, which would save up sounds and play all at once.
 * @param {import("./sounds.js").Sound} sound */
export function play(sound, volume = 1) {
  if (!audio || !isAudible()) return;
  const out = new GainNode(audio, { gain: volume });
  out.connect(audio.destination);
  SOUNDS[sound]({ out, at: audio.currentTime + 0.01 });
}
