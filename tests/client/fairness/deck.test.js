import assert from "node:assert/strict";
import { test } from "node:test";
import "../english.js";
import { describeDeck, USUAL_DECK } from "../../../client/fairness/deck.js";

const words = (deck) => describeDeck({ deck }).replaceAll("\ufe0e", "");

test("only a deck that is not the usual one is described", () => {
  assert.equal(describeDeck(undefined), "");
  assert.equal(words(USUAL_DECK), "");
  assert.equal(
    words([...USUAL_DECK.slice(1), "SA"]),
    "A deck has 52 cards, without 2♥, and with extra A♠.",
  );
});
