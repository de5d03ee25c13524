// The second tap of a double tap must not press whatever the first one put under the finger.

import { el } from "./dom.js";

/** Longer than a double tap, and shorter than a decision. */
export const DOUBLE_TAP_MS = 450;

/** @type {{x: number, y: number, at: number} | undefined} */
let lastTap;

addEventListener(
  "pointerup",
  ({ clientX: x, clientY: y, timeStamp: at }) => {
    lastTap = { x, y, at };
  },
  { capture: true },
);

/** Covers the spot that was just tapped, for a moment. The rest of the screen stays live. */
export function absorbSecondTap() {
  if (!lastTap || performance.now() - lastTap.at > 2 * DOUBLE_TAP_MS) return;
  const shield = el("div", { className: "tap-shield", onanimationend: () => shield.remove() });
  Object.assign(shield.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  // Otherwise the second tap would take the focus from a field that the first one opened.
  shield.onmousedown = (event) => event.preventDefault();
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
}
