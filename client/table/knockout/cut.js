import { el, fill, find } from "../../shared/dom.js";
import { recall, remember } from "../../shared/memory.js";
import { chime } from "../dock/attention.js";
import { cutInWords } from "./race.js";

const SHOWN_MS = 5000;

/** Tells me of each cut once, over the felt. It goes by the view, so a phone that slept is told too. */
export class CutBanner {
  #element = el("div", { id: "cut", role: "status", onclick: () => this.#putAway() });
  /** The cut in sight. */
  #name = "";
  #phase = "";
  #timer = 0;

  constructor() {
    find("#felt").after(this.#element);
  }

  /** @param {Scene} scene @param {Seat | Standing} [mine] */
  show({ shown, you }, mine) {
    const { evening, phase } = shown;
    const { stage, number, over } = evening;
    // It must not cover cards that are dealt meanwhile.
    if (this.#name && (over || (phase !== this.#phase && phase !== "waiting"))) this.#putAway();
    if (!mine || !stage || stage.number < 2 || over || document.hidden) return;
    const name = `${you.links.watch_key} ${number} ${stage.number}`;
    if (name === this.#name || name === recall("cut", "")) return;
    [this.#name, this.#phase] = [name, phase];
    const [headline, detail] = cutInWords(mine, shown);
    fill(this.#element, el("b", "", headline), el("p", "", detail));
    this.#element.classList.toggle("in", !!mine.contending);
    chime();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#putAway(), SHOWN_MS);
  }

  #putAway() {
    if (this.#name) remember("cut", this.#name);
    this.#name = "";
    fill(this.#element);
  }
}
