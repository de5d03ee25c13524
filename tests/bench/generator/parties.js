import { setTimeout as sleep } from "node:timers/promises";
import { thinkingTime } from "./paces.js";
import { Socket } from "./socket.js";
import UpcardTable, { hostTable, newToken } from "./upcard.js";

/** @typedef {import("./table.js").Shape} Shape */

const THINKING_MS = 200;
const ROUNDS = 3;
/** About as long as a party stays, so that they never all come at once. */
const ARRIVING_MS = 8000;

/**
 * Parties of new people come, play a few rounds and go, `count` of them at any time. Half take over
 * a table that stays open and leave it properly. Half host their own and vanish in mid-round.
 * @param {Shape} shape @param {number} count @param {number} seconds
 * @returns {Promise<number>} how many parties came
 */
export async function comeAndGo(shape, count, seconds) {
  const end = performance.now() + seconds * 1000;
  let parties = 0;

  /** @param {number} place */
  async function oneAfterAnother(place) {
    await sleep(Math.random() * ARRIVING_MS);
    const lasting = place % 2 === 0 ? await openLastingTable(shape.port) : undefined;
    for (; performance.now() < end; parties++) {
      const table = new UpcardTable(shape);
      await table.open(lasting?.key);
      await playSlowly(table, end);
      if (lasting)
        for (let seat = 0; seat < shape.players; seat++) await table.command(seat, "leave");
      else await table.move().then(() => table.rest());
      table.drop();
    }
    lasting?.host.drop();
  }

  await Promise.all(Array.from({ length: count }, (_, place) => oneAfterAnother(place)));
  return parties;
}

/** Its host only watches, and so keeps it in the server's memory. @param {number} port */
async function openLastingTable(port) {
  const token = await newToken(port, "Host");
  const key = await hostTable(port, token);
  return { key, host: new Socket(port, `/ws/${key}`, token, () => {}) };
}

/** @param {UpcardTable} table @param {number} end from when to hurry */
async function playSlowly(table, end) {
  const until = table.sight.round + ROUNDS;
  while (table.sight.round < until) {
    if (performance.now() < end) await sleep(thinkingTime(THINKING_MS));
    await table.move();
  }
}
