import assert from "node:assert/strict";
import { test } from "node:test";
import { asText, headline, myPlace, ordinal } from "../../../client/evening/wording.js";

const person = (name) => ({ id: name, name });
const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"];
const score = { wins: 3, pushes: 0, losses: 1 };
const evening = (...places) => ({
  number: 2,
  rounds: 4,
  ended_at: new Date(2025, 2, 14, 22).getTime() / 1000,
  standings: places.map((place, index) => ({
    place,
    player: person(NAMES[index]),
    gain: 2000 - 1000 * place,
    score,
  })),
  awards: [],
});
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

test("the headline names who won, however many did", () => {
  assert.equal(plain(headline(evening(1, 2))), "Ann wins");
  assert.equal(plain(headline(evening(1, 1, 3))), "Ann and Bob share the win");
  assert.equal(headline(evening(1, 1, 1, 1, 5)), "4 players share the win");
  assert.equal(headline(evening(1, 1)), "Everyone ties");
  assert.equal(plain(headline(evening(1))), "Ann played alone");
});

test("my place", () => {
  assert.equal(myPlace(evening(1, 1, 3), "Bob"), "You came joint 1st of 3, with +1,000");
  assert.equal(myPlace(evening(1, 1, 3), "Cy"), "You came 3rd of 3, with −1,000");
  assert.equal(myPlace(evening(1, 2), "Ed"), "");
  assert.deepEqual([2, 11, 13, 22].map(ordinal), ["2nd", "11th", "13th", "22nd"]);
});

test("the text to share, in a game without chips", () => {
  const result = evening(1, 2);
  for (const each of result.standings) each.gain = null;
  result.awards = [
    { kind: "longest_streak", players: [person("Ann"), person("Bob")], amount: 3 },
    { kind: "of_a_newer_server", players: [person("Ann")], amount: 1 },
  ];
  assert.equal(
    plain(asText(result, "Den")),
    "Den: Ann wins\nEvening 2 · 4 rounds · 14 Mar 2025\n\n1. Ann 3W 0P 1L\n2. Bob 3W 0P 1L\n\n" +
      "Longest streak: Ann and Bob, 3 wins in a row",
  );
});
