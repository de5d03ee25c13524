import assert from "node:assert/strict";
import { test } from "node:test";
import "../english.js";
import { accuracyByDay, hintInBrief, reviewInBrief, tally } from "../../../client/coach/advice.js";

const best = { action: "hit", best: "hit", cost: 0, grade: "best", caveat: null };
const byChart = { ...best, action: "stand", cost: 0.01, grade: "chart" };
const mistake = { ...best, action: "double", cost: 0.4, grade: "mistake" };
const ungraded = { ...best, grade: null, caveat: "busy" };

test("a round is called best play only if every decision was graded best", () => {
  const said = (...decisions) => reviewInBrief(decisions).join(": ");
  assert.equal(said(best, best), "Best play: you chose right throughout.");
  assert.equal(said(ungraded), "Not graded: the server was busy.");
  assert.equal(
    said({ ...ungraded, caveat: "short_shoe" }),
    "Not graded: the shoe was running out.",
  );
  assert.equal(said(best, ungraded), "Partly graded: no mistake in 1 of 2 decisions.");
  assert.equal(said(mistake, ungraded), "1 mistake: hit was better than double. 1 of 2 graded.");
});

test("accuracy is a share of the graded decisions, and the chart's move is right", () => {
  const today = () => accuracyByDay()[0].slice(1);
  tally("round 1", [ungraded]);
  assert.deepEqual(today(), ["0 of 1", "–"]);
  tally("round 2", [best, byChart, best, mistake]);
  assert.deepEqual(today(), ["4 of 5", "75%"]);
});

test("a hint at the end of a shoe says that it is an estimate, and why", () => {
  const hint = { best: "hit", ev: { hit: 0.1, stand: 0 }, chart: null, caveat: "short_shoe" };
  assert.deepEqual(hintInBrief(hint), ["Hit", "an estimate, as the shoe is short."]);
});
