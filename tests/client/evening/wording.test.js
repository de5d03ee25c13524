import assert from "node:assert/strict";
import { test } from "node:test";
import "../english.js";
import { asText, headline, inLines, margin, myPlace } from "../../../client/evening/wording.js";
import { ordinal } from "../../../client/shared/words.js";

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
  teams: [],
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

test("an even night, and one without chips, are told in a player's words", () => {
  const result = evening(1, 2);
  assert.equal(myPlace(result, "Bob"), "You came 2nd of 2, breaking even");
  result.standings[1].gain = null;
  assert.equal(myPlace(result, "Bob"), "You came 2nd of 2, winning 3 hands and losing 1");
  const margins = [3, 1, 0].map((wins) => margin({ gain: null, score: { ...score, wins } }));
  assert.deepEqual(margins, ["2 hands ahead", "even", "1 hand behind"]);
});

test("the picture breaks a long name between its words", () => {
  assert.deepEqual(inLines("Jo de la Fuente"), ["Jo de", "la Fuente"]);
  assert.deepEqual(inLines("Alexandra-Marie"), ["Alexandra-", "Marie"]);
  assert.deepEqual(["Mary Ann", "Konstantinova"].flatMap(inLines), ["Mary Ann", "Konstantinova"]);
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
    "Den: Ann wins\nEvening 2 · 4 rounds · 14 Mar 2025\n\n1. Ann won 3, lost 1\n2. Bob won 3, lost 1\n\n" +
      "Longest streak: Ann and Bob, 3 wins in a row",
  );
});

test("a knock-out's places say what they go by, and the teams follow", () => {
  const result = { ...evening(1, 2, 3, 4), format: "knockout" };
  const reached = [
    [2, 1250],
    [2, 0],
    [1, null],
    [0, null],
  ];
  for (const [index, [stage, chips]] of reached.entries())
    Object.assign(result.standings[index], { stage, chips });
  result.teams = [
    { team: 1, place: 1, name: "Owls", members: 3, mean_place: 7 / 3 },
    { team: 0, place: 2, name: "Cats", members: 1, mean_place: 3 },
    { team: 2, place: null, name: "Bats", members: 0, mean_place: null },
  ];
  const [, places, why, best, teams] = plain(asText(result, "Den")).split("\n\n");
  assert.deepEqual(places.split("\n"), [
    "1. Ann Final, 1,250 chips",
    "2. Bob Final, 0 chips",
    "3. Cy Stage 1, −1,000",
    "4. Di Came late, −2,000",
  ]);
  assert.match(why, /^Finalists are placed by their chips/);
  assert.equal(best, "Best team: Owls");
  assert.equal(teams, "1. Owls, average place 2.33\n2. Cats, average place 3");
  assert.deepEqual(
    ["Bob", "Cy", "Di"].map((me) => myPlace(result, me)),
    [
      "You came 2nd of 4, with 0 in the final",
      "You came 3rd of 4, and reached stage 1",
      "You joined after the start, and came 4th of 4",
    ],
  );
});
