// Reaches a player who is looking elsewhere: by the tab's title, and by a synthesised chime.

import { mySeat } from "./felt.js";
import { preferences } from "./preferences.js";

const CHIME_HERTZ = [660, 880];
/** @type {AudioContext | undefined} */
let audio;
let lastCall = "";

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

function chime() {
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

/** @param {Scene} scene */
export function callForAttention({ table, you }) {
  const mine = mySeat(table, you);
  const due = mine && (table.turn?.seat === mine.seat || mine.actions.includes("decline"));
  document.title = `${due ? "▶ Your turn · " : ""}${table.name} · Upcard`;
  // Once a turn, however many cards it takes.
  const call = `${table.round} ${table.phase}`;
  if (!due || call === lastCall) return;
  lastCall = call;
  chime();
}
