// The server's course for some rules. The last few are kept in the browser.

import { api } from "../shared/api.js";
import { recall, remember } from "../shared/memory.js";
import { progress } from "./progress/progress.js";
import { Trainer } from "./strategy/trainer.js";

/** @import { Course } from "./strategy/types.js" */

/** @type {ChosenRules} */
export const USUAL_RULES = { preset: "vegas", rules: {} };
const MOST_KEPT = 4;

export const chosenRules = () => progress.choice("rules", USUAL_RULES);

/** A course has words in it, and another version's may have another shape. @param {ChosenRules} game */
function keyOf({ preset, rules }) {
  const { lang, dataset } = document.documentElement;
  return JSON.stringify([dataset.version, lang, preset, rules]);
}

/** @param {ChosenRules} game @returns {Promise<Course>} */
async function courseOf(game) {
  const key = keyOf(game);
  const kept = () => recall("courses", /** @type {[string, Course][]} */ ([]));
  const course =
    new Map(kept()).get(key) ?? (await api("course", { preset: game.preset, rules: game.rules }));
  const others = kept().filter(([other]) => other !== key);
  remember("courses", [...others, [key, course]].slice(-MOST_KEPT));
  return course;
}

/** @param {ChosenRules} game @param {Course} course @returns {Study} */
function openStudy(game, course) {
  const trainer = new Trainer(course, Math.random);
  const standing = () => trainer.standing(progress.answers(), Date.now());
  return {
    game,
    course,
    trainer,
    standing: standing(),
    takeStock() {
      this.standing = standing();
      return this.standing;
    },
  };
}

/** @type {Map<string, Study>} */
const studies = new Map();

/** Undefined until `fetchStudy` has brought it. @param {ChosenRules} game */
export const studyOf = (game) => studies.get(keyOf(game));

/** @param {ChosenRules} game */
export async function fetchStudy(game) {
  const study = studyOf(game) ?? openStudy(game, await courseOf(game));
  studies.set(keyOf(game), study);
  return study;
}
