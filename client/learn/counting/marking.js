// The verdict on a wrong count, and the walk through the cards to find the slip.

import { cardName, drawCard } from "../../shared/card.js";
import { button, el, fill } from "../../shared/dom.js";
import { gain } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { countOf, slipBehind, tagOf } from "./cards.js";

/** @import { Tags } from "./cards.js" */

const NEIGHBOURS = [-2, -1, 0, 1, 2];

/**
 * @param {Stage} stage @param {string[]} cards @param {number} answer @param {Tags} tags
 * @param {boolean} excused whether the learner was called away, so that it was not held against them
 */
export async function judgeWrongCount(stage, cards, answer, tags, excused) {
  const slip = slipBehind(cards, answer, tags);
  const stepsThrough = await stage.judge({
    right: false,
    headline: say("count-wrong", { count: gain(countOf(cards, tags)), answer: gain(answer) }),
    detail: excused
      ? say("count-excused")
      : slip && say(`slip-${slip.kind}`, { tag: gain(slip.tag) }),
    offer: say("steps-offer"),
  });
  if (stepsThrough) await stepThrough(stage, cards, tags, slip);
}

/** @param {Stage} stage @param {string[]} cards @param {Tags} tags @param {ReturnType<typeof slipBehind>} slip */
function stepThrough(stage, cards, tags, slip) {
  let at = 0;

  /** @param {number} index */
  const factsAt = (index) => ({
    tag: gain(tagOf(cards[index], tags)),
    count: gain(countOf(cards.slice(0, index + 1), tags)),
    isSuspect: tagOf(cards[index], tags) === slip?.tag,
  });

  /** @param {number} index */
  function drawStep(index) {
    if (!cards[index]) return el("div");
    const { tag, count, isSuspect } = factsAt(index);
    return el(
      "div",
      isSuspect ? "suspect" : "",
      el("span", "", tag),
      drawCard(cards[index]),
      el("b", "", count),
    );
  }

  /** @param {number} step */
  function move(step) {
    at = Math.min(Math.max(at + step, 0), cards.length - 1);
    const { tag, count, isSuspect } = factsAt(at);
    const suspicion = slip && isSuspect && say(`steps-${slip.kind}`);
    const row = el("div", { ariaHidden: "true" }, ...NEIGHBOURS.map((by) => drawStep(at + by)));
    fill(stage.felt, el("div", "steps", row, el("p", "", suspicion)));
    const line = say("steps-line", { number: at + 1, of: cards.length, count });
    stage.pose(
      line,
      sentences(say("steps-card", { card: cardName(cards[at]), tag }), line, suspicion),
    );
    back.ariaDisabled = `${at === 0}`;
    forward.ariaDisabled = `${at === cards.length - 1}`;
  }

  const back = button(say("steps-back"), () => move(-1));
  const forward = button(say("steps-forward"), () => move(1), "primary");
  [back.ariaKeyShortcuts, forward.ariaKeyShortcuts] = ["ArrowLeft", "ArrowRight"];
  move(0);
  const done = stage.take((answer) => [
    el("div", "step-buttons", button(say("steps-done"), answer), back, forward),
  ]);
  forward.focus({ preventScroll: true });
  return done;
}
