import assert from "node:assert/strict";
import { test } from "node:test";
import { lanes } from "../../../client/tv/line.js";

/** Named by their stacks, of which the first `places` are through. */
const race = (stacks, places, contending) =>
  stacks.map((chips, at) => ({
    player: { id: chips },
    chips,
    hands: [],
    contending,
    race: { through: at < places, stack: chips },
  }));
const falling = (length, from) => Array.from({ length }, (_, at) => from - at);

function shown(seats, stage, rest = {}, outlook = undefined) {
  const evening = { stage: { number: 2, of: 6, ...stage } };
  return lanes(
    { phase: "waiting", seats: seats.toReversed(), former: [], evening, ...rest },
    outlook,
  );
}
const stacks = (all) =>
  all.map(({ rows }) => rows.map((row) => row.map(({ chips }) => chips).join(" ")));

test("of two hundred, those nearest to each line are shown", () => {
  const seats = [...race(falling(100, 900), 49, true), ...race(falling(100, 2000), 1, false)];
  const both = shown(seats, { through: 50 });
  assert.deepEqual(stacks(both), [
    ["854 853 852", "851 850 849"],
    ["2000", "1999"],
  ]);
  assert.deepEqual(
    both.map(({ places }) => places),
    [49, 1],
  );
});

test("while all are level there is no line, and both rows are full", () => {
  const [lane] = shown(race(Array(30).fill(1000), 30, true), { through: 15 });
  assert.deepEqual([lane.isLevel, lane.rows.map((row) => row.length)], [true, [4, 4]]);
});

test("nobody comes back from nothing, and that place stays with the contenders", () => {
  const seats = [...race(falling(8, 900), 4, true), ...race([0, 0], 0, false)];
  const both = shown(seats, { through: 4 });
  assert.deepEqual([both[0].places, stacks(both)[1]], [4, ["", "0"]]);
});

test("a bet on the felt moves nobody, and whoever has left keeps their place", () => {
  const [first, left, last] = race([900, 800, 700], 1, true);
  const seats = [{ ...first, chips: 0, hands: [{ bet: 900 }] }, last];
  const former = [{ ...left, hands: undefined }];
  assert.deepEqual(stacks(shown(seats, { through: 2 }, { phase: "playing", former })), [
    ["0", "800 700"],
  ]);
});

test("the final has only the finalists, in one row", () => {
  const seats = [...race([900, 800, 700], 1, true), { chips: 5000, contending: false, race: null }];
  assert.deepEqual(stacks(shown(seats, { number: 6, through: 1 })), [["900 800 700"]]);
});

const naming = (...cases) => ({
  cases: cases.map((ids) => ({ players: ids.map((id) => ({ id })) })),
});

test("those whom the outlook names are in sight, and the rest are counted", () => {
  const seats = [...race(falling(20, 900), 9, true), ...race(falling(9, 2000), 1, false)];
  const both = shown(seats, { through: 10 }, {}, naming([900, 1992], [881, 882, 883, 884, 1995]));
  assert.deepEqual(stacks(both), [
    ["900 894 893 892", "884 883 882 881"],
    ["2000", "1995 1992"],
  ]);
  assert.deepEqual(
    both.map(({ more }) => more),
    [
      [5, 7],
      [0, 6],
    ],
  );
});

test("a last round called early shows the leaders by gain, and a long shot who may win", () => {
  const seats = race(falling(12, 900), 0, true).map((one) => ({ ...one, gain: -one.chips }));
  const all = shown(seats, { through: 1 }, {}, naming([889], [900]));
  assert.deepEqual(stacks(all), [["889 890 891 892", "893 894 895 900"]]);
  assert.deepEqual(all[0].more, [0, 4]);
});
