import assert from "node:assert/strict";
import { test } from "node:test";
import { ranking } from "../../../client/evening/ranking.js";

const player = (name, place, gain) => ({ player: { id: name, name }, place, gain });

test("the standings are in the order of the server's places, whatever the gains", () => {
  const seats = [player("Bot", null, 90), player("Cy", 3, 50), player("Ann", 1, -5)];
  const rows = ranking({ seats, former: [player("Bob", 1, -5)] });
  assert.deepEqual(
    rows.map(({ player, place }) => `${place ?? "-"} ${player.name}`),
    ["1 Ann", "1 Bob", "3 Cy", "- Bot"],
  );
});
