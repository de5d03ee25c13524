import { preferences } from "../shared/preferences.js";

/** A key this soon after typing is no shortcut, even if the text field has lost the focus. */
const TYPING_MS = 1000;
const TEXT_FIELD = "input:focus:not([inputmode], [type=number], [type=checkbox])";
let typedAt = -Infinity;

/** On a layout without Latin letters, a key stands for the letter that it has on a US one.
 * @param {KeyboardEvent} event */
const nameOf = ({ key, code }) =>
  (/^\P{ASCII}/u.test(key) ? code.replace("Key", "") : key).toUpperCase();

/** A key presses the visible button whose `aria-keyshortcuts` names it.
 * @param {KeyboardEvent} event */
export function pressShortcut(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  // A browser that fills in a form sends an event with no key.
  if (!key || !preferences.keys || repeat || ctrlKey || metaKey || altKey) return;
  if (document.querySelector(TEXT_FIELD) || performance.now() - typedAt < TYPING_MS) {
    typedAt = performance.now();
    return;
  }
  if (document.querySelector("dialog[open]")) return;
  const button = [...document.querySelectorAll("button")].find(
    (button) => button.ariaKeyShortcuts?.toUpperCase() === nameOf(event) && button.offsetParent,
  );
  if (!button) return;
  event.preventDefault();
  button.click();
}
