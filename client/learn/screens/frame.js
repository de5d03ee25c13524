// Going from the home screen to the stage and back. The address names the sitting, so a reload resumes it.

import { closeOnBack, setAddress } from "../../shared/back.js";
import { find, icon, write } from "../../shared/dom.js";
import { absorbSecondTap } from "../../shared/double-tap.js";
import { clearNotices } from "../../shared/notices.js";
import { closeSheet } from "../../shared/sheet.js";

const [home, frame, leave] = [find("#home"), find("#drill"), find("#leave")];
leave.append(icon("close"));

export const isSitting = () => !frame.hidden;

export const sittingInAddress = () => location.hash.slice(1);

/** @param {string} title @param {string} [left] how much is left */
export function showHeading(title, left = "") {
  write(find("h1", frame), title);
  write(find("#left"), left);
}

/** @param {string} name of the sitting, or nothing for the home screen */
function turnTo(name) {
  [home.hidden, frame.hidden] = [!!name, !name];
  setAddress(Object.assign(new URL(location.href), { hash: name }));
  clearNotices();
  absorbSecondTap();
}

/** Resolves when the sitting ends, or the learner leaves it.
 * @param {string} name @param {(signal: AbortSignal) => Promise<void>} sit */
export async function inTheFrame(name, sit) {
  closeSheet();
  const opener = home.querySelector("button:focus") ?? find("#today");
  const sitting = new AbortController();
  const end = () => sitting.abort();
  leave.onclick = end;
  closeOnBack(isSitting, end);
  turnTo(name);
  find("#moves").focus();
  try {
    await sit(sitting.signal);
  } catch (error) {
    if (error !== sitting.signal.reason) throw error;
  } finally {
    end();
    turnTo("");
    /** @type {HTMLElement} */ (opener).focus();
  }
}
