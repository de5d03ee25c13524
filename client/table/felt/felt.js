import { el, find, write } from "../../shared/dom.js";
import { isolated } from "../../shared/words.js";
import { dealerHasBlackjack, mySeat } from "../queries.js";
import { HandView } from "./hand.js";
import { SeatView } from "./seat.js";

/** The places that felt.css has, and the one next to the buttons. */
const PLACES = 7;
const MIDDLE = 3;
const BUBBLE_MS = 3000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What a casino would print on the cloth. @param {Table} table */
function printedRules({ preset, rules }) {
  if (preset === "showdown") return ["", "Best five cards win"];
  if (preset === "solo") return ["", "Twenty-one"];
  if (!("hit_soft_17" in rules)) return ["", ""];
  const dealerRule = `Dealer ${rules.hit_soft_17 ? "hits soft 17" : "stands on all 17s"}`;
  const pays = `${rules.blackjack_pays ?? ""}`.replace(":", " to ");
  return [dealerRule, pays ? `Blackjack pays ${pays}` : "Blackjack"];
}

/** The seats from the first place to the last, turned so that mine is in the middle. Those that
 * the game lacks go to the two ends. @param {number} count the game's seats @param {number} [mine] */
function seatsByPlace(count, mine) {
  const half = Math.floor(count / 2);
  const numbers = [...Array(PLACES).keys()];
  const turned = numbers
    .slice(0, count)
    .map((step) => ((mine ?? half) - half + step + count) % count);
  return numbers.slice(count).toSpliced(MIDDLE - half, 0, ...turned);
}

/** The dealer and the seats. It draws any view that it is given, and knows no socket. */
export class Felt {
  #dealer = new HandView();

  /** @param {(seat: number) => void} sit */
  constructor(sit) {
    this.seats = Array.from({ length: PLACES }, (_, number) => new SeatView(number, sit));
    find("#dealer").append(this.#dealer.element);
    find("#felt").append(...this.seats.map(({ element }) => element));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { shown, you, departed } = scene;
    const mine = mySeat(shown, you);
    const order = seatsByPlace(shown.seat_count, (mine ?? mySeat({ seats: departed }, you))?.seat);
    for (const seat of this.seats) {
      const exists = seat.number < shown.seat_count;
      seat.element.dataset.place = `${order.indexOf(seat.number)}`;
      seat.element.hidden = !exists;
      seat.show(scene, exists && you.may_sit && !mine && (!shown.locked || you.host));
    }
    find("#dealer").hidden = !shown.dealer;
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
