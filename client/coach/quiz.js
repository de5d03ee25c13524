import { button, el } from "../shared/dom.js";
import { say } from "../words/say.js";

/** @param {string} sign @param {string} label @param {() => void} act */
const key = (sign, label, act) => Object.assign(button(sign, act), { ariaLabel: label });

/** Asks for the running count. It has keys of its own, as many phone keypads lack a minus. */
export class Quiz {
  #guess = el("input", { type: "number", required: true, ariaLabel: say("quiz-field") });
  #round = 0;

  /** @param {(guess: number) => void} answer @param {() => void} explain */
  constructor(answer, explain) {
    this.#guess.onfocus = () => this.#guess.select();
    this.form = el(
      "form",
      { hidden: true },
      button(say("quiz-ask"), explain, "lines"),
      key("−", say("quiz-less"), () => this.#guess.stepDown()),
      this.#guess,
      key("+", say("quiz-more"), () => this.#guess.stepUp()),
      el("button", "primary", say("quiz-check")),
    );
    this.form.onsubmit = (event) => {
      event.preventDefault();
      answer(this.#guess.valueAsNumber);
    };
  }

  /** @param {number} round @param {number} from the count that the round began with */
  prepare(round, from) {
    if (round !== this.#round) this.#guess.valueAsNumber = from;
    this.#round = round;
  }
}
