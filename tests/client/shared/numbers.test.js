import assert from "node:assert/strict";
import { test } from "node:test";
import { wholeNumber } from "../../../client/shared/numbers.js";

test("a whole number is read however it is grouped, in any script", () => {
  const typed = {
    25: [" 25 ", "025", "25.0", "25,00", "٢٥", "۲۵", "२५", "２５", "𝟚𝟝", "\u200f25"],
    1000: ["1000", "1.000", "1,000", "1 000", "1\u202f000", "1'000", "1’000", "١٬٠٠٠", "1.000,00"],
    100000: ["1,00,000", "100.000"],
    1234567: ["1.234.567", "1,234,567.00"],
  };
  for (const [number, texts] of Object.entries(typed)) {
    for (const text of texts) assert.equal(wholeNumber(text), Number(number), text);
  }
});

test("a fraction, and whatever could be meant in two ways, is not guessed at", () => {
  const texts = ["", "ten", "-5", "7.5", "7,50", "0.500", "1.0000", "1,000.000", "1.00.0", "1e3"];
  for (const text of [...texts, "1.000.00", "1234.567", "2 5"]) {
    assert.equal(wholeNumber(text), null, text);
  }
});
