import { button, el, find, redraw } from "../shared/dom.js";
import { amount } from "../shared/words.js";
import { chipClass, DENOMINATIONS } from "./chips.js";

const RACK_SIZE = 4;

/** The rack of chips and the amount beside it. Nothing is staked until the bet is confirmed. */
export class Betting {
  element = find("#betting");
  #input = /** @type {HTMLInputElement} */ (find("#betting input"));
  /** What I have put together for this round, if I have touched anything.
   * @type {number | null} */
  #draft = null;
  #round = 0;
  #most = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.#input.oninput = () => this.#set(Number(this.#input.value));
    this.#input.onfocus = () => this.#input.select();
    this.#input.onkeydown = ({ key }) => {
      if (key === "Enter") find('[data-do="ready"]').click();
    };
    find("#clear-bet").onclick = () => this.#set(0);
  }

  /**
   * @param {Table} table @param {Seat} seat @param {number} chips
   * @returns {import("./offers.js").Offer} the button that confirms the bet
   */
  offer({ rules, round }, { next_bet: lastBet, ready, hands }, chips) {
    if (round !== this.#round) this.#draft = null;
    this.#round = round;
    const least = Number(rules.min_bet);
    this.#most = Math.floor(Math.min(Number(rules.max_bet), chips));
    const bet = this.#draft ?? Math.max(least, Math.min(lastBet ?? 0, this.#most));
    if (Number(this.#input.value) !== bet) this.#input.value = `${bet}`;

    const rack = DENOMINATIONS.filter(
      (value) => value * 5 > least && value <= Number(rules.max_bet),
    );
    redraw(find("#rack"), rack, () => rack.slice(0, RACK_SIZE).map((value) => this.#chip(value)));

    if (!Number.isInteger(bet) || bet < least || bet > this.#most) {
      return { label: `Bet ${amount(least)} to ${amount(this.#most)}`, commands: [] };
    }
    const commands = [{ do: "bet", round, amount: bet }];
    if (!ready) {
      const again = bet === lastBet && hands.length ? " again" : "";
      return {
        label: `Bet ${amount(bet)}${again}`,
        commands: [...commands, { do: "ready", round }],
      };
    }
    if (bet === lastBet) return { label: `${amount(bet)} placed`, commands: [] };
    return { label: `Change to ${amount(bet)}`, commands };
  }

  /** @param {number} value */
  #chip(value) {
    const add = () => this.#set(Math.min((this.#draft ?? 0) + value, this.#most));
    const label = value < 1000 ? `${value}` : `${value / 1000}k`;
    return button(el("span", {}, el("span", "unseen", "Add "), label), add, chipClass(value));
  }

  /** @param {number} bet */
  #set(bet) {
    this.#draft = bet;
    this.changed();
  }
}
