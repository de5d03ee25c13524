import { find, redraw, write } from "../shared/dom.js";
import { mySeat } from "../table/felt.js";
import { preferences } from "../table/preferences.js";
import { tally } from "./accuracy.js";
import { drawHint, drawReview } from "./advice.js";

/** What the coach could be asked at this moment. @param {Scene} scene @returns {Command | undefined} */
function question({ table, you }) {
  const mine = mySeat(table, you);
  const { turn, round } = table;
  if (!mine || !table.coach || table.paused) return;
  if (turn?.seat === mine.seat) return { do: "hint", turn: turn.id };
  if (mine.actions.includes("decline")) return { do: "hint", round };
  const played = table.phase === "waiting" && mine.hands.length && table.preset !== "showdown";
  if (played) return { do: "review", round: round - 1 };
}

/** Advice on request or always. An answer is only ever shown for the question that is open. */
export class Coach {
  #button = find("#ask-coach");
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Command | undefined} */
  #question;
  /** @type {Hint | Review | undefined} */
  #answer;
  #asked = false;
  #open = false;
  /** Reviews cost the server time, so only those who use the coach have each round reviewed. */
  #used = false;

  /** @param {(command: Command) => void} ask */
  constructor(ask) {
    this.ask = ask;
    this.#button.onclick = () => {
      this.#open = !this.#open;
      this.#used = true;
      // Asking again is the way to retry after a refusal.
      this.#asked = !!this.#answer;
      this.#draw();
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    const now = question(scene);
    if (JSON.stringify(now) !== JSON.stringify(this.#question)) {
      this.#answer = undefined;
      this.#asked = false;
      this.#open = preferences.coach;
    }
    if (!scene.online && !this.#answer) this.#asked = false;
    this.#question = now;
    this.#scene = scene;
    this.#draw();
  }

  /** @param {Hint | Review} answer */
  hear(answer) {
    const { turn, round } = this.#question ?? { do: "" };
    if (answer.type === "review")
      tally(`${this.#scene?.you.links.watch_key} ${answer.round}`, answer.decisions);
    const meant =
      answer.type === "hint" && answer.turn !== null
        ? answer.turn === turn
        : answer.round === round;
    if (meant && answer.type === this.#question?.do) this.#answer = answer;
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    const reviewing = this.#question?.do === "review";
    const wanted = this.#open || (reviewing && this.#used);
    if (this.#question && wanted && !this.#asked && scene?.online) {
      this.#asked = true;
      this.ask(this.#question);
    }
    // The coach waits for the cards, or would give them away.
    const inStep =
      !!scene &&
      !!question({ ...scene, table: scene.shown }) &&
      scene.shown.phase === scene.table.phase;
    const answer = this.#open && inStep ? this.#answer : undefined;
    this.#button.hidden = !this.#question || (reviewing && !inStep);
    this.#button.ariaExpanded = `${this.#open}`;
    write(this.#button, reviewing ? "Review" : "Hint");
    redraw(find("#advice"), answer ?? null, () =>
      !answer ? [] : answer.type === "hint" ? drawHint(answer) : drawReview(answer.decisions),
    );
    for (const button of find("#moves").querySelectorAll("button")) {
      button.classList.toggle(
        "advised",
        answer?.type === "hint" && answer.best === button.dataset.do,
      );
    }
  }
}
