// The host's side of the door. It lies above the felt, far from the buttons of the game.

import { Presses } from "../../input/presses.js";
import { button, el, redraw, write } from "../../shared/dom.js";
import { absorbSecondTap } from "../../shared/double-tap.js";
import { avatar, nameTag } from "../../shared/name-tag.js";
import { say } from "../../words/say.js";
import { chime } from "../dock/attention.js";

/** @import { Controls } from "../panels/controls.js" */

/** So many are answered together, and one by one only in the list. */
const CROWD = 8;

export class Door {
  #element = el("div", {
    id: "door",
    className: "strip",
    role: "group",
    ariaLabel: say("door-label"),
  });
  #presses = new Presses(this.#element, () => this.show());
  #who = el("p", { role: "status" });
  #all = button("", () => this.#openList());
  #turnAway = button(say("door-turn-away"), (click) => this.#answerFirst("turn_away", click));
  #admit = button(say("door-admit"), (click) => this.#answerFirst("admit", click), "primary");
  #admitAll = button(say("door-admit-crowd"), (click) => this.#answerAll(click), "primary");
  /** @type {Player | undefined} */
  #first;

  /** @param {Controls} controls @param {HTMLElement} place */
  constructor(controls, place) {
    this.controls = controls;
    this.#element.append(this.#who, this.#all, this.#turnAway, this.#admit, this.#admitAll);
    place.prepend(this.#element);
  }

  /** The door does not wait for the cards to be dealt out, so it follows `table`. */
  show() {
    const { table, you, online, closed } = this.controls.scene();
    const knocking = you.host && !closed ? table.knocking : [];
    const [first] = knocking;
    if (first && !this.#first) chime();
    this.#first = first;
    this.#element.hidden = !first;
    const isCrowd = knocking.length >= CROWD;
    this.#presses.ask(isCrowd ? "all" : (first?.id ?? ""));
    // A screen reader is spared the count, which changes at every knock.
    redraw(this.#who, isCrowd || (first ?? null), () => {
      if (isCrowd) return [say("door-crowd")];
      return first ? [nameTag(first), el("small", "", say("door-asks"))] : [];
    });
    this.#turnAway.hidden = this.#admit.hidden = isCrowd;
    this.#admitAll.hidden = !isCrowd;
    this.#all.hidden = knocking.length < 2;
    write(this.#all, say("door-all", { count: knocking.length }));
    for (const answer of [this.#turnAway, this.#admit, this.#admitAll])
      answer.ariaDisabled = `${!this.#presses.open || !online}`;
  }

  /** @param {MouseEvent} click */
  #answerAll(click) {
    if (!this.#presses.accepts(click) || !this.controls.scene().online) return;
    absorbSecondTap();
    this.#presses.awaitAnswer(this.controls.connection.send({ do: "admit_all" }));
  }

  /** @param {"admit" | "turn_away"} verb @param {MouseEvent} click */
  #answerFirst(verb, click) {
    if (!this.#first || !this.#presses.accepts(click) || !this.controls.scene().online) return;
    absorbSecondTap();
    this.#presses.awaitAnswer(this.controls.answerKnock(verb, this.#first));
  }

  /** Those who were answered keep their rows, so that nobody else moves under a finger. */
  #openList() {
    const { controls } = this;
    /** @type {Map<string, Player>} */
    const seen = new Map();
    /** @type {Set<string>} */
    const admitted = new Set();
    /** @param {"admit" | "turn_away"} verb @param {Player} person */
    const answer = async (verb, person) => {
      if ((await controls.answerKnock(verb, person)) && verb === "admit") admitted.add(person.id);
      controls.refresh();
    };
    /** @param {"admit" | "turn_away"} verb @param {Player} person */
    const answerButton = (verb, person) => {
      const admits = verb === "admit";
      const label = say(admits ? "door-admit" : "door-turn-away");
      const ariaLabel = say(admits ? "door-admit-name" : "door-turn-away-name", {
        name: person.name,
      });
      return Object.assign(
        button(label, () => answer(verb, person), admits ? "primary" : ""),
        { ariaLabel },
      );
    };
    /** @param {Player} person @param {Player[]} knocking */
    const row = (person, knocking) => {
      const { id } = person;
      const fate = admitted.has(id)
        ? say("door-admitted")
        : controls.turnedAway.has(id)
          ? say("door-turned-away")
          : "";
      const ending = knocking.some((other) => other.id === id)
        ? [answerButton("turn_away", person), answerButton("admit", person)]
        : [el("small", "", fate || say("door-gone"))];
      return el("div", "knocker", avatar(person), nameTag(person), ...ending);
    };
    controls.openLive(
      say("door-title"),
      ({ table }) => [table.knocking, admitted.size, controls.turnedAway.size],
      ({ table: { knocking } }) => {
        for (const person of knocking) seen.set(person.id, person);
        const admitAll = controls.sending({ do: "admit_all" });
        const all = button(say("door-admit-all", { count: knocking.length }), admitAll, "primary");
        all.disabled = !knocking.length;
        return [all, el("div", "", ...[...seen.values()].map((person) => row(person, knocking)))];
      },
    );
  }
}
