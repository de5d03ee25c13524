// The choice of language, by a remote control's arrows and OK.

import { languageButtons } from "../../languages/buttons.js";
import { closeOnBack } from "../../shared/back.js";
import { find, write } from "../../shared/dom.js";

/** It covers the game, so it goes by itself if it was opened by mistake. */
const IDLE_MS = 15_000;
const COLUMNS = 2;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

const panel = find("#picker");
const problem = find(".problem", panel);
const list = languageButtons(({ message }) => write(problem, message));
const buttons = [...list.querySelectorAll("button")];
problem.before(list);
let idleTimer = 0;

function close() {
  panel.hidden = true;
  write(problem, "");
  /** @type {HTMLElement | null} */ (document.querySelector("a.button"))?.focus();
}

/** @param {HTMLElement | undefined} button */
function moveTo(button) {
  panel.hidden = false;
  button?.focus();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(close, IDLE_MS);
}

/** @param {string} key @param {EventTarget | null} target
 * @returns {boolean} whether the press was the picker's */
export function pressInPicker(key, target) {
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
  if (panel.hidden) {
    if (key !== "ArrowDown" && !(key === "Enter" && target === find("#language"))) return false;
    moveTo(buttons.find(({ ariaCurrent }) => ariaCurrent === "true"));
    closeOnBack(() => !panel.hidden, close);
  } else if (key in STEPS) moveTo(buttons[at + STEPS[key]]);
  else if (at < 0 || key !== "Enter") close();
  return true;
}
