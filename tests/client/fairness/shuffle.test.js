import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shoeKey, shoeOrder, shuffled } from "../../../client/fairness/shuffle.js";

test("the page's shuffle agrees with the documented vectors", () => {
  const page = readFileSync(new URL("../../../docs/fairness.md", import.meta.url), "utf8");
  const vectors = JSON.parse(page.split("```json")[1].split("```")[0]);
  assert.ok(vectors.length);
  for (const vector of vectors) {
    const key = shoeKey(vector.seed, vector.contributions);
    const order = shoeOrder(key, vector.decks);
    assert.equal(key, vector.key);
    assert.equal(order.slice(0, 10).join(" "), vector.first);
    assert.equal(order.slice(-4).join(" "), vector.last);
    assert.equal(shuffled(order.slice(0, 10), key, 1).join(" "), vector.reshuffled);
  }
});
