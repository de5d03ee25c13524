import { dealerHasBlackjack, isLockedOut, mySeat, needsPartyFelt } from "../../live/queries.js";
import { HandView } from "../../seats/hand.js";
import { occupants, SeatView } from "../../seats/seat.js";
import { el, find, write } from "../../shared/dom.js";
import { isolated } from "../../shared/words.js";
import { say } from "../../words/say.js";
import { Party } from "../party/party.js";
import { viewerOf } from "./following.js";

/** The places that felt.css has, and the one next to the buttons. */
const PLACES = 7;
const MIDDLE = 3;
const BUBBLE_MS = 3000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What a casino would print on the cloth. @param {Table} table */
function printedRules({ preset, rules }) {
  if (preset === "showdown") return ["", say("print-poker")];
  if (preset === "solo") return ["", say("print-solo")];
  if (!("hit_soft_17" in rules)) return ["", ""];
  const [win, bet] = `${rules.blackjack_pays}`.split(":").map(Number);
  return [
    say(rules.hit_soft_17 ? "print-hits-17" : "print-stands-17"),
    bet ? say("print-pays", { win, bet }) : say("print-blackjack"),
  ];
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

/** @param {Element} card */
function wayToTheShoe(card) {
  const [from, to] = [find("#shoe"), card].map((one) => one.getBoundingClientRect());
  return `${from.x - to.x}px ${from.y - to.y}px`;
}

/** The dealer and the seats. It draws any view that it is given, and knows no socket. */
export class Felt {
  #dealer = new HandView();

  /** @param {(seat: number) => void} sit @param {() => void} changed asks for `show` */
  constructor(sit, changed) {
    /** @param {number} number */
    const newView = (number) => new SeatView(number, sit);
    this.places = [...Array(PLACES).keys()].map(newView);
    this.party = new Party(newView, changed);
    find("#dealer").append(this.#dealer.element);
  }

  /** The views that are in use. */
  get #seats() {
    return this.party.element.isConnected ? this.party.views : this.places;
  }

  /** @param {Scene} scene @param {Seat} [viewer] whose seat is next to the buttons */
  #showPlaces(scene, viewer) {
    const { shown, you } = scene;
    const order = seatsByPlace(shown.seat_count, viewer?.seat);
    const isOutside = you.door === "newcomer" || you.door === "turned_away";
    const open = you.may_sit && !isOutside && !mySeat(shown, you) && !isLockedOut(shown, you);
    for (const seat of this.places) {
      const exists = seat.number < shown.seat_count;
      if (!seat.element.isConnected) find("#felt").append(seat.element);
      seat.element.dataset.place = `${order.indexOf(seat.number)}`;
      seat.element.hidden = !exists;
      seat.element.classList.toggle("foremost", seat.number === viewer?.seat);
      seat.show(scene, exists && open);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const { shown, you } = scene;
    const seats = occupants(scene);
    const viewer = viewerOf({ seats }, you);
    if (find("#felt").classList.toggle("party", needsPartyFelt(shown))) {
      for (const { element } of this.places) element.remove();
      if (!this.party.element.isConnected) find("#dealer").after(this.party.element);
      this.party.show(scene, seats, viewer);
    } else {
      this.party.hide();
      this.#showPlaces(scene, viewer);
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
   * @param {Player} player @param {string} text @param {boolean} [reaction] which fits on a face */
  speak({ id, name }, text, reaction) {
    const seat = (
      this.#seats.find((view) => view?.occupant === id && view.element.isConnected) ??
      (reaction ? this.party.faces.get(id) : undefined)
    )?.element;
    // A crowd never stops talking, and would hide my place all evening.
    if (!seat && this.party.isLarge) return;
    const signed = say("with-label", { label: isolated(name), text: isolated(text) });
    const bubble = el("bdi", "bubble name", seat ? text : signed);
    bubble.classList.toggle("reaction", !!reaction);
    const place = seat ?? (this.party.element.isConnected ? this.party.progress : find("#gallery"));
    place.querySelector(".bubble")?.remove();
    place.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /** Slides the cards that were just shown out of the shoe, or turns one.
   * @param {TableEvent[]} events */
  animate(events) {
    if (stillness.matches || document.hidden) return;
    for (const { type, seat, hand = 0, card: code } of events) {
      const fan = (seat === undefined ? this.#dealer : this.#seats[seat]?.hands[hand])?.fan;
      if (type === "reveal") {
        const turned = [...fan.querySelectorAll(`[data-card="${code}"]`)].at(-1);
        turned?.animate({ scale: ["0 1.1", "1"] }, { duration: 280, easing: "ease-out" });
      }
      const card = type === "card" && fan?.isConnected && fan.lastElementChild;
      if (!card) continue;
      // Finding the shoe costs a layout for each card, so a party's just drop in.
      const start = this.party.element.isConnected ? "40% -70%" : wayToTheShoe(card);
      card.animate(
        { translate: [start, "0"], rotate: ["-40deg", "0deg"] },
        { duration: 340, easing: "cubic-bezier(.2, .7, .3, 1)" },
      );
    }
  }
}
