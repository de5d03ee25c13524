import assert from "node:assert/strict";
import { test } from "node:test";
import { initials } from "../../../../client/table/party/initials.js";

test("a face has two initials, or else the first two letters", () => {
  const names = ["Grandpa Joe", "hannah", "X", "Zoë", "👩‍🚀 Ann", "李明"];
  assert.deepEqual(initials(names), ["GJ", "Ha", "X", "Zo", "👩‍🚀A", "李明"]);
});

test("names that begin alike are told apart", () => {
  assert.deepEqual(initials(["Chloé", "Christopher", "Sam", "Sam (2)"]), ["Ch", "Cr", "Sa", "S2"]);
  assert.deepEqual(initials(["Jo Adams", "Jamal"]), ["JA", "Jm"]);
});

test("nobody loses their own letters to another's second choice", () => {
  assert.deepEqual(initials(["Chloé", "Chris", "Craig"]), ["Ch", "Ci", "Cr"]);
});

test("thirty names with too few letters between them still differ", () => {
  const names = Array.from({ length: 30 }, (_, index) => `A${"a".repeat(index + 1)}`);
  assert.equal(new Set(initials(names)).size, 30);
});
