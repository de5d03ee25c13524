import { el, find, write } from "../shared/dom.js";
import { Clock } from "./clock.js";
import { mySeat, SEATS } from "./felt.js";
import { prompt } from "./prompt.js";

/** Longer than a double tap, and shorter than a decision. */
const DOUBLE_TAP_MS = 450;
const COUNTDOWN_SECONDS = 15;

/** @typedef {{label?: string, commands: Command[]}} Offer */

/**
 * The buttons that the view offers me, by their `data-do`.
 * @param {Scene} scene @param {boolean} dealing @returns {Record<string, Offer>}
 */
function offers({ table, you }, dealing) {
  const mine = mySeat(table, you);
  const { turn, round } = table;
  if (!mine) return {};
  if (turn?.seat === mine.seat) {
    return Object.fromEntries(
      turn.actions.map((action) => [action, { commands: [{ do: action, turn: turn.id }] }]),
    );
  }
  // "Play again" would give away that the cards still to come end the round.
  if (dealing || !mine.actions.includes("ready")) return {};
  const label = mine.hands.length ? "Play again" : "Deal me in";
  return { ready: { label, commands: [{ do: "ready", round }] } };
}

/** My buttons. Each has a place of its own, and follows the game rather than the animation. */
export class Dock {
  #clock = new Clock();
  #buttons = [...find("#moves").querySelectorAll("button")];
  /** @type {Record<string, Offer>} */
  #offers = {};
  #online = false;
  #answering = false;
  #holdsFocus = false;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    find("#situation").prepend(this.#clock.element);
    for (const button of this.#buttons) {
      button.onclick = () => this.#answer(button);
      const key = button.ariaKeyShortcuts;
      button.append(el("span"), el("kbd", { ariaHidden: "true" }, key));
    }
    document.addEventListener("focusin", ({ target }) => {
      this.#holdsFocus = find("#dock").contains(/** @type {Node} */ (target));
    });
  }

  /** @param {Scene} scene @param {boolean} dealing */
  show(scene, dealing) {
    const { shown, table, you, online } = scene;
    const mine = mySeat(table, you);
    const myTurn = !!mine && shown.turn?.seat === mine.seat;
    write(find("#prompt"), prompt(scene));
    this.#clock.run(shown.deadline, COUNTDOWN_SECONDS);
    find("#dock").classList.toggle("my-turn", myTurn);
    find("#dock").classList.toggle("staked", "min_bet" in table.rules);
    find("#dock").classList.toggle("watching", !you.may_sit);

    find("#join").hidden = !!mine || !you.may_sit || table.seats.length === SEATS;
    find("#moves").hidden = !mine;
    this.#offers = offers(scene, dealing);
    this.#online = online;
    this.#showButtons();
  }

  #showButtons() {
    for (const button of this.#buttons) {
      const offer = this.#offers[button.dataset.do ?? ""];
      button.hidden = !offer;
      button.ariaDisabled = `${this.#answering || !this.#online}`;
      write(find("span", button), offer?.label ?? button.dataset.label ?? "");
    }
    // Focus rests on the dock when its button goes, so Tab leads straight to the next choice.
    const focused = document.activeElement;
    if (this.#holdsFocus && (focused === document.body || focused?.closest("[hidden]"))) {
      find("#situation").focus({ preventScroll: true });
    }
  }

  /** @param {HTMLElement} button */
  async #answer(button) {
    const offer = this.#offers[button.dataset.do ?? ""];
    if (!offer || this.#answering || !this.#online) return;
    this.#answering = true;
    this.#showButtons();
    const secondTap = new Promise((passed) => setTimeout(passed, DOUBLE_TAP_MS));
    for (const command of offer.commands) if (!(await this.send(command))) break;
    await secondTap;
    this.#answering = false;
    this.#showButtons();
  }
}
