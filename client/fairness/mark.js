import { fetchHistory, LONG_LOOK } from "../history/fetch.js";
import { el, find, redraw, write } from "../shared/dom.js";
import { judge, VERDICTS } from "./verdict.js";

/** @import { Verdict } from "./verdict.js" */

const FIRST_LOOK = 3;

/** @param {Verdict} verdict */
export function drawVerdict(verdict) {
  const [sign, words] = VERDICTS[verdict];
  return el(
    "span",
    `mark ${verdict}`,
    el("b", { ariaHidden: "true" }, sign),
    el("span", "", words),
  );
}

/** Checks each shoe when it is revealed, and shows the verdict on the cards last dealt. */
export class Mark {
  #checked = 0;
  /** @type {Verdict} */
  #verdict = "sealed";
  #live = false;

  /** @param {import("./witness.js").Witness} witness */
  constructor(witness) {
    this.witness = witness;
    this.#draw();
  }

  /** @param {Shoes} shoes @param {string} key */
  async follow({ current, revealed, proof }, key) {
    this.#live = (current?.number ?? 0) > revealed;
    const since = this.#checked;
    this.#checked = revealed;
    if (revealed > since && this.#verdict !== "mismatch") this.#verdict = "sealed";
    this.#draw();
    if (revealed <= since) return;
    try {
      const oldest = since ? since + 1 : revealed;
      const { shoes, rounds } =
        proof?.shoes[0]?.number === oldest ? proof : await this.#historyFrom(oldest, key);
      for (const shoe of shoes.filter(({ seed }) => seed)) {
        const shown = rounds.some(({ number }) => number === shoe.last_round);
        const verdict = shown ? judge(shoe, rounds, this.witness.testimony) : "mismatch";
        if (verdict === "mismatch") this.#alarm(shoe);
        else if (shoe.number === this.#checked && this.#verdict === "sealed")
          this.#verdict = verdict;
      }
    } catch {
      // The next word about the shoes tries again.
      this.#checked = since;
    }
    this.#draw();
  }

  /** Most games shuffle every round, so a few rounds are usually the whole shoe.
   * @param {number} number of the oldest shoe wanted @param {string} key */
  async #historyFrom(number, key) {
    const recent = await fetchHistory(key, FIRST_LOOK);
    const whole = recent.next === null || (recent.rounds.at(-1)?.shoe ?? 0) < number;
    return whole ? recent : fetchHistory(key, LONG_LOOK);
  }

  /** @param {PastShoe} shoe */
  #alarm({ first_round }) {
    this.#verdict = "mismatch";
    write(
      find("#alarm"),
      `The shoe from round ${first_round} does not match what the server promised.`,
    );
  }

  #draw() {
    const verdict = this.#live && this.#verdict !== "mismatch" ? "sealed" : this.#verdict;
    redraw(find("#mark"), verdict, () => [
      el("span", "unseen", "History. The deal: "),
      drawVerdict(verdict),
    ]);
  }
}
