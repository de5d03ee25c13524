// The load generator: `node main.js CLIENT_MODULE SHAPE`. Each line of its input is an order,
// `[name, ...arguments]` in JSON, and is answered by one line. Any failed check ends the process.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { pace, saturate } from "./paces.js";
import { comeAndGo } from "./parties.js";
import { Socket } from "./socket.js";
import { Table } from "./table.js";

const OPENING_AT_ONCE = 20;
const MOVES_A_ROUND = 13;

/** @type {typeof Table} */
const Client = (await import(pathToFileURL(process.argv[2]).href)).default;
/** @type {import("./table.js").Shape} */
const shape = JSON.parse(process.argv[3]);
/** @type {Table[]} */
const tables = [];

/** @param {(table: Table) => Promise<void>} work */
async function atEveryTable(work) {
  await Promise.all(tables.map(work));
}

/** @type {Record<string, (...numbers: number[]) => Promise<object | void>>} */
const orders = {
  /** Up to `total` tables. */
  async open(total) {
    // Between rounds no clock runs, however long this takes.
    await atEveryTable((table) => table.play(table.sight.turn ? 1 : 0));
    const openOneByOne = async () => {
      while (tables.length < total) {
        const table = new Client(shape);
        tables.push(table);
        await table.open();
      }
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openOneByOne));
  },
  play: (rounds) => atEveryTable((table) => table.play(rounds)),
  /** Leaves each table at another point of its round. */
  scatter: () =>
    atEveryTable(async (table) => {
      for (let moves = Math.random() * MOVES_A_ROUND; moves >= 1; moves--) await table.move();
      await table.rest();
    }),
  rest: () => atEveryTable((table) => table.rest()),
  saturate: (seconds) => saturate(tables, seconds),
  pace: (seconds, rate) => pace(tables, seconds, rate),
  comeAndGo: async (count, seconds) => ({ parties: await comeAndGo(shape, count, seconds) }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...numbers] = JSON.parse(line);
  Socket.bytesRead = Table.moves = Table.rounds = 0;
  const report = await orders[name](...numbers);
  const { moves, rounds } = Table;
  console.log(JSON.stringify({ moves, rounds, bytes: Socket.bytesRead, ...report }));
}
process.exit();
