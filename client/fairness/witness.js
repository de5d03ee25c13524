// This browser's part in a fair deal: it contributes to each shoe, and notes what it was shown.

import { recall, remember } from "../shared/memory.js";
import { dealingAsText, decksShown } from "./dealing.js";
import { feltOf } from "./hands.js";
import { sha256, wordToHex } from "./sha256.js";

const TABLES_KEPT = 4;
const ROUNDS_KEPT = 100;
const UNOPENED_KEPT = 8;

/** The last entries: those with the highest numbers as keys, or else those added last.
 * @template T @param {Record<string, T>} record @param {number} count */
const newest = (record, count) => Object.fromEntries(Object.entries(record).slice(-count));

/** @returns {Record<string, Testimony>} */
const allTestimony = () => recall("testimony", {});

/** @param {Testimony} saw @param {number} number */
function roundIn({ rounds }, number) {
  rounds[number] ??= { shoe: 0, decks: 0, dealt: {}, held: {} };
  return rounds[number];
}

export class Witness {
  /** The round whose cards were shown last, or 0. */
  round = 0;
  /** Told of each view once it is noted. @type {(frame: State) => void} */
  onView = () => {};
  /** Names the table in storage. Empty until the `you` frame comes. */
  watchKey = "";
  /** From the last `rules` frame. @type {Dealing | undefined} */
  dealing;
  /** @type {Shoes | undefined} */
  #shoes;
  /** A socket's first view comes before the table is named. @type {State | undefined} */
  #early;

  get #table() {
    return `table ${this.watchKey}`;
  }

  /** It is kept in storage, so that a reload or a second tab knows it too. @returns {Testimony} */
  get testimony() {
    return allTestimony()[this.#table] ?? { unopened: {}, shoes: {}, rounds: {} };
  }

  /** @param {string} watchKey which changes when the links are replaced */
  attend(watchKey) {
    const sofar = this.watchKey && this.testimony;
    this.watchKey = watchKey;
    if (sofar) this.#note((saw) => Object.assign(saw, sofar));
    if (this.#shoes) this.seeShoes(this.#shoes);
    if (this.#early) this.seeCards(this.#early);
    this.#early = undefined;
  }

  /** @param {Shoes} shoes */
  seeShoes(shoes) {
    this.#shoes = shoes;
    this.#note((saw) => {
      for (const { number, commitment } of [shoes.current ?? [], shoes.next].flat()) {
        saw.shoes[number] ??= { commitments: [], openings: [] };
        const { commitments } = saw.shoes[number];
        if (!commitments.includes(commitment)) commitments.push(commitment);
      }
    });
  }

  /** @param {State} frame */
  seeCards(frame) {
    if (!this.watchKey) {
      this.#early = frame;
      return;
    }
    this.#noteCards(frame);
    this.onView(frame);
  }

  /** Notes the view as well as the events, since the felt shows the view even if they disagree.
   * @param {State} frame */
  #noteCards({ seq, table, events }) {
    const seats = table.seats.filter(({ hands }) => hands.length);
    const dealer = table.dealer?.cards ?? [];
    if (!seats.length && !dealer.length) return;
    const over = table.phase === "waiting";
    const felt = feltOf(table, seats, dealer);
    const facts = over ? felt : { game: felt.game, seats: felt.seats };
    const isDeal = events.some(({ type }) => type === "deal");
    // Once a round is over, those who played it may leave.
    if (over && !isDeal) delete facts.seats;
    // A `rules` frame follows its view, so only at a deal is it sure to be up to date.
    if (isDeal) facts.dealing = dealingAsText(this.dealing);
    const actions = events.flatMap(({ type, seat, action }) =>
      type === "action" ? `${seat} ${action}` : [],
    );
    const cards = events.filter(({ type }) => type === "card").map(({ card }) => card ?? null);
    this.round = table.round - Number(over);
    this.#note((saw) => {
      const seen = roundIn(saw, this.round);
      seen.decks ||= decksShown(table);
      if (cards.length) seen.dealt[seq] = cards;
      if (actions.length) seen.acted = { ...seen.acted, [seq]: actions };
      for (const [what, held] of Object.entries(facts))
        seen.held[what] = (seen.held[what] ?? held) === held ? held : "changed";
    });
  }

  /** Adds a pledge or an opening to the commands that can carry one. @param {Command} command */
  sign(command) {
    if (!["sit", "queue", "ready"].includes(command.do)) return command;
    const signed = { ...command };
    this.#note((saw) => {
      const next = command.do === "ready" ? this.#shoes?.next : undefined;
      const pledged = next?.pledges.find((pledge) => pledge in saw.unopened);
      if (next && pledged) {
        if (!next.due) return;
        const contribution = saw.unopened[pledged];
        // The server will know it from now on, so it must never be used for another shoe.
        delete saw.unopened[pledged];
        const openings = saw.shoes[next.number]?.openings ?? [];
        if (!openings.length) roundIn(saw, Number(command.round)).shoe ||= next.number;
        openings.push({
          contribution,
          pledges: next.pledges,
          dealing: dealingAsText(this.dealing),
        });
        signed.opening = { shoe: next.number, edition: next.edition, contribution };
      }
      const fresh = [...crypto.getRandomValues(new Uint32Array(8))].map(wordToHex).join("");
      const pledge = sha256(fresh);
      saw.unopened[pledge] = fresh;
      signed.pledge = pledge;
    });
    return signed;
  }

  /** @param {(saw: Testimony) => void} change */
  #note(change) {
    if (!this.watchKey) return;
    const saw = this.testimony;
    change(saw);
    const { [this.#table]: _replaced, ...tables } = allTestimony();
    tables[this.#table] = {
      unopened: newest(saw.unopened, UNOPENED_KEPT),
      shoes: newest(saw.shoes, ROUNDS_KEPT),
      rounds: newest(saw.rounds, ROUNDS_KEPT),
    };
    remember("testimony", newest(tables, TABLES_KEPT));
  }
}
