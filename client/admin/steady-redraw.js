// Refreshing must not move what a finger is on, or take the keyboard's place.

import { redraw } from "../shared/dom.js";

const REST_MS = 1000;
let touchedAt = -Infinity;

for (const type of ["pointerdown", "pointermove", "pointerup", "scroll"]) {
  addEventListener(type, () => (touchedAt = performance.now()), { capture: true });
}

export const isHandled = () =>
  performance.now() - touchedAt < REST_MS || document.querySelector("button:active") !== null;

/** @type {typeof redraw} */
export function redrawInPlace(element, data, children) {
  const focused = document.activeElement?.id;
  redraw(element, data, children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
