import { button, el, find } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { notify } from "../shared/notices.js";
import { askPages } from "./requests.js";
import { redrawInPlace } from "./steady-redraw.js";

/** @import { Child } from "../shared/dom.js" */

/** A row that opens a sheet. Its id lets it keep the focus.
 * @param {string} id @param {{name: string}} named @param {string} mark
 * @param {unknown[]} facts @param {() => unknown} open */
export function entry(id, named, mark, facts, open) {
  const details = el("small", "", facts.filter(Boolean).join(" · "));
  const row = el("button", { id, className: "entry", onclick: open }, nameTag(named));
  row.append(el("span", "", mark), details);
  return row;
}

/** Tables or players, read a page at a time. @template Row */
export class List {
  /** @type {Row[]} */
  rows = [];
  name = "";
  #more = false;
  #asked = 0;
  #answered = 0;

  /** @param {string} selector @param {"tables" | "players"} kind @param {string} route
   * @param {(rows: Row[]) => Child[]} children */
  constructor(selector, kind, route, children, pages = 1) {
    this.place = find(selector);
    // A search for nothing would list everyone.
    this.read = () =>
      askPages(kind, route, route === "players" && !this.name ? 0 : this.pages, this.name);
    this.children = children;
    this.pages = pages;
  }

  /** An answer that a later one has overtaken is dropped. */
  async load() {
    const asked = ++this.#asked;
    const { rows, more } = await this.read();
    if (asked > this.#answered) [this.rows, this.#more, this.#answered] = [rows, more, asked];
  }

  draw() {
    const more = () => this.show(this.name, this.pages + 1);
    const children = [...this.children(this.rows), this.#more && button("Show more", more)];
    const shown = children.map((child) => child instanceof Element && child.outerHTML);
    redrawInPlace(this.place, shown, () => children);
  }

  /** @param {string} name */
  show(name, pages = 1) {
    [this.name, this.pages] = [name, pages];
    this.load().then(() => this.draw(), notify);
  }
}
