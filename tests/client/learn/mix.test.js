import assert from "node:assert/strict";
import { test } from "node:test";
import { Mix } from "../../../client/learn/mix.js";

const drill = (name, due, isOpen = true) => ({ name, due: () => due, isOpen: () => isOpen });

/** The drill of each five-second question in ten minutes. */
function tenMinutes(drills) {
  const mix = new Mix(drills);
  return Array.from({ length: 120 }, () => {
    const { name } = mix.next();
    mix.spend(5);
    return name;
  });
}

test("time is shared by what is due, in turns, and the first drill begins", () => {
  const asked = tenMinutes([drill("chart", 0.25), drill("count", 0.75)]);
  assert.equal(asked[0], "chart");
  assert.ok(Math.abs(asked.filter((name) => name === "count").length - 90) <= 9);
  assert.ok(asked.filter((name, at) => at && name !== asked[at - 1]).length < 10);
});

test("a drill that is not open, or has nothing due, is never asked", () => {
  const asked = tenMinutes([drill("chart", 0.25), drill("later", 1, false), drill("done", 0)]);
  assert.deepEqual(new Set(asked), new Set(["chart"]));
});

test("a turn ends early once nothing is due", () => {
  let due = 1;
  const mix = new Mix([{ ...drill("deck"), due: () => due }, drill("chart", 0.25)]);
  assert.equal(mix.next().name, "deck");
  due = 0;
  assert.equal(mix.next().name, "chart");
});
