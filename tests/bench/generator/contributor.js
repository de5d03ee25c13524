import { createHash, randomFillSync } from "node:crypto";

/** @typedef {{number: number, edition: number, due: boolean, pledges: string[]}} NextShoe */

/** One player's part in the shuffles, by the rule that the page follows. */
export class Contributor {
  #contribution = "";
  #pledge = "";

  pledge() {
    const contribution = randomFillSync(Buffer.allocUnsafe(32));
    this.#contribution = contribution.toString("hex");
    this.#pledge = createHash("sha256").update(contribution).digest("hex");
    return { pledge: this.#pledge };
  }

  /** The fields that go with `ready`. @param {NextShoe | undefined} next */
  ready(next) {
    if (!next?.pledges.includes(this.#pledge)) return this.pledge();
    if (!next.due) return {};
    const opening = { shoe: next.number, edition: next.edition, contribution: this.#contribution };
    return { opening, ...this.pledge() };
  }
}
