// All that a TV takes: a first press for full screen and sound, and then M or OK for the mute.
// Down leads to the choice of language.

import { wakeSpeaker } from "../../moments/speaker.js";
import { ROOT } from "../../shared/api.js";
import { el, find, write } from "../../shared/dom.js";
import { preferences, setPreference } from "../../shared/preferences.js";
import { say } from "../../words/say.js";
import { pressInPicker } from "./picker.js";

const HINT_MS = 5000;
/** These belong to the browser. A remote control's Back comes as one of them too. */
const NOT_OURS = /^(Escape|F\d+|Backspace|GoBack|Browser|Audio)/;

let started = false;
let hintTimer = 0;

function tellOfSound() {
  clearTimeout(hintTimer);
  write(find("#hint"), preferences.sound ? say("tv-sound-on") : say("tv-muted"));
  if (preferences.sound) hintTimer = setTimeout(() => write(find("#hint"), ""), HINT_MS);
}

/** @param {string} key a tap counts as Enter */
function press(key) {
  const page = document.documentElement;
  // An iPhone has no full screen, and a browser may refuse it.
  const canGrow = document.fullscreenEnabled && !document.fullscreenElement;
  if (canGrow) page.requestFullscreen().catch(() => {});
  const isOk = key === "Enter" && started && !canGrow;
  if (isOk || key.toLowerCase() === "m") setPreference("sound", !preferences.sound);
  started = true;
  wakeSpeaker();
  tellOfSound();
}

/** For a TV that has been sent away. The link has the focus, so OK follows it.
 * @param {HTMLElement} place */
export function offerAnotherCode(place) {
  const href = `${new URL("tv", ROOT)}`;
  const link = el("a", { className: "button primary", href }, say("tv-other-code"));
  place.append(link);
  link.focus();
}

export function listenToRemote() {
  addEventListener("click", ({ target, detail: count }) => {
    if (count < 2 && !pressInPicker("Enter", target)) press("Enter");
  });
  addEventListener("keydown", (event) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    // On a button, these come again as its click.
    const clicks = ["Enter", " "].includes(key) && target instanceof HTMLButtonElement;
    if (clicks || repeat || ctrlKey || metaKey || altKey || /^(Tab|Shift)/.test(key)) return;
    if (pressInPicker(key, target)) event.preventDefault();
    else if (!NOT_OURS.test(key)) press(key);
  });
  document.addEventListener("fullscreenchange", () =>
    document.body.classList.toggle("full-screen", !!document.fullscreenElement),
  );
  // A kiosk's browser allows sound without a press.
  wakeSpeaker();
}
