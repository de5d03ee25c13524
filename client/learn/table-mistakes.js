// The mistakes that coach/mistakes.js has kept, each as a question under its own table's rules.

import { recall, remember } from "../shared/memory.js";
import { fetchStudy, studyOf } from "./courses.js";
import { progress } from "./progress/progress.js";

/** @typedef {import("../coach/mistakes.js").Mistake & {isNoted?: boolean}} Mistake */

const waiting = () => recall("mistakes", /** @type {Mistake[]} */ ([]));

/** @param {Mistake} mistake @param {Mistake[]} instead */
function replace(mistake, ...instead) {
  const isIt = (/** @type {Mistake} */ one) => JSON.stringify(one) === JSON.stringify(mistake);
  remember(
    "mistakes",
    waiting().flatMap((one) => (isIt(one) ? instead : one)),
  );
}

/** As a miss in my progress, it returns however it goes here, and on my other devices too.
 * @param {Mistake} mistake @param {Study} study */
function note(mistake, { trainer }) {
  const question = trainer.fromTable(mistake);
  if (!question) return replace(mistake);
  if (mistake.isNoted) return;
  progress.answer(question.item.name, false);
  replace(mistake, { ...mistake, isNoted: true });
}

/** If the server cannot be reached, the rest wait for another time. */
export async function takeInMistakes() {
  for (const mistake of waiting()) {
    const failure = await fetchStudy(mistake).then(
      (study) => note(mistake, study),
      (error) => (error.cause === "bad_rules" ? replace(mistake) : error),
    );
    if (failure) return;
  }
}

export const mistakesToAsk = () => waiting().filter((one) => one.isNoted && studyOf(one));

/** The oldest that can be asked. It stays until `done`. */
export function nextMistake() {
  for (const mistake of mistakesToAsk()) {
    const study = studyOf(mistake);
    const question = study?.trainer.fromTable(mistake);
    if (study && question) return { study, question, done: () => replace(mistake) };
  }
}
