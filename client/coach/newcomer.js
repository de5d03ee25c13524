// The offer of the taught hands, for as long as the table waits for the host's Start.

import { AFTER_TIME_OUT_MS } from "../input/presses.js";
import { button, find } from "../shared/dom.js";
import { notify, tell } from "../shared/notices.js";
import { say } from "../words/say.js";

/** The games that are played as those hands are. */
const TAUGHT = ["classic", "vegas", "downtown", "european", "party"];

export class NewcomersOffer {
  #button = button(say("newcomer-offer"), () => this.#open(), "newcomer");
  /** @type {HTMLDialogElement | undefined} */
  #sheet;

  constructor() {
    find("#coach").before(this.#button);
  }

  /** @param {Scene} scene */
  show({ table: { evening, preset }, you, closed }) {
    const waits = !evening.started && !closed;
    this.#button.hidden = !(waits && you.may_sit && you.player && TAUGHT.includes(preset));
    if (waits || !this.#sheet?.open) return;
    this.#sheet.close();
    tell(say("event-start"));
    // A finger may be on its way to a button of the lesson, where a real bet is now.
    const moves = find("#moves");
    moves.inert = true;
    setTimeout(() => moves.removeAttribute("inert"), AFTER_TIME_OUT_MS);
  }

  async #open() {
    const hands = await import("./taught-hands.js").catch(() => notify(say("part-not-loaded")));
    if (hands && !this.#button.hidden && !this.#sheet?.open) this.#sheet = hands.openTaughtHands();
  }
}
