// Puts a run's views on the felt, by the clock or at a press.

import { cardName, drawCard } from "../../shared/card.js";
import { button, el, fill, write } from "../../shared/dom.js";
import { withCommas } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { wasAwaySince } from "./absence.js";

/** @import { View } from "./runs.js" */

/** @param {(string | null)[][]} view */
const drawView = (view) =>
  el(
    "div",
    view.length > 1 ? "run-round" : "run-cards",
    ...view.map((hand) => el("div", "", ...hand.map(drawCard))),
  );

/** @param {Stage} stage */
export const showBack = (stage) => fill(stage.felt, drawView([[null]]));

/** One view takes the place of the last with no blank between, so that nothing blinks.
 * @param {Stage} stage @param {View[]} views @param {number} index */
function show(stage, views, index) {
  const view = drawView(views[index]);
  // A slight turn tells a card from a like one before it.
  view.classList.toggle("odd", index % 2 === 1);
  const done = el("progress", { max: views.length, value: index + 1, ariaHidden: "true" });
  fill(stage.felt, el("div", "run", view, done));
}

/**
 * Resolves to the milliseconds that the views were meant to take, or to nothing if it was broken off.
 * @param {Stage} stage @param {View[]} views @param {(view: View) => number} msFor
 */
export async function flash(stage, views, msFor) {
  const started = performance.now();
  let ms = 0;
  for (const [index, view] of views.entries()) {
    show(stage, views, index);
    await stage.wait(msFor(view));
    if (wasAwaySince(started)) return;
    ms += msFor(view);
  }
  return ms;
}

/**
 * Each press shows a view, and says it to a screen reader. Resolves to the milliseconds from the first
 * view to the press after the last.
 * @param {Stage} stage @param {View[]} views @returns {Promise<number>}
 */
export function turnByHand(stage, views) {
  const turn = button(say("run-turn-first"), () => {}, "primary turn");
  turn.ariaKeyShortcuts = "ArrowRight";
  let [index, started] = [0, 0];
  const turned = stage.take((answer) => {
    turn.onclick = () => {
      if (index === 0) started = performance.now();
      if (index === views.length) return answer(performance.now() - started);
      write(turn, say("run-turn"));
      stage.speak(withCommas(views[index].flat().map(cardName)));
      show(stage, views, index++);
    };
    return [turn];
  });
  turn.focus({ preventScroll: true });
  return turned;
}
