// The drills of a course. Those of the chart and its deviations are made here.

import { say } from "../words/say.js";
import { countingDrills } from "./counting/drills.js";
import { progress } from "./progress/progress.js";
import { askHand, judgeHand } from "./screens/hand.js";
import { teachOnce } from "./screens/lessons.js";
import { nextMistake } from "./table-mistakes.js";

/** @import { Question } from "./strategy/types.js" */

/** @param {Stage} stage @param {Study} study @param {Question} question @param {string} answer
 * @param {Study} [mine] whose figure is kept, where the question is under another table's rules */
function mark(stage, study, question, answer, mine = study) {
  const judgement = study.trainer.judge(question, answer);
  progress.answer(question.item.name, judgement.right);
  const { cost, steps } = mine.takeStock();
  // Whoever has tested out of a step needs no lesson, under other rules either.
  for (const { name, done } of steps) if (done && !progress.hasSeen(name)) progress.noteSeen(name);
  if (!question.item.count) progress.noteFigure("cost", Math.round(cost * 100) / 100);
  return judgeHand(stage, question, answer, judgement);
}

/** @param {Stage} stage @param {Study} study @param {Question} question */
export async function askAndMark(stage, study, question) {
  await mark(stage, study, question, await askHand(stage, study.course, question));
}

/** @param {Study} study @returns {Drill} */
function strategy(study) {
  return {
    name: "strategy",
    title: () => say("learn-strategy"),
    note() {
      const { learnt, total } = study.standing;
      return say("learn-hands-learnt", { learnt, total });
    },
    isOpen: () => true,
    due: () => (nextMistake() || study.standing.due ? 1 : 0.25),
    async ask(stage) {
      const mistake = nextMistake();
      if (mistake) {
        const { study: theirs, question, done } = mistake;
        const answer = await askHand(stage, theirs.course, question, theirs.game);
        done();
        return void (await mark(stage, theirs, question, answer, study));
      }
      const question = study.trainer.next(progress.answers(), Date.now());
      if (question.step) await teachOnce(stage, question.step);
      await askAndMark(stage, study, question);
    },
  };
}

/** @param {Study} study @returns {Drill} */
function deviations(study) {
  return {
    name: "deviations",
    title: () => say("learn-deviations"),
    note() {
      const { open, learnt, total } = study.standing.deviations;
      return open ? say("learn-plays-learnt", { learnt, total }) : say("learn-deviations-later");
    },
    isOpen: () => study.standing.deviations.open,
    due: () => (study.standing.deviations.due ? 0.6 : 0.15),
    async ask(stage) {
      await teachOnce(stage, "deviations");
      await askAndMark(stage, study, study.trainer.nextDeviation(progress.answers(), Date.now()));
    },
  };
}

/** In the order in which they are learnt. @param {Study} study @returns {Drill[]} */
export const drillsOf = (study) => [
  strategy(study),
  ...countingDrills(study.course),
  ...(study.standing.deviations.total ? [deviations(study)] : []),
];
