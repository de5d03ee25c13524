import { Presses } from "../../input/presses.js";
import { awaitsMe, hasChips, mySeat } from "../../live/queries.js";
import { asMinutes, Clock } from "../../seats/clock.js";
import { el, find, icon, write } from "../../shared/dom.js";
import { notify } from "../../shared/notices.js";
import { actionLabel } from "../../shared/words.js";
import { say } from "../../words/say.js";
import { writeToFit } from "../../words/width.js";
import { Betting } from "./betting.js";
import { Joining } from "./joining.js";
import { asked } from "./offers.js";
import { prompt } from "./prompt.js";

const COUNTDOWN_SECONDS = 15;

/** My buttons and the words above them. Each button has a place of its own. */
export class Dock {
  #element = find("#dock");
  #clock = new Clock(asMinutes);
  #presses = new Presses(this.#element, () => this.#showButtons());
  #betting = new Betting(this.#presses, () => this.#showButtons());
  #buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-do]")]);
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Record<string, Offer>} */
  #offers = {};
  #hadFocus = false;
  /** @type {KnockoutInDock | undefined} */
  knockout;
  /** @type {Seat["ahead"] | undefined} */
  #ahead;
  #plan = find("#plan");
  /** The round in which I last asked to choose ahead. */
  #plannedIn = 0;

  /** @param {import("../../live/connection.js").Connection} connection */
  constructor(connection) {
    this.send = connection.send;
    this.joining = new Joining(connection, this.#presses);
    find("#headline").before(this.#clock.element);
    this.#plan.onclick = (click) => {
      if (!this.#presses.accepts(click)) return;
      this.#plannedIn = this.#scene?.shown.round ?? 0;
      this.#showButtons();
    };
    for (const button of this.#buttons) this.#setUp(button);
    document.addEventListener("focusin", ({ target }) => {
      this.#hadFocus = this.#element.contains(/** @type {Node} */ (target));
    });
  }

  noteTimeOut() {
    this.#presses.noteTimeOut();
  }

  /** @param {Scene} scene */
  show(scene) {
    const { shown, you } = scene;
    const [headline, detail] = prompt(scene, this.knockout);
    write(find("#prompt"), headline);
    const turn = mySeat(shown, you)?.turn;
    if (turn) {
      this.#clock.run(turn.deadline, shown.turn_seconds);
    } else {
      const full = shown.phase === "playing" ? shown.turn_seconds : COUNTDOWN_SECONDS;
      this.#clock.run(shown.deadline, full);
    }
    const { classList } = this.#element;
    classList.toggle("my-turn", awaitsMe(shown, you));
    classList.toggle("placed", shown.phase === "waiting" && !!mySeat(shown, you)?.ready);
    classList.toggle("unstarted", !shown.evening.started);
    classList.toggle("staked", hasChips(shown));
    classList.toggle("watching", !you.may_sit && !mySeat(shown, you));
    this.#scene = scene;
    this.#showButtons();
    write(find("#detail"), detail);
  }

  /** Whether the amount in sight is not the one that I last confirmed. */
  get triesAnotherBet() {
    const mine = this.#scene && mySeat(this.#scene.shown, this.#scene.you);
    return !this.#betting.element.hidden && this.#betting.amount !== mine?.next_bet;
  }

  get offersMyLastBet() {
    const isOffered = this.#offers.ready?.commands.at(-1)?.do === "ready";
    return isOffered && !!this.#scene?.online && !this.triesAnotherBet;
  }

  /** @param {HTMLElement} button */
  #setUp(button) {
    const { do: verb = "", icon: symbol = verb } = button.dataset;
    button.onclick = (click) => this.#answer(verb, click);
    const key = button.ariaKeyShortcuts;
    const aside = { ariaHidden: "true" };
    button.append(icon(symbol), el("span"), key ? el("kbd", aside, key) : "", el("small", aside));
  }

  /** @param {string} verb the name of its offer @param {HTMLElement} button */
  add(verb, button) {
    Object.assign(button.dataset, { do: verb, icon: "cards" });
    this.#setUp(button);
    this.#buttons.push(button);
    find("#moves").append(button);
  }

  /** For an added game's own action. Its shortcut is its first letter that no button has yet.
   * @param {string} verb */
  #addButton(verb) {
    const taken = [...document.querySelectorAll("button")].map((one) => one.ariaKeyShortcuts);
    const key = verb
      .toUpperCase()
      .match(/[A-Z]/g)
      ?.find((letter) => !taken.includes(letter));
    const button = el("button", { className: "own", ariaKeyShortcuts: key ?? null });
    button.dataset.label = actionLabel(verb);
    this.add(verb, button);
  }

  #showButtons() {
    const scene = this.#scene;
    if (!scene) return;
    const planning = this.#plannedIn === scene.shown.round;
    const { question, offers, ahead } = asked(scene, this.#betting, planning, this.knockout);
    // A finger may be on its way to change the choice that has just been played.
    if (this.#ahead?.chosen && !ahead) this.#presses.noteTimeOut();
    this.#ahead = ahead;
    // The host's bet could start another round before the switch.
    if (scene.switchingGame) delete offers.ready;
    this.#presses.ask(question + this.joining.question(scene));
    this.joining.show(scene);
    this.#offers = offers;
    for (const verb of Object.keys(offers)) {
      if (!this.#buttons.some(({ dataset }) => dataset.do === verb)) this.#addButton(verb);
    }
    const { open } = this.#presses;
    for (const button of this.#buttons) {
      const offer = offers[button.dataset.do ?? ""];
      button.hidden = !offer;
      button.ariaDisabled = `${!open || !scene.online || !(offer?.commands.length || offer?.act)}`;
      button.classList.toggle("unavailable", !!offer?.why);
      button.classList.toggle("ahead", !!ahead);
      button.classList.toggle("on", !!offer?.chosen);
      button.title = offer?.why ?? "";
      writeToFit(find("span", button), offer?.label ?? button.dataset.label ?? "");
    }
    this.#plan.hidden = !ahead || !!offers.stand;
    this.#plan.ariaDisabled = `${!open}`;
    this.#betting.element.hidden = !offers.ready || !hasChips(scene.shown);
    for (const button of this.#betting.element.querySelectorAll("button")) {
      button.ariaDisabled = `${!open}`;
    }
    // When the focused button goes, the prompt takes the focus, so Tab leads to the next choice.
    const focused = document.activeElement;
    if (this.#hadFocus && (focused === document.body || focused?.closest("[hidden]"))) {
      find("#prompt").focus({ preventScroll: true });
    }
  }

  /** @param {string} verb @param {MouseEvent} click */
  #answer(verb, click) {
    const offer = this.#offers[verb];
    if (!offer || !this.#presses.accepts(click)) return;
    const why = this.#scene?.online ? offer.why : say("dock-offline");
    if (why) return notify(why);
    if (offer.act) return offer.act();
    const sendInOrder = async () => {
      for (const command of offer.commands) if (!(await this.send(command))) break;
    };
    this.#presses.awaitAnswer(sendInOrder());
  }
}
