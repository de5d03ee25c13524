import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answered,
  asked,
  chose,
  measured,
  saw,
  timed,
} from "../../../../client/learn/progress/changes.js";
import {
  answersOf,
  choiceOf,
  dateOf,
  dayOf,
  daysOf,
} from "../../../../client/learn/progress/reading.js";
import { EMPTY, isSame, MOST, merge } from "../../../../client/learn/progress/record.js";
import { salvage } from "../../../../client/learn/progress/salvage.js";

const DAY = 86_400_000;
const NOW = Date.parse("2026-12-30T12:00:00Z");

/** Gives whole numbers below a bound. */
function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** With few stamps, so that they tie. At a `size` of 1, two together pass every bound. */
function anyRecord(random, size) {
  const some = (most, name, value) =>
    Object.fromEntries(
      Array.from({ length: Math.ceil(most * size * (0.5 + random(20) / 10)) }, () => [
        name(random(Math.ceil(2 * most * size) + 1)),
        value(),
      ]),
    );
  const answer = () => [random(30), random(2), random(2)];
  const day = () => ({
    devices: some(MOST.devices, String, () => [random(9), random(9)]),
    figures: { [["cost", "pace"][random(2)]]: [random(3), random(3)] },
  });
  return salvage({
    answers: some(
      MOST.items,
      (n) => `item ${n}`,
      () => Array.from({ length: 1 + random(8) }, answer),
    ),
    days: some(MOST.days, (n) => dateOf(NOW + n * DAY), day),
    bests: some(MOST.bests, String, () => random(9)),
    choices: some(MOST.choices, String, () => [random(3), String(random(3))]),
    lessons: Object.keys(some(MOST.lessons, String, () => 0)),
  });
}

const answer = (record, item, right, now) => merge(record, answered(record, item, right, now));
const ask = (record, device, seconds, now) => merge(record, asked(record, device, seconds, now));

for (const [size, runs] of [
  [0.01, 150],
  [1, 5],
]) {
  test(`merging is commutative, associative and idempotent, at ${size} of the bounds`, () => {
    const random = seeded(27);
    for (let run = 0; run < runs; run++) {
      const [a, b, c] = [0, 1, 2].map(() => anyRecord(random, size));
      const all = merge(merge(a, b), c);
      assert.ok(isSame(merge(a, b), merge(b, a)));
      assert.ok(isSame(all, merge(a, merge(b, c))));
      assert.ok(isSame(merge(a, a), a));
      assert.ok(isSame(merge(all, b), all));
      if (size < 1) continue;
      assert.equal(Object.keys(all.answers).length, MOST.items);
      assert.equal(Object.keys(all.days).length, MOST.days);
    }
  });
}

test("devices that meet now and then lose no answer, question, best or lesson", () => {
  const random = seeded(5);
  const devices = [EMPTY, EMPTY, EMPTY];
  const expected = { answers: {}, questions: {}, best: Infinity, lessons: new Set() };
  for (let step = 0; step < 600; step++) {
    const [one, other, now] = [random(3), random(3), NOW + step * 600_000];
    const [item, right, best] = [`item ${random(60)}`, random(2) === 1, 20 + random(500)];
    let record = ask(answer(devices[one], item, right, now), `d${one}`, 3, now);
    record = merge(merge(record, timed("deck", best)), saw(item));
    devices[one] = random(20) ? record : merge(record, devices[other]);
    expected.answers[item] = [...(expected.answers[item] ?? []), { at: now, right }].slice(-8);
    expected.questions[dateOf(now)] = (expected.questions[dateOf(now)] ?? 0) + 1;
    expected.best = Math.min(expected.best, best);
    expected.lessons.add(item);
  }
  const [all, later] = [devices.reduce(merge), NOW + 9 * DAY];
  assert.deepEqual(answersOf(all, later), expected.answers);
  assert.deepEqual(
    daysOf(all, later),
    Object.entries(expected.questions).map(([date, n]) => ({ date, seconds: 3 * n, questions: n })),
  );
  assert.deepEqual([all.bests.deck, new Set(all.lessons)], [expected.best, expected.lessons]);
});

test("what was done last counts, on a clock that is years behind", () => {
  const then = Date.parse("2001-01-01");
  let record = merge(EMPTY, chose(EMPTY, "level", 3, NOW));
  for (let count = 0; count < 8; count++) record = answer(record, "16", true, NOW);
  record = merge(answer(record, "16", false, then), chose(record, "level", 2, then));
  assert.deepEqual(answersOf(record, then)[16].at(-1), { at: then, right: false });
  assert.equal(record.choices.level[1], "2");
});

test("once a clock that was years ahead is put right, its answers are due and its days unseen", () => {
  const then = NOW + 3650 * DAY;
  let record = ask(answer(EMPTY, "16", true, then), "d", 5, then);
  assert.deepEqual(answersOf(record, NOW)[16], [{ at: NOW - DAY, right: true }]);
  assert.deepEqual(daysOf(record, NOW), []);
  record = answer(record, "16", false, NOW);
  assert.deepEqual(answersOf(record, NOW + 5000)[16].at(-1), { at: NOW, right: false });
});

test("a day is the learner's own, and none is lost on a flight west", () => {
  const inZone = (zone, record, now) => {
    process.env.TZ = zone;
    return ask(record, "d", 5, now);
  };
  let record = inZone("Pacific/Auckland", EMPTY, NOW);
  record = inZone("America/Los_Angeles", record, NOW + DAY / 2);
  const dates = daysOf(record, NOW + DAY / 2).map(({ date, questions }) => [date, questions]);
  assert.deepEqual(dates, [
    ["2026-12-30", 1],
    ["2026-12-31", 1],
  ]);
});

test("a day's last figure stands, also within one second", () => {
  let record = merge(EMPTY, measured(EMPTY, "cost", 2.5, NOW));
  record = merge(record, measured(record, "cost", 1.23456, NOW));
  assert.equal(dayOf(record, dateOf(NOW)).cost, 1.235);
});

test("damage costs only the entries that it touches", () => {
  const found = {
    answers: { 16: [[5, 1, 0], [6, 2, 0], null], 17: "x", "<b>": [[5, 1, 0]] },
    days: { "2026-12-30": { devices: { d: [5, 1], e: [-1, 1] }, figures: 7 }, today: {} },
    bests: { deck: 30, slow: "30" },
    choices: { level: [1, "2"], rules: [1, "{"] },
    lessons: ["hard", 7],
  };
  assert.deepEqual(salvage(found), {
    version: 1,
    answers: { 16: [[5, 1, 0]] },
    days: { "2026-12-30": { devices: { d: [5, 1] }, figures: {} } },
    bests: { deck: 30 },
    choices: { level: [1, "2"] },
    lessons: ["hard"],
  });
});

test("a choice of the wrong shape gives way to the usual one", () => {
  const usual = { preset: "vegas", rules: {} };
  const read = (value) => choiceOf(chose(EMPTY, "rules", value, NOW), "rules", usual);
  const mine = { preset: "classic", rules: { decks: 2 } };
  assert.deepEqual(read(mine), mine);
  for (const value of [null, "vegas", { preset: "vegas" }, { preset: 7, rules: {} }]) {
    assert.equal(read(value), usual);
  }
});
