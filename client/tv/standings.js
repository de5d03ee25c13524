// The ranked standings, whose rows slide to their new places.

import { el, find, redraw } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name.js";
import { gain } from "../shared/words.js";
import { play } from "./motion.js";
import { rowsInSight } from "./script.js";

/** @typedef {{player: Player, place: number | null, lead: number}} Row */

const PAGE_MS = 6000;
const SLIDE_MS = 900;
const FEW = 7;

/** @param {Row} row @param {boolean} contested whether anyone is behind the leaders */
const drawRow = ({ player, place, lead }, contested) =>
  el(
    "li",
    place === 1 && contested ? "first" : "",
    el("span", "place", `${place ?? "–"}`),
    avatar(player),
    nameTag(player),
    el("span", `lead ${lead > 0 ? "up" : lead < 0 ? "down" : ""}`, gain(lead)),
  );

export class Standings {
  #list = find("#standings ol");
  /** @type {Row[]} */
  #rows = [];
  /** The players in sight, from the top. @type {string[]} */
  #order = [];
  #page = 0;

  constructor() {
    setInterval(() => {
      this.#page++;
      this.#draw();
    }, PAGE_MS);
  }

  /** @param {Row[]} rows best first */
  show(rows) {
    this.#rows = rows.map(({ player, place, lead }) => ({ player, place, lead }));
    this.#draw();
  }

  #draw() {
    const rows = rowsInSight(this.#rows, this.#page);
    const contested = this.#rows.some(({ place }) => (place ?? 0) > 1);
    this.#list.classList.toggle("few", rows.length <= FEW);
    this.#list.classList.toggle("paged", rows.length < this.#rows.length);
    redraw(this.#list, [rows, contested], () => rows.map((row) => drawRow(row, contested)));
    rows.forEach(({ player }, index) => {
      const was = this.#order.indexOf(player.id);
      if (was === index) return;
      const slide = { translate: [`0 ${100 * (was - index)}%`, "0"] };
      play(this.#list.children[index], was < 0 ? { opacity: [0, 1] } : slide, SLIDE_MS);
    });
    this.#order = rows.map(({ player }) => player.id);
  }
}
