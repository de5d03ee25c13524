// Alerts a player who is looking elsewhere: by the tab's title, a chime, and a button in an open sheet.

import { button, write } from "../shared/dom.js";
import { closeSheet } from "../shared/sheet.js";
import { preferences } from "./preferences.js";
import { aboutToMissTheDeal, awaitsMe } from "./queries.js";

const CHIME_HERTZ = [660, 880];
/** @type {AudioContext | undefined} */
let audio;
let lastCall = "";

const call = button("", closeSheet, "primary call");
const placeCall = () => document.querySelector("dialog[open] .sheet-title")?.append(call);
document.addEventListener("sheet", placeCall);

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function chime() {
  if (!preferences.sound || !audio) return;
  for (const [position, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + position * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** Why I should be looking at the felt, if I should. @param {Scene} scene */
export function callBack({ shown, you }) {
  if (awaitsMe(shown, you)) return "Your turn: back to the table";
  return aboutToMissTheDeal(shown, you) ? "Dealing soon: back to the table" : "";
}

/** Says whether my turn has just begun. @param {Scene} scene */
export function callForAttention(scene) {
  const { shown, you } = scene;
  const due = awaitsMe(shown, you);
  document.title = `${due ? "▶ Your turn · " : ""}${shown.name} · Upcard`;
  write(call, callBack(scene));
  call.hidden = !call.textContent;
  // Once a turn, however many cards it takes.
  const turn = `${shown.round} ${shown.phase}`;
  if (!due || turn === lastCall) return false;
  lastCall = turn;
  chime();
  return true;
}
