import { find } from "../../shared/dom.js";
import { gain } from "../../shared/words.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { wasAwaySince } from "./absence.js";
import { countOf } from "./cards.js";
import { askCount } from "./count-field.js";
import { formAt, lengthAt, levelAfter, msFor } from "./level.js";
import { judgeWrongCount } from "./marking.js";
import { dealRun } from "./runs.js";
import { flash, showBack, turnByHand } from "./showing.js";
import { keepLevel, knowsTheTags, myLevel, noteSpeed, teachTheTags } from "./standing.js";

/** A beginner meets this many hands before Today brings in counting. */
const HANDS_FIRST = 30;

/** @param {import("./level.js").Level} level */
const describe = (level) => say("running-level", { form: formAt(level), pace: level.pace });

/** Enter takes the primary choice. @template Value @param {Stage} stage @param {Choice<Value>[]} choices */
function goOn(stage, choices) {
  const chosen = stage.choose(choices);
  find("#moves .primary").focus({ preventScroll: true });
  return chosen;
}

/** Cards flash by, and I give their count. @param {import("../strategy/types.js").Course} course @returns {Drill} */
export const runningDrill = ({ counting: { tags } }) => ({
  name: "count",
  title: () => say("running-title"),
  note: () => (myLevel().runs ? describe(myLevel()) : say("running-note")),
  isOpen: () => knowsTheTags() || Object.keys(progress.answers()).length >= HANDS_FIRST,
  due: () => 0.4,

  async ask(stage) {
    await teachTheTags(stage);
    const level = myLevel();
    const views = dealRun(formAt(level), lengthAt(level), Math.random);
    const cards = views.flat(2);
    showBack(stage);
    stage.pose(describe(level), say("running-spoken"));
    const isTimed = await goOn(stage, [
      { value: false, label: say("running-by-hand") },
      { value: true, label: say("running-start"), primary: true },
    ]);

    stage.pose(say("quiz-start"));
    const started = performance.now();
    const ms = await (isTimed
      ? flash(stage, views, (view) => msFor(view, level))
      : turnByHand(stage, views));
    showBack(stage);
    if (ms === undefined) {
      stage.pose(say("running-broken-off"));
      return goOn(stage, [{ value: undefined, label: say("running-again"), primary: true }]);
    }

    const answer = await askCount(stage, say("quiz-field"));
    const right = answer === countOf(cards, tags);
    const excused = !right && wasAwaySince(started);
    // A run at my own speed says nothing of the pace that I can follow.
    if (!isTimed) keepLevel({ ...level, rights: level.rights + +right });
    else if (!excused) keepLevel(levelAfter(level, right));
    if (!right) return judgeWrongCount(stage, cards, answer, tags, excused);
    noteSpeed(cards.length, ms);
    await stage.judge({ right, headline: say("count-right", { count: gain(answer) }) });
  },
});
