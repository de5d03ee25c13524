import { lead } from "../../evening/ranking.js";
import { stackOf } from "../../live/queries.js";
import { el, loadStyles, redraw } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { notify } from "../../shared/notices.js";
import { amount, gain } from "../../shared/words.js";
import { say } from "../../words/say.js";
import { openEveryone } from "./standings.js";

const LEADERS = 3;

/** A large party's felt has the leaders, and those just above and below me, in place of faces. */
export class Ladder {
  #element = el("button", { id: "ladder", ariaHasPopup: "dialog", hidden: true });
  /** Fetched only at a large party. @type {Promise<unknown> | undefined} */
  #styles;

  /** @param {Scene | false} scene if the party is large @param {HTMLElement} place */
  show(scene, place) {
    if (!scene) return this.#element.remove();
    this.#styles ??= loadStyles("large-party")
      .catch(() => notify(say("part-not-loaded")))
      .then(() => this.#element.removeAttribute("hidden"));
    if (!this.#element.isConnected) place.prepend(this.#element);
    this.#element.onclick = () => openEveryone(scene);
    const { crowd, evening } = scene.shown;
    const near = (evening.started && crowd?.near) || [];
    const me = scene.you.player?.id;
    const caption = near[0]?.race && !near[0].contending && el("i", "", say("ladder-comeback"));
    /** @param {Standing} one */
    const rung = (one) =>
      el(
        "span",
        one.player.id === me ? "rung me" : "rung",
        el("b", one.race?.through ? "through" : "", `${one.race?.rank ?? one.place}`),
        nameTag(one.player),
        el("span", "", one.race ? amount(stackOf(one)) : gain(lead(one))),
      );
    redraw(this.#element, [near, me], () => [
      el(
        "span",
        "",
        caption,
        ...near.slice(0, LEADERS).map(rung),
        el("u", "", say("crowd-see-all")),
      ),
      near.length > LEADERS && el("span", "", ...near.slice(LEADERS).map(rung)),
    ]);
  }
}
