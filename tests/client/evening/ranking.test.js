import assert from "node:assert/strict";
import { test } from "node:test";
import { ranking } from "../../../client/evening/ranking.js";

const player = (name, gain, wins = 1, losses = 0, more = {}) => ({
  player: { id: name, name },
  gain,
  score: { wins, pushes: 0, losses },
  ...more,
});
const places = (seats, former = []) =>
  ranking({ seats, former })
    .map(({ player, place }) => `${place ?? "-"} ${player.name}`)
    .join(", ");

test("equals share a place, and those who left keep theirs", () => {
  assert.equal(
    places([player("Cy", -5), player("Ann", 20)], [player("Bob", 20)]),
    "1 Ann, 1 Bob, 3 Cy",
  );
});

test("without chips, wins less losses count", () => {
  assert.equal(places([player("Ann", null, 5, 5), player("Bob", null, 2, 1)]), "1 Bob, 2 Ann");
});

test("bots and newcomers take no place", () => {
  const seats = [
    player("Bot", 90, 1, 0, { bot: "basic" }),
    player("New", 0, 0),
    player("Ann", -10),
  ];
  assert.equal(places(seats), "1 Ann, - Bot, - New");
});
