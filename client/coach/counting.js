import { keepsItsShoe, mySeat } from "../live/queries.js";
import { button, el, fill, find, redraw } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { openSheet } from "../shared/sheet.js";
import { signed } from "../shared/words.js";
import { inARow } from "../words/joining.js";
import { say } from "../words/say.js";
import { runningCountLesson } from "./lesson.js";
import { Quiz } from "./quiz.js";

/** Enough to cover the views by which the felt can trail the game. */
const COUNTS_KEPT = 16;
const countBox = find("#count");

/** A key for the cards on the felt. Between rounds it ignores the hands, which leave with their players.
 * @param {Table} view */
function momentOf({ round, phase, rules, dealer, seats }) {
  const hands = phase === "waiting" ? [] : seats.flatMap(({ hands }) => hands);
  return JSON.stringify([round, rules.decks, dealer?.cards, hands.map(({ cards }) => cards)]);
}

/** The count with the last card of a round, even if a shuffle follows. @param {Count} count */
const lastRunning = ({ before_shuffle, running }) => before_shuffle ?? running;

/** @param {Count} count */
const figures = (count) => [
  say("hilo-running", { count: signed(count.running) }),
  say("hilo-true", { count: signed(count.true, 1) }),
  count.before_shuffle === null
    ? say("hilo-decks-left", { decks: count.decks_left })
    : say("hilo-new-shoe"),
];

/** The Hi-Lo count above the felt. In practice it is hidden, and asked for after each round. */
export class Counting {
  #lines = button(null, () => this.#explain(), "lines");
  #quiz = new Quiz(
    (guess) => this.#mark(guess),
    () => this.#explain(),
  );
  /** @type {Scene | undefined} */
  #scene;
  /** The round that the felt last showed. */
  #round = Number.NaN;
  /** Only a round that ended on this page is asked about: an older one's shoe may be long gone.
   * @type {"none" | "open" | "right" | "wrong"} */
  #question = "none";
  #score = { right: 0, count: 0 };
  /** @type {{moment: string, count: Count}[]} */
  #heard = [];
  #askedAbout = "";
  /** The count for the last view that the felt showed in full. @type {Count | undefined} */
  #count;
  /** The count as it stood before a round's deal. */
  #start = { round: 0, running: 0, fresh: false };

  /** @param {(command: Command) => void} ask */
  constructor(ask) {
    this.ask = ask;
    this.#lines.ariaHasPopup = "dialog";
    fill(countBox, this.#quiz.form, this.#lines);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, shown, online } = scene;
    this.#scene = scene;
    if (shown.round !== this.#round)
      this.#question = shown.round === this.#round + 1 ? "open" : "none";
    this.#round = shown.round;

    countBox.hidden = !(preferences.practice || preferences.count) || !keepsItsShoe(table);
    if (countBox.hidden || !table.coach || !online) {
      this.#heard = [];
      this.#count = undefined;
      this.#askedAbout = "";
    } else if (!preferences.practice || table.phase === "waiting") {
      // The shoe is also put away when the last player leaves.
      const about = `${momentOf(table)} ${table.seats.length}`;
      if (about !== this.#askedAbout) this.ask({ do: "count" });
      this.#askedAbout = about;
    }
    this.#draw(scene);
  }

  /** A count is for the server's newest view, so it is held back until the felt shows that.
   * @param {Count} count */
  hear(count) {
    if (!this.#scene) return;
    const moment = momentOf(this.#scene.table);
    this.#heard = [{ moment, count }, ...this.#heard].slice(0, COUNTS_KEPT);
    this.#draw(this.#scene);
  }

  /** @param {number} guess */
  #mark(guess) {
    const scene = this.#scene;
    if (!scene || !this.#count) return;
    const isRight = guess === lastRunning(this.#count);
    this.#question = isRight ? "right" : "wrong";
    this.#score.right += +isRight;
    this.#score.count++;
    this.#draw(scene);
    // The focused form is gone. Focus here, so that a screen reader reads the verdict.
    this.#lines.focus();
  }

  #explain() {
    const sheet = openSheet(
      say("lesson-title"),
      this.#count && !preferences.practice && el("h3", "", inARow(...figures(this.#count))),
      ...runningCountLesson(),
      el("p", "", say("lesson-true-count")),
      button(say("lesson-done"), () => sheet.close(), "primary"),
    );
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { shown, table, you } = scene;
    const moment = momentOf(shown);
    const count = this.#heard.find((heard) => heard.moment === moment)?.count;
    const between = shown.phase === "waiting";
    const played = between && !!shown.dealer?.cards.length;
    // While cards are landing the last figures stay, but not over a felt that was cleared.
    if (count || (between && !played)) this.#count = count;

    // A shoe is put away when its last player leaves.
    if (count && count.before_shuffle !== null && !mySeat(table, you)) this.#question = "none";
    const asking = preferences.practice && played && this.#question === "open" && !!count;
    if (asking) {
      const { round, running } = this.#start;
      this.#quiz.prepare(shown.round, round === shown.round - 1 ? running : 0);
    }
    if (count && between) {
      const fresh = count.decks_left === shown.rules.decks;
      this.#start = { round: shown.round, running: count.running, fresh };
    }
    this.#quiz.form.hidden = !asking;
    this.#lines.hidden = asking;
    countBox.classList.toggle("asking", asking);

    let lines = this.#count ? figures(this.#count) : [say("hilo-waiting")];
    if (preferences.practice)
      lines = this.#progress(scene, played && this.#question !== "none" ? count : undefined);
    if (!table.coach) lines = [say("hilo-off")];
    redraw(this.#lines, lines, () => lines.map((line) => line && el("span", "", `${line} `)));
  }

  /** @param {Scene} scene @param {Count} [answered] the count that my answer was about */
  #progress(scene, answered) {
    const score = this.#score.count ? say("quiz-score", this.#score) : "";
    const fresh = this.#start.round === scene.shown.round && this.#start.fresh;
    if (!answered) return [fresh ? say("quiz-start") : say("quiz-keep"), score];
    const count = signed(lastRunning(answered));
    const verdict = say(this.#question === "right" ? "quiz-right" : "quiz-wrong", { count });
    return fresh ? [verdict, say("quiz-restart"), score] : [verdict, score];
  }
}
