import { carriedRules } from "../../hosting/carried-rules.js";
import { changeEndsEvening, isOwner } from "../../live/queries.js";
import { api } from "../../shared/api.js";
import { button, el, find, redraw } from "../../shared/dom.js";
import { absorbSecondTap } from "../../shared/double-tap.js";
import { notify } from "../../shared/notices.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";

/** A change of game clears every felt, so it waits until the result has been read. */
const READING_MS = 3000;
/** The other pages may trail a hidden one by this much. */
const LAG_MS = 4500;

/** Offered when more want to play than there are seats. */
export class PartyOffer {
  #element = el("div", { id: "party-offer", role: "status", hidden: true });
  #declined = false;
  #round = 0;
  #readAt = 0;
  #timer = 0;
  /** Set while the switch waits. @type {Catalogue | undefined} */
  wanted;

  /** @param {Send} send @param {() => void} changed */
  constructor(send, changed) {
    this.send = send;
    this.changed = changed;
    find("#alarm").after(this.#element);
  }

  /** @param {Scene} scene */
  show({ table, shown, you }) {
    const { queue, seats, seat_count, round } = shown;
    const people = seats.filter(({ bot }) => !bot).length + queue.length;
    const possible = isOwner(shown, you) && !shown.all_at_once;
    if (!possible) this.wanted = undefined;
    const { wanted } = this;
    this.#element.hidden = !wanted && !(possible && people > seat_count && !this.#declined);
    const ending = changeEndsEvening(shown, true) && say("party-ends-evening");
    this.#element.classList.toggle("long", !!ending && !wanted);
    redraw(this.#element, [people, !wanted, ending], () =>
      wanted
        ? [say("party-switching"), this.#button(say("button-cancel"), () => {})]
        : [
            sentences(say("party-offer", { count: people }), ending),
            this.#button(say("party-switch"), () => api("presets"), "primary"),
            this.#button(say("party-not-now"), () => {
              this.#declined = true;
            }),
          ],
    );

    if (round !== this.#round) {
      this.#readAt = performance.now() + READING_MS + (document.hidden ? LAG_MS : 0);
    }
    this.#round = round;
    clearTimeout(this.#timer);
    if (!wanted || table.phase !== "waiting" || table.round !== round) return;
    this.#timer = setTimeout(() => {
      this.wanted = undefined;
      const rules = carriedRules(wanted.presets, table, "party");
      this.send({ do: "configure", preset: "party", rules }).then(this.changed);
    }, this.#readAt - performance.now());
  }

  /** @param {string} label @param {() => any} act gives what is wanted now */
  #button(label, act, className = "") {
    const press = async () => {
      absorbSecondTap();
      this.wanted = await act();
      this.changed();
    };
    return button(label, () => press().catch(notify), className);
  }
}
