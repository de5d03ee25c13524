// The load on party tables: `node party.js PORT NAME ...NUMBERS`. Its last line is its result, as JSON.

import { setTimeout as sleep } from "node:timers/promises";
import { Pacing } from "../../../client/live/pacing.js";
import { percentiles } from "./paces.js";
import { PartyTable } from "./party-table.js";

/** @typedef {import("./party-table.js").Guest} Guest */

const port = Number(process.argv[2]);
const RUSH_MS = 100;
const [MOVE_MS, BET_MS] = [
  [2000, 4000],
  [4000, 7000],
];

/** @param {number[]} range */
const within = ([least, most]) => least + (most - least) * Math.random();
/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** @param {number} guests @param {number} spectators @param {string} [key] */
async function opened(guests, spectators, key) {
  const table = new PartyTable(port);
  await table.open(guests, spectators, key);
  return table;
}

/** A guest's page, which trails the table while it shows the cards one by one. */
class Page {
  /** @type {any} */
  #shown;
  #changed = () => {};
  #pacing = new Pacing(({ shown }) => this.#show(shown));

  /** @param {PartyTable} table @param {Guest} guest @param {boolean} paced */
  constructor(table, guest, paced) {
    Object.assign(this, { guest, paced });
    this.#shown = table.view;
    if (paced) this.#pacing.follow(table.view, [], false);
  }

  /** @param {{table: any, events: any[]}} frame */
  follow({ table, events }) {
    if (this.paced) this.#pacing.follow(table, events, !!this.#seatIn(table).turn);
    else this.#show(table);
  }

  /** @param {(view: any, seat: any) => unknown} condition */
  async until(condition) {
    while (!condition(this.#shown, this.#seatIn(this.#shown))) {
      await new Promise((resolve) => {
        this.#changed = () => resolve(undefined);
      });
    }
  }

  /** @param {any} view */
  #show(view) {
    this.#shown = view;
    this.#changed();
  }

  /** @param {any} view */
  #seatIn(view) {
    return view.seats.find((/** @type {Guest} */ seat) => seat.seat === this.guest.seat);
  }
}

/**
 * Each guest starts to think only once its page shows the question.
 * @param {PartyTable} table @param {number} rounds @param {boolean} paced
 * @returns {Promise<number[]>} how long each command took to reach every socket
 */
async function playLikePeople(table, rounds, paced) {
  const pages = table.guests.map((guest) => new Page(table, guest, paced));
  table.onFrame = (frame) => {
    for (const page of pages) page.follow(frame);
  };
  const first = table.view.round;
  /** @type {{sent: number, seen: number}[]} */
  const timed = [];

  /** @param {Page} page */
  async function play(page) {
    const { guest } = page;
    for (let round = first; round < first + rounds; round++) {
      const betting = within(BET_MS);
      await sleep(0.75 * betting);
      timed.push(await table.bet(guest));
      await sleep(0.25 * betting);
      timed.push(await table.ready(guest));
      for (;;) {
        await page.until(
          (view, seat) =>
            view.round > round || (seat.turn && seat.turn.id === table.seatOf(guest).turn?.id),
        );
        if (table.view.round > round) break;
        await sleep(within(MOVE_MS));
        timed.push(await table.move(guest));
      }
    }
  }

  await Promise.all(pages.map(play));
  return timed.map(({ sent, seen }) => seen - sent);
}

/** @type {Record<string, (...numbers: any[]) => Promise<object>>} */
const loads = {
  /** From one result on the page to the next. The tables only multiply the sample. */
  async rounds(tables, guests, rounds) {
    const oneTable = async () => {
      const table = await opened(guests, 0);
      const began = performance.now();
      await playLikePeople(table, rounds, true);
      return (performance.now() - began) / rounds / 1000;
    };
    const seconds = await Promise.all(Array.from({ length: tables }, oneTable));
    return { rounds: tables * rounds, mean_seconds: mean(seconds) };
  },

  /** Prints the key of a party with one free seat, and plays once that is taken. Gives the time at
   * which each frame, by `seq`, first reached a guest. */
  async company(rounds) {
    const table = await opened(29, 0);
    console.log(table.key);
    while (table.view.seats.length < 30) await sleep(100);
    await playLikePeople(table, rounds, false);
    return table.firstArrivals;
  },

  /** Each rush is everybody's bet, everybody's `ready`, or everybody's first move. */
  async rushes(rounds) {
    const table = await opened(30, 5);
    /** @type {number[][]} */
    const [afterTheLast, eachMove] = [[], []];
    /** @param {Guest[]} guests @param {"bet" | "ready" | "move"} verb */
    const rush = async (guests, verb) => {
      await sleep(RUSH_MS);
      const timed = await Promise.all(
        guests.map((guest) => sleep(RUSH_MS * Math.random()).then(() => table[verb](guest))),
      );
      if (guests.length < 25) return;
      const last = (/** @type {"sent" | "seen"} */ when) => Math.max(...timed.map((t) => t[when]));
      afterTheLast.push(last("seen") - last("sent"));
      eachMove.push(...timed.map(({ sent, seen }) => seen - sent));
    };
    while (table.view.round <= rounds) {
      await rush(table.guests, "bet");
      await rush(table.guests, "ready");
      while (table.view.phase === "playing") {
        const asked = table.guests.filter((guest) => table.seatOf(guest).turn);
        await rush(asked, "move");
      }
    }
    return {
      rushes: afterTheLast.length,
      ...percentiles("", afterTheLast),
      ...percentiles("each_move_", eachMove),
    };
  },

  async parties(count, rounds) {
    const tables = [];
    for (let n = 0; n < count; n++) tables.push(await opened(30, 5));
    const latencies = await Promise.all(
      tables.map(async (table) => {
        await sleep(20_000 * Math.random());
        table.bytesToOnePhone = 0;
        return playLikePeople(table, rounds, false);
      }),
    );
    const kilobytes = tables.map((table) => table.bytesToOnePhone / rounds / 1000);
    return {
      moves: latencies.flat().length,
      ...percentiles("", latencies.flat()),
      kb_a_round: mean(kilobytes),
      most_kb_a_round: Math.max(...kilobytes),
    };
  },
};

const [name, ...numbers] = process.argv.slice(3);
console.log(JSON.stringify(await loads[name](...numbers.map(Number))));
process.exit();
