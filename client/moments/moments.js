// Gives the table's moments their sound, a banner, and a light under the cards.

import { REVEAL_MS } from "../evening/podium.js";
import { el, write } from "../shared/dom.js";
import { say } from "../words/say.js";
import { marksFor, soundsFor } from "./effects.js";
import { play } from "./speaker.js";
import { Spotter } from "./spotter.js";

/** @import { Audience, Mark } from "./effects.js" */

/** By size. moments.css times its animations by `--stay`. */
const STAY_MS = [0, 1500, 1900, 2800];
const RAYS = [0, 0, 7, 9];
const SPARKS = [0, 0, 0, 16];
/** What could not be shown by then is no longer news. */
const SOUND_LATE_MS = 700;
const BANNER_LATE_MS = 4000;
const MOST_LIGHTS = 8;
/** The announcer and the dock tell a screen reader the rest. */
const SPOKEN = ["lead", "streak"];

/** @param {HTMLElement} line */
function fitInOneLine(line) {
  const fit = line.clientWidth / line.scrollWidth;
  const size = Number.parseFloat(getComputedStyle(line).fontSize);
  if (fit < 1) line.style.fontSize = `${Math.floor(size * fit)}px`;
}

/** @param {HTMLElement} element @param {Record<string, string | number>} properties */
function styled(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** @param {string} className @param {number} length */
const ring = (className, length) =>
  Array.from({ length }, (_, index) =>
    styled(el("i", className), { turn: `${index / length}turn` }),
  );

function revealThePodium() {
  document.body.classList.add("revealing");
  setTimeout(() => document.body.classList.remove("revealing"), REVEAL_MS);
}

export class Moments {
  #spotter = new Spotter();
  #lights = el("div", { className: "lights", ariaHidden: "true" });
  #spoken = el("p", { className: "unseen", ariaLive: "polite" });
  /** @type {import("./spotter.js").Happening[]} */
  #fresh = [];
  /** @type {{mark: Mark, since: number}[]} */
  #waiting = [];
  /** @type {HTMLElement | undefined} */
  #banner;

  /** @param {HTMLElement} stage holds the hands
   * @param {(table: Table, you: You) => Seat | undefined} [viewerOf] a phone's seat. A TV has none */
  constructor(stage, viewerOf) {
    this.stage = stage;
    this.viewerOf = viewerOf;
    this.big = !viewerOf;
    stage.prepend(this.#lights, this.#spoken);
  }

  /** Wants every step, once it is drawn.
   * @param {Scene} scene @param {TableEvent[]} events @param {boolean} covered as by a replay */
  show(scene, events, covered = false) {
    const found = this.#spotter.see(scene, events);
    if (!found.length || covered || document.hidden) return;
    if (found.some(({ kind }) => kind === "finale")) revealThePodium();
    if (this.#fresh.push(...found) > found.length) return;
    const { shown, you } = scene;
    const viewer = { own: this.viewerOf?.(shown, you)?.player.id, me: you.player?.id };
    const audience = { big: this.big, party: shown.all_at_once, ...viewer };
    const since = performance.now();
    // The cards are painted first, and all the steps of one paint are taken together.
    requestAnimationFrame(() => setTimeout(() => this.#present(audience, since)));
  }

  /** @param {Audience} audience @param {number} since */
  #present(audience, since) {
    const happenings = this.#fresh.splice(0);
    const late = performance.now() - since;
    if (late > BANNER_LATE_MS) return;
    if (late < SOUND_LATE_MS)
      for (const [sound, volume] of soundsFor(happenings, audience)) play(sound, volume);
    const marks = marksFor(happenings, audience);
    for (const mark of marks) this.#light(mark);
    this.#waiting.push(...marks.map((mark) => ({ mark, since })));
    if (!this.#banner) this.#nextBanner();
    const spoken = marks.find(({ kind }) => SPOKEN.includes(kind));
    if (spoken)
      write(this.#spoken, say("with-label", { label: spoken.title, text: spoken.detail }));
  }

  #nextBanner() {
    this.#banner?.remove();
    this.#banner = undefined;
    this.#waiting = this.#waiting
      .filter(({ since }) => performance.now() - since < BANNER_LATE_MS)
      .sort((a, b) => b.mark.size - a.mark.size);
    const mark = this.#waiting.shift()?.mark;
    if (!mark) return;
    const { size, title, detail } = mark;
    const className = `banner size-${size}`;
    const words = [el("b", "", title), el("span", "", detail)];
    this.#banner = el("div", { className, ariaHidden: "true" }, ...words);
    this.stage.append(styled(this.#banner, { stay: `${STAY_MS[size]}ms` }));
    // banner-places.css hides it on a felt that has no bare cloth.
    if (!this.#banner.offsetParent) document.querySelector("#heading")?.append(this.#banner);
    fitInOneLine(words[0]);
    setTimeout(() => this.#nextBanner(), STAY_MS[size]);
  }

  /** @param {Mark} mark */
  #light({ seats, size }) {
    const cloth = this.#lights.getBoundingClientRect();
    const boxes = seats.slice(0, MOST_LIGHTS).flatMap((seat) => {
      const place = seat === undefined ? "#dealer" : `[data-seat="${seat}"]`;
      return this.stage.querySelector(`${place} .fan`)?.getBoundingClientRect() ?? [];
    });
    for (const { x, y, width, height } of boxes) {
      const parts = [...ring("ray", RAYS[size]), ...ring("spark", SPARKS[size])];
      const light = styled(el("div", `light size-${size}`, ...parts), {
        x: `${x + width / 2 - cloth.x}px`,
        y: `${y + height / 2 - cloth.y}px`,
        hand: `${Math.hypot(width, height)}px`,
        stay: `${STAY_MS[size]}ms`,
      });
      this.#lights.append(light);
      setTimeout(() => light.remove(), STAY_MS[size]);
    }
  }
}
