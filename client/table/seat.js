import { button, el, redraw } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name.js";
import { amount, counted, gain, record } from "../shared/words.js";
import { drawBet } from "./chips.js";
import { Clock } from "./clock.js";
import { HandView } from "./hand.js";

const BUBBLE_MS = 3000;

/** @param {Seat} seat @param {Scene} scene */
function condition(seat, { shown, presence }) {
  if (seat.leaving) return "Leaving";
  if (presence.away.includes(seat.player.id)) return "Offline";
  if (seat.sitting_out) return "Sitting out";
  if (shown.phase === "waiting") return seat.ready ? "Ready" : "";
  if (seat.insurance) return `Insured ${amount(seat.insurance)}`;
  return seat.hands.length ? "" : "Next round";
}

/** One of the seven places: a betting spot, the hands on it, and a name plate. */
export class SeatView {
  /** @type {HandView[]} */
  hands = [];
  /** @type {string | undefined} */
  occupant;
  #hands = el("div", "hands");
  #spot = el("div", "spot");
  #label = el("span", "label");
  #clock = new Clock();
  #plate = el("div", "plate", this.#clock.element, this.#label);
  element = el("div", { className: "seat", role: "group" }, this.#plate, this.#spot, this.#hands);

  /** @param {number} number @param {(seat: number) => void} sit */
  constructor(number, sit) {
    this.number = number;
    this.element.dataset.seat = `${number}`;
    this.element.ariaLabel = `Seat ${number + 1}`;
    this.sitHere = button("Sit here", () => sit(number));
  }

  /** @param {Scene} scene @param {boolean} open whether I could take an empty seat */
  show(scene, open) {
    const { shown, you } = scene;
    const seat = shown.seats.find(({ seat }) => seat === this.number);
    const turn = shown.turn?.seat === this.number ? shown.turn : null;
    const waiting = shown.phase === "waiting";
    // Whoever is ready for the next round has had the last one's cards swept away.
    const hands = !seat || (waiting && seat.ready) ? [] : seat.hands;

    this.occupant = seat?.player.id;
    this.element.classList.toggle("mine", !!seat && seat.player.id === you.player?.id);
    this.element.classList.toggle("acting", !!turn);
    this.element.dataset.hands = `${hands.length}`;
    this.#showHands(hands, turn?.hand);
    this.#clock.run(turn?.deadline, shown.turn_seconds);
    this.#plate.hidden = !seat;
    if (seat) this.#showPlate(seat, condition(seat, scene), waiting && hands.length > 0);
    else redraw(this.#label, null, () => []);

    const bet = waiting && seat?.ready && seat.next_bet;
    redraw(this.#spot, [!seat && open, bet], () => [
      !seat && open && this.sitHere,
      !!bet && drawBet(bet),
    ]);
  }

  /** @param {string} text */
  speak(text) {
    const bubble = el("bdi", "bubble name", text);
    this.element.querySelector(".bubble")?.remove();
    this.element.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /** @param {Hand[]} hands @param {number} [inPlay] */
  #showHands(hands, inPlay) {
    for (const gone of this.hands.splice(hands.length)) gone.element.remove();
    hands.forEach((hand, index) => {
      this.hands[index] ??= new HandView();
      const { element } = this.hands[index];
      if (!element.isConnected) this.#hands.append(element);
      this.hands[index].show(hand, index === inPlay);
    });
  }

  /** @param {Seat} seat @param {string} note @param {boolean} settled */
  #showPlate({ player, chips, score, net, rebuys, bot }, note, settled) {
    const standing = chips === null ? record(score) : amount(chips);
    const change = settled && net ? gain(net) : "";
    redraw(this.#label, [player, standing, rebuys, change, note], () => [
      avatar(player),
      nameTag(player),
      bot && el("span", "note", "bot"),
      el("span", "stack", standing),
      rebuys > 0 &&
        el("span", { role: "img", title: counted(rebuys, "fresh stack") }, `↻${rebuys}`),
      change && el("span", "net", change),
      note && el("span", "note", note),
    ]);
  }
}
