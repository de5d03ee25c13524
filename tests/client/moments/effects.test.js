import assert from "node:assert/strict";
import { test } from "node:test";
import "../english.js";
import { marksFor, soundsFor } from "../../../client/moments/effects.js";

const of = (seat, kind, count) => ({
  kind,
  seat,
  count,
  player: { id: `p${seat}`, name: `P${seat}` },
});
const everyone = (kind, count) => Array.from({ length: 30 }, (_, seat) => of(seat, kind, count));
const marks = (...given) =>
  marksFor(...given).map(({ size, title, detail }) =>
    `${size} ${title} ${detail}`.replace(/[\u2068\u2069]/g, ""),
  );

const TV = { big: true, party: true };
const GUEST = { big: false, party: true, own: "p0", me: "p0" };
const PLAYER = { ...GUEST, party: false };
const DEALER_BUSTS = [{ kind: "card" }, { kind: "dealer_bust", count: 24 }];

test("thirty hands at once are three sounds on the TV", () => {
  const all = ["card", "bet", "payout", "bust", "blackjack"].flatMap((kind) => everyone(kind));
  assert.deepEqual(soundsFor(all, TV), [
    ["cards", 1],
    ["payout", 1],
    ["blackjack", 1],
  ]);
  assert.deepEqual(soundsFor(everyone("bust"), TV), []);
});

test("a phone at a party sounds only its own hand", () => {
  const others = ["card", "bet", "payout", "blackjack"].flatMap((kind) => everyone(kind).slice(1));
  assert.deepEqual(soundsFor([...others, ...DEALER_BUSTS], GUEST), []);
  assert.deepEqual(soundsFor([...others, of(0, "card"), of(0, "bust")], GUEST), [
    ["card", 1],
    ["bust", 1],
  ]);
});

test("at an ordinary table, others' cards are faint and their fortunes silent", () => {
  assert.deepEqual(soundsFor([of(1, "card"), of(1, "bust")], PLAYER), [["card", 0.3]]);
});

test("a mark is as large as it is rare, and smaller for another's hand", () => {
  const mine = [of(0, "streak", 3), of(0, "blackjack"), of(0, "long_21", 6), ...DEALER_BUSTS];
  assert.deepEqual(marks(mine, PLAYER), [
    "3 Six-card 21! You",
    "2 Blackjack! You",
    "2 Dealer busts! with 24",
    "1 3 wins in a row You",
  ]);
  assert.deepEqual(marks([of(1, "blackjack"), of(1, "bust")], PLAYER), ["1 Blackjack! P1"]);
  assert.deepEqual(marks([of(0, "blackjack")], { ...PLAYER, me: "a fan" }), ["2 Blackjack! P0"]);
});

test("two names share a banner only where they fit", () => {
  const pair = [of(1, "blackjack"), of(2, "blackjack")];
  assert.deepEqual(marks(pair, TV), ["2 2 blackjacks! P1 and P2"]);
  pair[1].player.name = "Bartholomew-Maximilian";
  assert.deepEqual(marks(pair, TV), ["2 2 blackjacks! P1 and 1 other"]);
});

test("the TV alone calls the last round", () => {
  const called = [{ kind: "last_round" }];
  assert.deepEqual(marks(called, TV), ["3 Last round! Make it count"]);
  assert.deepEqual([...marks(called, PLAYER), ...soundsFor(called, PLAYER)], []);
});

test("a party shares one mark, and keeps the common ones off others' phones", () => {
  assert.deepEqual(marks(everyone("blackjack"), TV), ["3 30 blackjacks! P0 and 29 others"]);
  assert.deepEqual(marks(everyone("blackjack"), GUEST), ["2 Blackjack! You"]);
  assert.deepEqual(marks(everyone("streak", 4), TV), []);
  const others = [of(1, "blackjack"), of(1, "streak", 5), of(2, "streak", 6), of(3, "lead")];
  assert.deepEqual(marks(others, GUEST), ["1 New leader P3"]);
  assert.deepEqual(marks(others.slice(1), TV), ["2 New leader P3", "3 6 wins in a row P2"]);
});
