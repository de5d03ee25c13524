import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../../../client/fairness/sha256.js";

test("the page's SHA-256 agrees with Node's across block boundaries", () => {
  for (const length of [0, 1, 32, 40, 55, 56, 63, 64, 65, 119, 120, 256]) {
    const message = Buffer.from(Array.from({ length }, (_, index) => index));
    const expected = createHash("sha256").update(message).digest("hex");
    assert.equal(sha256(message.toString("hex")), expected, `${length} bytes`);
  }
});
