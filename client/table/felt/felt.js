import { el, find, write } from "../../shared/dom.js";
import { isolated } from "../../shared/words.js";
import { dealerHasBlackjack, mySeat, SEATS } from "../queries.js";
import { HandView } from "./hand.js";
import { SeatView } from "./seat.js";

const MIDDLE = 3;
const BUBBLE_MS = 3000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What a casino would print on the cloth. @param {Table} table */
function printedRules({ rules, dealer }) {
  if (!("hit_soft_17" in rules)) return ["", dealer ? "Best five cards win" : "Twenty-one"];
  const dealerRule = `Dealer ${rules.hit_soft_17 ? "hits soft 17" : "stands on all 17s"}`;
  const pays = `${rules.blackjack_pays ?? ""}`.replace(":", " to ");
  return [dealerRule, pays ? `Blackjack pays ${pays}` : "Blackjack"];
}

/** The dealer and the seats. It draws any view that it is given, and knows no socket. */
export class Felt {
  #dealer = new HandView();

  /** @param {(seat: number) => void} sit */
  constructor(sit) {
    this.seats = Array.from({ length: SEATS }, (_, number) => new SeatView(number, sit));
    find("#dealer").append(this.#dealer.element);
    find("#felt").append(...this.seats.map(({ element }) => element));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { shown, you, departed } = scene;
    const mine = mySeat(shown, you);
    const middle = (mine ?? mySeat({ seats: departed }, you))?.seat ?? MIDDLE;
    for (const seat of this.seats) {
      // The arc turns so that my own seat is in the middle, next to the buttons.
      const place = (seat.number - middle + MIDDLE + SEATS) % SEATS;
      seat.element.dataset.place = `${place}`;
      seat.show(scene, you.may_sit && !mine && (!shown.locked || you.host));
    }
    find("#dealer").hidden = shown.preset === "solo";
    const dealer = shown.dealer ?? { cards: [], total: null, soft: false };
    const outcome = dealerHasBlackjack(shown)
      ? "blackjack"
      : (dealer.total ?? 0) > 21
        ? "bust"
        : null;
    this.#dealer.show({ ...dealer, soft: dealer.soft && shown.phase !== "waiting", outcome });
    const [small, large] = printedRules(shown);
    write(find("#print-small"), small);
    write(find("#print-large"), large);
  }

  /** Shows words for a moment: at the player's seat, or under their name at the felt's edge.
   * @param {Player} player @param {string} text */
  speak({ id, name }, text) {
    const seat = this.seats.find(({ occupant }) => occupant === id)?.element;
    const bubble = el("bdi", "bubble name", seat ? text : `${isolated(name)}: ${isolated(text)}`);
    const place = seat ?? find("#gallery");
    place.querySelector(".bubble")?.remove();
    place.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /** Slides the card that was just shown out of the shoe, or turns it. @param {TableEvent} event */
  animate({ type, seat, hand = 0, card: code }) {
    if (stillness.matches || document.hidden) return;
    const fan = (seat === undefined ? this.#dealer : this.seats[seat].hands[hand])?.fan;
    if (type === "reveal") {
      const turned = [...fan.querySelectorAll(`[data-card="${code}"]`)].at(-1);
      turned?.animate({ scale: ["0 1.1", "1"] }, { duration: 280, easing: "ease-out" });
    }
    const card = type === "card" && fan?.lastElementChild;
    if (!card) return;
    const from = find("#shoe").getBoundingClientRect();
    const to = card.getBoundingClientRect();
    card.animate(
      { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0"], rotate: ["-40deg", "0deg"] },
      { duration: 340, easing: "cubic-bezier(.2, .7, .3, 1)" },
    );
  }
}
