// A knock-out's round: the hands on either side of the line, or those of the finalists.

import { stackOf, staked } from "../live/queries.js";
import { HandView, noteCount } from "../seats/hand.js";
import { el, find, redraw, write } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { teamMark } from "../shared/team.js";
import { amount, gain } from "../shared/words.js";
import { say } from "../words/say.js";
import { shrinkToFit } from "./device/measure.js";
import { play } from "./device/motion.js";
import { goesByGain, lanes } from "./line.js";

/** @import { Lane, Runner } from "./line.js" */

const TURN_MS = 700;
const SLIDE_MS = 800;

/** @param {Runner["race"]} race */
function margin(race) {
  if (!race?.margin) return "";
  const chips = Math.abs(race.margin);
  return race.through ? say("tv-ahead", { chips }) : say("tv-behind", { chips });
}

/** A bet face down, face up, and then what it won: its look and its words.
 * @param {Runner} runner @param {ShownStep} step */
function wager(runner, { shown, reading }) {
  const { hands = [], net, ready, chips } = runner;
  if (reading && hands.length) return [net ? (net > 0 ? "won" : "lost") : "", gain(net ?? 0)];
  if (shown.phase === "waiting") return ready && !reading ? ["sealed", say("tv-sealed")] : ["", ""];
  if (!hands.length) return ["", ""];
  const bet = staked(/** @type {Seat} */ (runner));
  return (chips ?? 0) < 1
    ? ["open all-in", say("tv-all-in")]
    : ["open", say("tv-stake", { chips: bet })];
}

class RunnerView {
  /** @type {HandView[]} */
  hands = [];
  #label = el("p", "who");
  #hands = el("div", "hands");
  #margin = el("p", "margin");
  #stack = el("b", "stack");
  #wager = el("span", "wager");
  #facts = el("p", "figures", this.#stack, this.#wager);
  element = el("div", "runner", this.#label, this.#hands, this.#margin, this.#facts);

  /** @param {Runner} runner @param {ShownStep} step */
  show(runner, step) {
    const { player, team, race, turn } = runner;
    const hands = step.shown.phase !== "waiting" || step.reading ? (runner.hands ?? []) : [];
    this.element.dataset.seat = `${runner.seat}`;
    this.element.classList.toggle("through", !!race?.through && race.margin !== null);
    this.element.classList.toggle("acting", !!turn);
    redraw(this.#label, [player, team], () => [teamMark(team), nameTag(player)]);

    if (hands.length !== this.hands.length) {
      this.hands = hands.map(() => new HandView());
      this.#hands.replaceChildren(...this.hands.map(({ element }) => element));
      noteCount(this.#hands, hands.length);
    }
    hands.forEach((hand, index) => {
      this.hands[index].show({ ...hand, bet: null }, index === turn?.hand);
    });
    write(this.#margin, hands.length ? "" : margin(race));
    const { shown } = step;
    write(this.#stack, goesByGain(shown) ? gain(runner.gain ?? 0) : amount(stackOf(runner)));

    const [look, words] = wager(runner, step);
    const turnsOver = look.startsWith("open") && !this.#wager.classList.contains("open");
    this.#wager.className = `wager ${look}`;
    write(this.#wager, words);
    if (turnsOver)
      play(
        this.#wager,
        { transform: ["scale(1, 0)", "scale(1.35)", "scale(1.35)", "none"] },
        TURN_MS,
      );
    shrinkToFit(this.#facts);
  }
}

/** @param {Lane} lane @param {boolean} isComeback */
function drawLine({ places, more: [above, below] }, isComeback) {
  const words = isComeback ? say("tv-comeback-line") : say("tv-line", { count: places });
  return el(
    "p",
    "line",
    el("span", "more", above ? say("tv-more-above", { count: above }) : ""),
    el("span", "", places || isComeback ? words : ""),
    el("span", "more", below ? say("tv-more-below", { count: below }) : ""),
  );
}

export class Race {
  #element = find("#race");
  /** Of those in sight, by player. @type {Map<string, RunnerView>} */
  #views = new Map();

  /** @param {number} seat */
  handsOf(seat) {
    return [...this.#views.values()].find(({ element }) => element.dataset.seat === `${seat}`)
      ?.hands;
  }

  /** @param {ShownStep} step */
  show(step) {
    const { shown, reading, departed, outlook } = step;
    // The hands that the room was watching stay where they are until their results have been read.
    this.#element.classList.toggle("settling", reading);
    if (!reading) this.#arrange(lanes(shown, outlook));
    for (const line of this.#element.querySelectorAll(".line"))
      shrinkToFit(/** @type {HTMLElement} */ (line));
    for (const runner of [...shown.former, ...departed, ...shown.seats])
      this.#views.get(runner.player.id)?.show(runner, step);
  }

  /** @param {Lane[]} lanes */
  #arrange(lanes) {
    find("#stage").classList.toggle("one-row", lanes[0].rows.length === 1);
    const plan = lanes.map((lane) => ({
      ...lane,
      rows: lane.rows.map((row) => row.map(({ player }) => player.id)),
    }));
    /** @type {Map<HTMLElement, DOMRect>} */
    const from = new Map();
    redraw(this.#element, plan, () => {
      const before = this.#views;
      for (const { element } of before.values()) from.set(element, element.getBoundingClientRect());
      this.#views = new Map(
        plan
          .flatMap(({ rows }) => rows.flat())
          .map((id) => [id, before.get(id) ?? new RunnerView()]),
      );
      return plan.map(({ rows, columns, isLevel }, index) => {
        const [above, below] = rows.map((ids) =>
          el("div", "", ...ids.map((id) => this.#views.get(id)?.element)),
        );
        const line = below && drawLine(lanes[index], index > 0);
        const lane = el("div", isLevel ? "lane level" : "lane", above, line, below);
        lane.style.flexGrow = `${columns}`;
        return lane;
      });
    });
    for (const [element, was] of from) {
      const { x, y } = element.getBoundingClientRect();
      play(element, { transform: [`translate(${was.x - x}px, ${was.y - y}px)`, "none"] }, SLIDE_MS);
    }
  }
}
