import { button, el, icon, redraw } from "../../shared/dom.js";
import { avatar, nameTag } from "../../shared/name.js";
import { amount, counted, gain, record } from "../../shared/words.js";
import { drawBet } from "./chips.js";
import { Clock } from "./clock.js";
import { HandView } from "./hand.js";

/** The one thing most worth saying about a seat: its words, and its sign for a narrow plate.
 * @param {Seat} seat @param {Scene} scene */
function condition(seat, { shown, presence, departed }) {
  if (departed.includes(seat)) return ["Left", "exit"];
  if (seat.leaving) return ["Leaving", "exit"];
  if (presence.away.includes(seat.player.id)) return ["Offline", "offline"];
  if (seat.sitting_out) return ["Sitting out", "cup"];
  if (shown.phase === "waiting" && seat.ready) return ["Ready", "check"];
  if (seat.insurance) return ["Insured", "insure"];
  return shown.phase !== "waiting" && !seat.hands.length ? ["Next round", "history"] : [];
}

/** Whoever sits there, or else whoever left it with the last round's hand.
 * @param {number} number @param {Scene} scene */
function seatAt(number, { shown, departed }) {
  const gone = departed.filter(
    ({ player }) => !shown.seats.some((seat) => seat.player.id === player.id),
  );
  return [...shown.seats, ...gone].find(({ seat }) => seat === number);
}

/** One seat: a betting spot, the hands on it, and a name plate. */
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
    const { shown, you, reading, departed } = scene;
    const seat = seatAt(this.number, scene);
    const turn = shown.turn?.seat === this.number ? shown.turn : null;
    const waiting = shown.phase === "waiting";
    // A seat that is ready again loses its old cards, once the result has had its time on screen.
    const hands = !seat || (waiting && seat.ready && !reading) ? [] : seat.hands;

    this.occupant = seat?.player.id;
    const left = !!seat && departed.includes(seat);
    this.element.classList.toggle("left", left);
    this.element.classList.toggle("mine", !!seat && !left && seat.player.id === you.player?.id);
    this.element.classList.toggle("vacant", !seat && !open);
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

  /** @param {Seat} seat @param {string[]} condition @param {boolean} settled */
  #showPlate({ player, chips, score, net, rebuys, bot }, [note, sign], settled) {
    const standing = chips === null ? record(score) : amount(chips);
    const change = settled && net ? gain(net) : "";
    redraw(this.#label, [player, standing, rebuys, change, note], () => [
      bot
        ? el("span", { className: "avatar bot", role: "img", ariaLabel: "bot" }, icon("bot"))
        : avatar(player),
      nameTag(player),
      el(
        "span",
        "facts",
        el("span", "stack", standing),
        rebuys > 0 &&
          el(
            "span",
            { className: "rebuys", role: "img", title: counted(rebuys, "fresh stack") },
            `↻${rebuys}`,
          ),
        change && el("span", (net ?? 0) > 0 ? "net won" : "net", change),
        note && el("span", { className: "note", title: note }, icon(sign), el("span", "", note)),
      ),
    ]);
  }
}
