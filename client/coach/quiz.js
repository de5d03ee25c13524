import { button, el } from "../shared/dom.js";

/** @param {string} sign @param {string} label @param {() => void} act */
const key = (sign, label, act) => Object.assign(button(sign, act), { ariaLabel: label });

/** Asks for the running count. It has keys of its own, as many phone keypads lack a minus. */
export class Quiz {
  #guess = el("input", { type: "number", required: true, ariaLabel: "Running count?" });
  #round = 0;

  /** @param {(guess: number) => void} answer @param {() => void} explain */
  constructor(answer, explain) {
    this.#guess.onfocus = () => this.#guess.select();
    this.form = el(
      "form",
      { hidden: true },
      button("Count?", explain, "lines"),
      key("−", "One less", () => this.#guess.stepDown()),
      this.#guess,
      key("+", "One more", () => this.#guess.stepUp()),
      el("button", "primary", "Check"),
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
