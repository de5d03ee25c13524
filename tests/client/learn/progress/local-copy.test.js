import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { saw } from "../../../../client/learn/progress/changes.js";
import { LocalCopy } from "../../../../client/learn/progress/local-copy.js";
import { forget, remember } from "../../../../client/shared/memory.js";

beforeEach(() => {
  globalThis.localStorage = Object.create({
    removeItem(name) {
      delete this[name];
    },
  });
});

async function tab(player, ...lessons) {
  const copy = new LocalCopy(() => {});
  copy.reread();
  if (player !== undefined) copy.belongTo(player);
  for (const lesson of lessons) copy.add(saw(lesson));
  // By then it has been written.
  await null;
  return copy;
}

const lessonsIn = (copy) => copy.kept.record.lessons;

test("progress made with no name joins the name", async () => {
  await tab(null, "hard");
  assert.deepEqual(lessonsIn(await tab("ann", "soft")), ["hard", "soft"]);
});

test("another player sees none of it, and what the server never got waits", async () => {
  await tab("ann", "hard");
  remember("claimed", "bo");
  assert.deepEqual(lessonsIn(await tab()), []);
  assert.deepEqual(lessonsIn(await tab(null, "pairs")), ["pairs"]);
  assert.deepEqual(lessonsIn(await tab("ann")), ["hard", "pairs"]);
});

test("what the server has leaves the browser with its player", async () => {
  const copy = await tab("ann", "hard");
  copy.addStored(copy.kept.record);
  await null;
  await tab(null);
  assert.doesNotMatch(JSON.stringify(localStorage), /hard|ann/);
});

test("two tabs that write at the same moment keep both changes", async () => {
  const [one, other] = [await tab(), await tab()];
  one.add(saw("hard"));
  other.add(saw("soft"));
  await null;
  one.reread();
  await null;
  assert.deepEqual(lessonsIn(await tab()), ["hard", "soft"]);
});

test("an open tab does not bring back what was forgotten", async () => {
  const copy = await tab(null, "hard");
  forget("progress");
  copy.reread();
  copy.add(saw("soft"));
  await null;
  assert.deepEqual(lessonsIn(await tab()), ["soft"]);
});

test("a newer page's record is left alone", async () => {
  const newer = JSON.stringify({ player: "ann", record: { version: 2 } });
  localStorage["upcard.progress"] = newer;
  const copy = await tab("bo", "hard");
  assert.deepEqual([copy.isOutdated, lessonsIn(copy)], [true, ["hard"]]);
  assert.deepEqual({ ...localStorage }, { "upcard.progress": newer });
});

test("damaged storage stops nothing", async () => {
  for (const text of ['{"player":', "7", "[null]", '{"player":"ann","device":7,"record":"x"}']) {
    for (const name of ["progress", "progressAside"]) localStorage[`upcard.${name}`] = text;
    assert.deepEqual(lessonsIn(await tab("bo", "hard")), ["hard"]);
  }
});
