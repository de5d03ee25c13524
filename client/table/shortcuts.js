import { preferences } from "./preferences.js";

/** A key presses the visible button whose `aria-keyshortcuts` names it.
 * @param {KeyboardEvent} event */
export function pressShortcut(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  if (!preferences.keys || repeat || ctrlKey || metaKey || altKey) return;
  if (document.querySelector("dialog[open], input:focus:not([type=number])")) return;
  for (const button of document.querySelectorAll("button")) {
    if (button.ariaKeyShortcuts?.toUpperCase() !== key.toUpperCase() || !button.offsetParent)
      continue;
    event.preventDefault();
    button.click();
  }
}
