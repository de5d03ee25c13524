// Real cards for an item, and the cell that some real cards are in.

import { draw, shuffled } from "./chance.js";
import { AFTER_A_HIT } from "./items.js";

/** @import { Course, Item, Random } from "./types.js" */
/** @typedef {Course["variant"]} Variant */

const [ACE, TEN, BEST_TOTAL, DEALER_STANDS_ON] = [1, 10, 21, 17];
const RANKS = "A23456789TJQK";
export const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => suit + rank));
const VALUES = Array.from({ length: TEN }, (_, at) => at + 1);
const TWOS = VALUES.flatMap((first) => VALUES.map((second) => [first, second]));
const THREES = TWOS.flatMap((two) => VALUES.map((third) => [...two, third]));

/** @param {string} rank */
const valueOfRank = (rank) => Math.min(RANKS.indexOf(rank) + 1, TEN);
/** @param {string[]} codes */
export const valuesOf = (codes) => codes.map((code) => valueOfRank(code[1]));

/** @param {number[]} values @param {Variant} variant */
export function totalOf(values, variant) {
  const hard = values.reduce((sum, value) => sum + value, 0);
  const aces = values.filter((value) => value === ACE).length;
  if (variant === "solo") return { total: hard + TEN * aces, soft: false };
  const soft = aces > 0 && hard + TEN <= BEST_TOTAL;
  return { total: soft ? hard + TEN : hard, soft };
}

/** Finds and deals the hands of one course. */
export class Hands {
  #variant;
  #splits;
  /** The first answer of each cell. @type {Map<string, Item>} */
  #cells = new Map();

  /** @param {Variant} variant @param {Item[]} items */
  constructor(variant, items) {
    this.#variant = variant;
    this.#splits = items.some(({ kind }) => kind === "pair");
    for (const item of [...items].reverse())
      this.#cells.set([item.kind, item.label, item.column].join(), item);
  }

  /** @param {number[]} values @returns {[kind: string, label: string]} */
  rowOf(values, maySplit = this.#splits) {
    if (maySplit && values.length === 2 && values[0] === values[1])
      return ["pair", RANKS[values[0] - 1]];
    const { total, soft } = totalOf(values, this.#variant);
    return [soft ? "soft" : "hard", String(total)];
  }

  /** Undefined in `solo`, whose one column is no card. @param {number[]} dealer */
  columnOf(dealer) {
    if (this.#variant === "open") return String(totalOf(dealer, "open").total);
    return this.#variant === "standard" ? RANKS[dealer[0] - 1] : undefined;
  }

  /** The item with the moves that these cards allow, unless they do not pose it. A hand from a
   * split may not. @param {Item} item @param {number[]} values @returns {Item | undefined} */
  asPlayed(item, values) {
    if (values.length === 2) return item.cards === 2 && this.#isIn(item, values) ? item : undefined;
    return AFTER_A_HIT.includes(item.move) ? { ...item, moves: AFTER_A_HIT } : undefined;
  }

  /** @param {Item} item @param {number[]} values */
  #isIn({ kind, label }, values) {
    return kind === "insurance" || this.rowOf(values).join() === [kind, label].join();
  }

  /** No card comes twice, so a single deck could have dealt them. @param {Item} item @param {Random} random */
  deal(item, random) {
    const deck = shuffled(DECK, random);
    /** @param {number} value */
    const take = (value) => deck.splice(valuesOf(deck).indexOf(value), 1)[0];
    const hand = draw(this.#handsOf(item), random, likelihood);
    const dealer = draw(this.#dealersOf(item.column, hand), random, likelihood);
    return { cards: hand.map(take), dealer: dealer.map(take) };
  }

  /** With three cards, those that the chart itself would have come to, if there are any.
   * @param {Item} item */
  #handsOf(item) {
    const hands = (item.cards === 2 ? TWOS : THREES).filter((hand) => this.#isIn(item, hand));
    if (item.cards === 2) return hands;
    /** @param {number[]} hand */
    const began = (hand) => this.#cells.get([...this.rowOf(hand.slice(0, 2)), item.column].join());
    const byTheChart = hands.filter((hand) => began(hand)?.move === "hit");
    return byTheChart.length ? byTheChart : hands.filter(began);
  }

  /** @param {string} column @param {number[]} hand */
  #dealersOf(column, hand) {
    if (this.#variant === "solo") return [[]];
    if (this.#variant === "standard") return [[valueOfRank(column)]];
    // With no ace, no rule on soft 17 matters.
    return [...TWOS, ...THREES.filter(([a, b]) => a + b < DEALER_STANDS_ON)].filter(
      (dealer) =>
        this.columnOf(dealer) === column &&
        !dealer.includes(ACE) &&
        dealer.every((value) => value === TEN || !hand.includes(value)),
    );
  }
}

/** Four ranks count ten. @param {number[]} values */
const likelihood = (values) =>
  values.reduce((chance, value) => (chance * (value === TEN ? 4 : 1)) / RANKS.length, 1);
