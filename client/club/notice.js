// The operator's notice: a strip that stays until it is withdrawn or dismissed.

import { button, el, icon, redraw } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { openSheet } from "../shared/sheet.js";
import { say } from "../words/say.js";

const strip = el("div", { id: "operator-notice", role: "status" });
let dismissed = "";

/** @param {HTMLElement} place */
export const keepNoticeIn = (place) => place.prepend(strip);

/** @param {() => void} dismiss @param {string} label */
export function dismissButton(label, dismiss) {
  const press = () => {
    dismiss();
    absorbSecondTap();
  };
  return Object.assign(button(icon("close"), press, "icon"), { ariaLabel: label });
}

/** @param {string} text empty if there is no notice */
export function showNotice(text) {
  if (text !== dismissed) dismissed = "";
  const shown = dismissed ? "" : text;
  // A table has room for two lines of it.
  const readAll = () => openSheet(say("notice-title"), el("p", { dir: "auto" }, text));
  const dismiss = () => {
    dismissed = text;
    showNotice(text);
  };
  redraw(strip, shown, () => [
    shown &&
      el(
        "div",
        "strip",
        button(el("bdi", "", text), readAll, "words"),
        dismissButton(say("notice-dismiss"), dismiss),
      ),
  ]);
}
