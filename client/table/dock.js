import { el, find, write } from "../shared/dom.js";
import { Betting } from "./betting.js";
import { Clock } from "./clock.js";
import { mySeat } from "./felt.js";
import { offers } from "./offers.js";
import { prompt } from "./prompt.js";

/** Longer than a double tap, and shorter than a decision. */
export const DOUBLE_TAP_MS = 450;
/** When one of these goes, it may leave another button under a finger that is on its way down. */
const QUESTIONS = "#join, [data-do=decline], [data-do=ready]";
const COUNTDOWN_SECONDS = 15;

/** My buttons. Each has a place of its own, and follows the game rather than the animation. */
export class Dock {
  #clock = new Clock();
  #betting = new Betting(() => this.#showButtons());
  #buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-do]")]);
  /** @type {() => Record<string, import("./offers.js").Offer>} */
  #offers = () => ({});
  /** @type {Element | null} */
  #question = null;
  #online = false;
  #holds = 0;
  #hadFocus = false;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    find("#situation").prepend(this.#clock.element);
    for (const button of this.#buttons) {
      button.onclick = () => this.#answer(button.dataset.do ?? "");
      button.append(el("span"), el("kbd", { ariaHidden: "true" }, button.ariaKeyShortcuts));
    }
    document.addEventListener("focusin", ({ target }) => {
      this.#hadFocus = find("#dock").contains(/** @type {Node} */ (target));
    });
  }

  /** @param {Scene} scene @param {boolean} dealing */
  show(scene, dealing) {
    const { shown, table, you, online } = scene;
    const mine = mySeat(table, you);
    write(find("#prompt"), prompt(scene));
    this.#clock.run(shown.deadline, COUNTDOWN_SECONDS);
    const { classList } = find("#dock");
    classList.toggle("my-turn", !!mine && shown.turn?.seat === mine.seat);
    classList.toggle("staked", "min_bet" in table.rules);
    classList.toggle("watching", !you.may_sit);

    const asked = this.#question;
    this.#offers = () => offers(scene, this.#betting, dealing);
    this.#online = online;
    this.#showButtons();
    this.#question = document.querySelector(`:is(${QUESTIONS}):not([hidden])`);
    if (mine && asked?.matches("[hidden]") && !this.#holds) this.#hold();
  }

  #showButtons() {
    const offered = this.#offers();
    for (const button of this.#buttons) {
      const offer = offered[button.dataset.do ?? ""];
      button.hidden = !offer;
      button.ariaDisabled = `${this.#holds > 0 || !this.#online || !offer?.commands.length}`;
      write(find("span", button), offer?.label ?? button.dataset.label ?? "");
    }
    this.#betting.element.hidden = !offered.ready || !find("#dock").matches(".staked");
    this.#betting.element.inert = this.#holds > 0;
    // Focus rests on the dock when its button goes, so Tab leads straight to the next choice.
    const focused = document.activeElement;
    if (this.#hadFocus && (focused === document.body || focused?.closest("[hidden]"))) {
      find("#prompt").focus({ preventScroll: true });
    }
  }

  /** @param {string} action */
  #answer(action) {
    const commands = this.#offers()[action]?.commands;
    if (!commands?.length || this.#holds || !this.#online) return;
    const sendInOrder = async () => {
      for (const command of commands) if (!(await this.send(command))) break;
    };
    this.#hold(sendInOrder());
  }

  /** Takes no press until a second tap is past and the answer is in. @param {Promise<void>} [answer] */
  async #hold(answer) {
    this.#holds++;
    this.#showButtons();
    await new Promise((passed) => setTimeout(passed, DOUBLE_TAP_MS));
    await answer;
    this.#holds--;
    this.#showButtons();
  }
}
