import { find, write } from "../shared/dom.js";
import { signed } from "../shared/words.js";
import { preferences } from "../table/preferences.js";

/** The Hi-Lo count in a strip above the felt. In practice it is hidden, and asked for after each round. */
export class Counting {
  #guess = /** @type {HTMLInputElement} */ (find("#count input"));
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Count | undefined} */
  #count;
  #askedAbout = "";
  #verdict = { round: 0, text: "" };

  /** @param {(command: Command) => void} ask */
  constructor(ask) {
    this.ask = ask;
    find("#count form").onsubmit = (event) => {
      event.preventDefault();
      const text = Number(this.#guess.value) === this.#count?.running ? "Right!" : "No.";
      this.#verdict = { round: this.#scene?.table.round ?? 0, text };
      this.#guess.value = "";
      this.#draw();
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, shown, online } = scene;
    const wanted = (preferences.count || preferences.practice) && "decks" in table.rules;
    const cards = table.seats.map(({ hands }) => hands.map(({ cards }) => cards));
    const about = JSON.stringify([online, table.round, table.rules, table.dealer, cards]);
    this.#scene = scene;
    find("#count").hidden = !wanted;
    // Not before the felt has caught up, or the count would run ahead of the cards.
    if (!wanted || shown !== table) return;
    if (online && about !== this.#askedAbout) {
      this.#count = undefined;
      this.ask({ do: "count" });
    }
    this.#askedAbout = about;
    this.#draw();
  }

  /** @param {Count} count */
  hear(count) {
    this.#count = count;
    if (this.#scene?.shown === this.#scene?.table) this.#draw();
  }

  #draw() {
    if (!this.#scene || !this.#count) return;
    const { phase, round, rules } = this.#scene.table;
    const { running, decks_left } = this.#count;
    const between = phase === "waiting";
    const fresh = decks_left === rules.decks;
    const answered = this.#verdict.round === round;
    const figures = `Running ${signed(running)} · True ${signed(this.#count.true, 1)} · ${decks_left.toFixed(1)} decks left`;
    const asking = preferences.practice && between && !answered && !fresh;
    const practice = !between
      ? "Keep the count…"
      : fresh
        ? "A fresh shoe: start from 0."
        : `${this.#verdict.text} ${figures}`;
    find("#count form").hidden = !asking;
    write(find("#count p"), asking ? "" : preferences.practice ? practice : figures);
  }
}
