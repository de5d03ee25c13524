import { isBuiltIn } from "../fairness/dealing.js";
import { isAskedOutsideATurn, mySeat } from "../live/queries.js";
import { button, el, find, redraw, write } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { clearNotices, notify } from "../shared/notices.js";
import { preferences } from "../shared/preferences.js";
import { openSheet } from "../shared/sheet.js";
import { lendToStyles } from "../words/on-page.js";
import { say } from "../words/say.js";
import { drawHint, drawReview, hintInBrief, reviewInBrief, tally } from "./advice.js";
import { addToDrill } from "./mistakes.js";

/** The felt can trail the game by a question or two. */
const ANSWERS_KEPT = 4;
const HINTS_KEPT = 32;
const adviceBox = find("#advice");

/** What the coach could be asked about a view, or else why there is nothing.
 * @param {Table} view @param {Scene} scene @returns {Command | string} */
function question(view, { table, you }) {
  const mine = mySeat(view, you);
  const { round, phase } = view;
  if (!table.coach) return say("coach-is-off");
  if (view.preset === "showdown") return say("coach-no-choice");
  if (!mine) return say("coach-take-seat");
  if (table.paused) return say("table-is-paused");
  if (mine.turn) return { do: "hint", turn: mine.turn.id };
  if (isAskedOutsideATurn(view, mine)) return { do: "hint", round };
  // Only the built-in games have odds to grade by.
  if (phase === "waiting" && mine.hands.length && isBuiltIn(view.preset))
    return { do: "review", round: round - 1 };
  return say("coach-wait");
}

/** @param {Hint | Review} answer @returns {Command} */
const questionBehind = (answer) =>
  answer.type === "hint" && answer.turn !== null
    ? { do: "hint", turn: answer.turn }
    : { do: answer.type, round: answer.round };

/** @param {Command | string} question */
const nameOf = (question) => JSON.stringify(question);

/** The decisions at which the coach was on show, each with the moves that it named. They are stored,
 * as the review may come after a reload or in another tab.
 * @returns {Record<string, string[] | undefined>} */
const hinted = () => recall("hinted", {});

/** @param {number} round @param {(string | null)[]} cards @param {boolean} insurance */
const decisionName = (round, cards, insurance) => `${round} ${cards} ${insurance}`;

/** @param {Decision} decision */
const isInsurance = ({ action }) => action === "insure" || action === "decline";

/** @param {string} decision @param {string} move empty until the hint has come */
function noteHint(decision, move) {
  const all = hinted();
  const moves = all[decision] ?? [];
  if (moves.includes(move)) return;
  all[decision] = [...moves, move];
  remember("hinted", Object.fromEntries(Object.entries(all).slice(-HINTS_KEPT)));
}

/** Regrades the moves that followed a hint, and tallies those made without one.
 * @param {Review} review @param {You} you */
function takeReview({ round, decisions }, you) {
  const unaided = [];
  for (const decision of decisions) {
    const moves = hinted()[decisionName(round, decision.cards, isInsurance(decision))];
    if (!moves) unaided.push(decision);
    // At a party, others' cards come out between a hint and the move, and can change the best one.
    else if (moves.includes(decision.action) && decision.grade === "mistake")
      decision.grade = "hint";
  }
  tally(`${you.links.watch_key} ${round}`, unaided);
}

/** Advice on request or always. An answer is shown only while the felt shows its question. */
export class Coach {
  #button = find("#ask-coach");
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Command | string} */
  #onFelt = "";
  /** @type {(Hint | Review)[]} */
  #answers = [];
  #asked = "";
  #always = false;
  #open = false;
  /** Reviews cost the server time, so only those who use the coach have each round reviewed. */
  #used = false;
  /** @type {HTMLDialogElement | undefined} */
  #hintSheet;

  /** @param {(command: Command) => void} ask */
  constructor(ask) {
    this.ask = ask;
    lendToStyles("coach-watching", "coach-recommended");
    this.#button.onclick = () => {
      if (typeof this.#onFelt === "string") return notify(this.#onFelt);
      this.#open = !this.#open;
      // A short screen has room for only one of the two.
      if (this.#open && !this.#always) clearNotices();
      this.#used = true;
      // Asking again is the way to retry after a refusal.
      this.#asked = "";
      if (this.#scene) this.show(this.#scene);
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    const onFelt = question(scene.shown, scene);
    const always = preferences.coach;
    if (nameOf(onFelt) !== nameOf(this.#onFelt)) this.#hintSheet?.close();
    if (nameOf(onFelt) !== nameOf(this.#onFelt) || always !== this.#always) this.#open = always;
    this.#onFelt = onFelt;
    this.#always = always;
    this.#scene = scene;
    this.#askIfWanted(scene);
    this.#draw(scene);
  }

  /** @param {Hint | Review} answer */
  hear(answer) {
    if (!this.#scene) return;
    if (answer.type === "review") takeReview(answer, this.#scene.you);
    this.#answers = [answer, ...this.#answers].slice(0, ANSWERS_KEPT);
    this.#draw(this.#scene);
  }

  /** @param {Command | string} question */
  #answerTo(question) {
    return this.#answers.find((answer) => nameOf(questionBehind(answer)) === nameOf(question));
  }

  /** Asks about the server's newest view, the only one that it answers for. The felt may trail it.
   * @param {Scene} scene */
  #askIfWanted(scene) {
    const newest = question(scene.table, scene);
    if (!scene.online) this.#asked = "";
    if (!scene.online || typeof newest === "string" || this.#answerTo(newest)) return;
    const name = nameOf(newest);
    const wanted =
      this.#always ||
      (this.#open && name === nameOf(this.#onFelt)) ||
      (this.#used && newest.do === "review");
    if (!wanted || name === this.#asked) return;
    this.#asked = name;
    this.ask(newest);
  }

  /** @param {Scene} scene */
  #draw({ table, shown, you }) {
    const onFelt = this.#onFelt;
    const usable = typeof onFelt !== "string";
    const answer = this.#open ? this.#answerTo(onFelt) : undefined;
    const { hands, turn } = mySeat(shown, you) ?? {};
    const hand = hands?.[turn?.hand ?? 0];
    if (hand && usable && this.#open && onFelt.do === "hint")
      noteHint(
        decisionName(shown.round, hand.cards, shown.phase === "insurance"),
        answer?.type === "hint" ? answer.best : "",
      );
    this.#button.hidden = !you.may_sit;
    this.#button.ariaDisabled = `${!usable}`;
    this.#button.ariaExpanded = `${usable && this.#open}`;
    write(this.#button, usable && onFelt.do === "review" ? say("coach-review") : say("coach-hint"));

    const advises = table.coach && table.preset !== "showdown" && !!mySeat(table, you);
    adviceBox.classList.toggle("always", advises && this.#always);
    redraw(adviceBox, answer ?? null, () => [answer && this.#brief(answer, shown)]);
    for (const move of document.querySelectorAll("[data-do]")) {
      const best = answer?.type === "hint" && answer.best === move.getAttribute("data-do");
      move.classList.toggle("advised", best);
    }
  }

  /** @param {Hint | Review} answer @param {Table} view */
  #brief(answer, { preset, rules, dealer }) {
    /** @param {Decision} one */
    const drill = (one) =>
      addToDrill({
        preset,
        rules,
        cards: one.cards,
        dealer: dealer?.cards ?? [],
        move: one.chart ?? one.best,
      });
    const isHint = answer.type === "hint";
    const [headline, detail] = isHint ? hintInBrief(answer) : reviewInBrief(answer.decisions);
    const words = el(
      "span",
      "",
      el("b", "", headline),
      el("span", "detail", say("with-label", { label: "", text: detail })),
    );
    const more = button(words, () => {
      if (isHint) this.#hintSheet = openSheet(say("coach-hint"), ...drawHint(answer));
      else openSheet(say("coach-review"), ...drawReview(answer.decisions, drill));
    });
    more.ariaHasPopup = "dialog";
    return more;
  }
}
