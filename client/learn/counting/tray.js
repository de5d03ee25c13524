// A discard tray from the side, in millimetres. It is as tall as the whole shoe.

import { svg } from "../../shared/dom.js";
import { amount } from "../../shared/words.js";
import { DECK_SIZE } from "./cards.js";

const CARD = { width: 63, thickness: 0.3 };
const DECK_HEIGHT = DECK_SIZE * CARD.thickness;
const WALL = 3;
/** Single cards are thinner than a pixel, so they are drawn in slightly uneven bundles. */
const BUNDLE = 6;

/** @param {string} className @param {number} x @param {number} top above the tray's floor
 * @param {number} width @param {number} height */
const block = (className, x, top, width, height) =>
  svg("rect", {
    class: className,
    x: `${x}`,
    y: `${-top}`,
    width: `${width}`,
    height: `${height}`,
  });

/** @param {number} cards */
function pile(cards) {
  const bundles = [];
  for (let below = 0; below < cards; below += BUNDLE) {
    const top = Math.min(below + BUNDLE, cards) * CARD.thickness;
    const shift = Math.sin(below * below) * 0.6;
    bundles.push(block("bundle", shift, top, CARD.width, top - below * CARD.thickness));
  }
  return bundles;
}

/** The numbers of its marks are for the working: `.numbered` shows them.
 * @param {import("./true-count.js").Moment} moment */
export function drawTray({ decks, dealt }) {
  const height = decks * DECK_HEIGHT;
  const [start, width] = [-1 - WALL, CARD.width + 2 * (1 + WALL)];
  const marks = Array.from({ length: decks }, (_, index) => {
    const level = (index + 1) * DECK_HEIGHT;
    const place = { x: `${start + width + 3}`, y: `${-level}` };
    return [
      svg("path", { d: `M${start - 2} ${-level}h${WALL + 3}m${CARD.width} 0h${WALL + 3}` }),
      svg("text", place, new Text(amount(index + 1))),
    ];
  });
  return svg(
    "svg",
    { viewBox: `${start - 10} ${-height - 5} ${width + 20} ${height + 11}`, "aria-hidden": "true" },
    block("back", start, height, width, height),
    ...pile(dealt),
    block("wall", start, height, WALL, height),
    block("wall", start + width - WALL, height, WALL, height),
    block("base", start - 3, 0, width + 6, 5),
    ...marks.flat(),
  );
}
