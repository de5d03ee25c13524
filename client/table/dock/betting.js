import { chipClass, DENOMINATIONS } from "../../seats/chips.js";
import { button, el, find, icon, redraw } from "../../shared/dom.js";
import { notify } from "../../shared/notices.js";
import { wholeNumber } from "../../shared/numbers.js";
import { amount } from "../../shared/words.js";
import { readOutAround } from "../../words/on-page.js";
import { say } from "../../words/say.js";

const RACK_SIZE = 4;

/** The rack of chips and the amount beside it. Nothing is staked until the bet is confirmed. */
export class Betting {
  element = find("#betting");
  #input = /** @type {HTMLInputElement} */ (find("#betting input"));
  /** The table's suggestion, and then each amount that I have made of it in this round. */
  #steps = [""];
  /** What I had typed or stacked up before a change of language. */
  #draft = this.#input.value;
  #typing = false;
  /** The steps start again with each round, and with each bet placed or taken back. */
  #since = "";
  #double = button(icon("double"), (click) => this.#add(click, this.amount, true), "icon");
  #undo = button(icon("undo"), (click) => this.#stepBack(click), "icon");
  #most = 0;
  #whyNoMore = "";

  /** @param {import("../../input/presses.js").Presses} presses @param {() => void} changed */
  constructor(presses, changed) {
    this.presses = presses;
    this.changed = changed;
    this.#input.oninput = () => this.#edit(this.#input.value, true);
    this.#input.onfocus = () => this.#input.select();
    this.#input.onkeydown = ({ key }) => {
      if (key === "Enter") find('[data-do="ready"]').click();
    };
    this.#double.ariaLabel = say("bet-double");
    this.#undo.ariaLabel = say("bet-undo");
    this.#input.before(this.#double);
    this.#input.after(this.#undo);
  }

  get #isTouched() {
    return this.#steps.length > 1;
  }

  /** @param {Scene} scene @param {Seat} seat @returns {Record<string, Offer>} */
  offers({ shown: { rules, round, evening }, you }, { next_bet, ready, hands, chips }) {
    const stack = Math.floor(chips ?? 0);
    // A knock-out has limits of its own, and no bet of mine is in the view.
    const [least, limit] = evening.stage
      ? [Math.min(evening.stage.smallest_bet, stack), stack]
      : [Number(rules.min_bet), Number(rules.max_bet)];
    const lastBet = next_bet ?? you.bet ?? (ready ? least : 0);
    const since = `${round} ${ready && lastBet}`;
    if (since !== this.#since) this.#steps = [""];
    this.#since = since;
    this.#most = Math.min(limit, stack);
    this.#whyNoMore =
      this.#most < limit
        ? say("bet-beyond-stack", { chips: chips ?? 0 })
        : say("bet-too-large", { most: limit });
    if (!this.#isTouched) this.#steps = [`${Math.max(least, Math.min(lastBet, this.#most))}`];
    if (this.#draft && this.#draft !== this.#steps[0]) this.#steps.push(this.#draft);
    this.#draft = "";
    this.#double.hidden = this.#isTouched || !lastBet;
    this.#undo.hidden = !this.#isTouched;
    const text = this.#steps.at(-1) ?? "";
    // Writing the same text again would lose the selection.
    if (this.#input.value !== text) this.#input.value = text;
    const rack = DENOMINATIONS.filter((value) => value * 5 > least && value <= limit);
    redraw(find("#rack"), rack, () => rack.slice(0, RACK_SIZE).map((value) => this.#chip(value)));

    const bet = wholeNumber(this.#input.value);
    const place = { do: "bet", round, amount: bet };
    /** @type {Offer} */
    let confirm;
    if (bet === null || bet < least || bet > this.#most) {
      const label = say("bet-range", { least, most: this.#most });
      confirm = { label, commands: [], why: this.#objection(bet, least) };
    } else if (!ready) {
      const label = say(bet === lastBet && hands.length ? "bet-again" : "bet-place", {
        chips: bet,
      });
      confirm = { label, commands: [place, { do: "ready", round }] };
    } else if (bet === lastBet) {
      const why = say("bet-is-in");
      confirm = { label: say("bet-placed", { chips: bet }), commands: [], why };
    } else confirm = { label: say("bet-change", { chips: bet }), commands: [place] };

    if (!ready) return { ready: confirm };
    const label = say("bet-take-back", { chips: lastBet });
    return { ready: confirm, bet: { label, commands: [{ ...place, amount: 0 }] } };
  }

  /** @param {number | null} bet @param {number} least */
  #objection(bet, least) {
    if (bet === null) return say("bet-not-whole");
    return bet < least ? say("bet-too-small", { least }) : this.#whyNoMore;
  }

  get amount() {
    return wholeNumber(this.#input.value) ?? 0;
  }

  /** @param {number} value */
  #chip(value) {
    const label = value < 1000 ? amount(value) : say("thousands-brief", { count: value / 1000 });
    const words = el("span", {}, ...readOutAround("bet-add", "chips", label));
    return button(words, (click) => this.#add(click, value, this.#isTouched), chipClass(value));
  }

  /** The first chip takes the place of the table's suggestion.
   * @param {MouseEvent} click @param {number} value @param {boolean} onTop */
  #add(click, value, onTop) {
    if (!this.presses.accepts(click)) return;
    const wanted = value + (onTop ? this.amount : 0);
    if (wanted > this.#most) notify(this.#whyNoMore);
    this.#edit(`${Math.min(wanted, this.#most)}`);
  }

  /** @param {MouseEvent} click */
  #stepBack(click) {
    if (!this.presses.accepts(click)) return;
    this.#steps.pop();
    this.#typing = false;
    this.changed();
  }

  /** A typed amount is one step. @param {string} text */
  #edit(text, typing = false) {
    if (typing && this.#typing && this.#isTouched) this.#steps.pop();
    this.#typing = typing;
    if (typing || !this.#isTouched || text !== this.#steps.at(-1)) this.#steps.push(text);
    this.changed();
  }
}
