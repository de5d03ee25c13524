import { preferences } from "../preferences.js";

/** Keys this close together are still the sentence that was being typed, wherever the focus went. */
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
