// What takes the felt's place from the end of an evening until the rematch.

import { Presses } from "../input/presses.js";
import { button, el, fill, find, redraw } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { notify } from "../shared/notices.js";
import { say } from "../words/say.js";
import { fetchEvenings, share } from "./past.js";
import { REVEAL_MS } from "./podium.js";
import { downloadLink, resultInFull, seasonTable } from "./report.js";

export class Finale {
  #element = find("#finale");
  #season = el("div");
  #presses = new Presses(find("main"), () => this.#showButtons());
  #rematch = button(say("finale-rematch"), (click) => this.#startAgain(click), "primary rematch");
  #share = button(say("button-share"), (click) => {
    const table = this.#scene?.shown;
    if (table?.result && this.#presses.accepts(click)) share(table.result, table.name);
  });
  /** Set while the finale shows. @type {Scene | undefined} */
  #scene;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Scene | undefined} scene nothing puts it away */
  show(scene) {
    const arrives = !!scene && !this.#scene;
    if (this.#scene && !scene) absorbSecondTap();
    this.#scene = scene;
    document.body.classList.toggle("over", !!scene);
    if (!scene) return;
    const { result, evening } = scene.shown;
    const me = scene.you.player?.id;
    redraw(this.#element, [result, me], () => [
      // At the top, far from the round's buttons, where a finger may still be tapping.
      this.#rematch,
      result
        ? el("div", "report", ...resultInFull(result, me), this.#season)
        : el("p", "plaque", say("finale-nobody")),
    ]);
    const key = scene.you.links.watch_key;
    redraw(find("#afterwards"), [key, result?.number], () =>
      result ? [this.#share, this.#guarded(downloadLink(key, result))] : [],
    );
    this.#presses.ask(`${evening.number}`);
    if (arrives) {
      this.#presses.awaitAnswer(new Promise((revealed) => setTimeout(revealed, REVEAL_MS)));
      this.#element.scrollTop = 0;
      fill(this.#season);
      this.loadSeason();
    }
    this.#showButtons();
  }

  async loadSeason() {
    if (!this.#scene || this.#scene.shown.evening.number === 1) return;
    const { links, player } = this.#scene.you;
    const past = await fetchEvenings(links.watch_key, 1).catch(() => null);
    const retry = () => button(say("season-show"), () => this.loadSeason());
    fill(this.#season, past ? seasonTable(past, player?.id) : retry());
  }

  /** It stands where the round's buttons were. @param {HTMLElement} link */
  #guarded(link) {
    link.onclick = (click) => this.#presses.accepts(click);
    return link;
  }

  #showButtons() {
    this.#rematch.hidden = !this.#scene?.you.host;
    this.#rematch.ariaDisabled = this.#share.ariaDisabled = `${!this.#presses.open}`;
  }

  /** @param {MouseEvent} click */
  #startAgain(click) {
    if (!this.#presses.accepts(click)) return;
    if (!this.#scene?.online) return notify(say("finale-offline"));
    this.#presses.awaitAnswer(this.send({ do: "new_evening" }));
  }
}
