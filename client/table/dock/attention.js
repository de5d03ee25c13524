// Alerts a player who is looking elsewhere: by the tab's title, a chime, a buzz, and a button in an
// open sheet.

import { aboutToMissTheDeal, awaitsMe } from "../../live/queries.js";
import { play } from "../../moments/speaker.js";
import { button, write } from "../../shared/dom.js";
import { preferences } from "../../shared/preferences.js";
import { closeSheet } from "../../shared/sheet.js";
import { say } from "../../words/say.js";

/** On, off and on. */
const BUZZ_MS = [70, 60, 70];
let lastCall = "";

const call = button("", closeSheet, "primary call");
call.hidden = true;
const placeCall = () => document.querySelector("dialog[open] .sheet-title")?.append(call);
document.addEventListener("sheet", placeCall);

export function chime() {
  play("turn");
  // Before the first tap, the browser refuses with an error. An iPhone cannot buzz at all.
  if (preferences.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** Why I should be looking at the felt, if I should. @param {Scene} scene */
export function callBack({ shown, you }) {
  if (awaitsMe(shown, you)) return say("back-my-turn");
  return aboutToMissTheDeal(shown, you) ? say("back-dealing") : "";
}

/** Says whether my turn has just begun. @param {Scene} scene */
export function callForAttention(scene) {
  const { shown, you } = scene;
  const due = awaitsMe(shown, you);
  document.title = say(due ? "tab-my-turn" : "tab-title", { table: shown.name });
  write(call, callBack(scene));
  call.hidden = !call.textContent;
  // Once a turn, however many cards it takes.
  const turn = `${shown.round} ${shown.phase}`;
  if (!due || turn === lastCall) return false;
  lastCall = turn;
  chime();
  return true;
}
