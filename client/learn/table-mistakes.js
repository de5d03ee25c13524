// The mistakes that coach/mistakes.js has kept, each as a question under its own table's rules.

import { recall, remember } from "../shared/memory.js";
import { fetchStudy, studyOf } from "./courses.js";

/** @import { Mistake } from "../coach/mistakes.js" */

const waiting = () => recall("mistakes", /** @type {Mistake[]} */ ([]));

/** @param {Mistake} mistake */
function drop(mistake) {
  const isAnother = (/** @type {Mistake} */ one) => JSON.stringify(one) !== JSON.stringify(mistake);
  remember("mistakes", waiting().filter(isAnother));
}

/** If the server cannot be reached, the rest wait for another time. */
export async function fetchTheirCourses() {
  for (const mistake of waiting()) {
    const failure = await fetchStudy(mistake).then(
      ({ trainer }) => (trainer.fromTable(mistake) ? undefined : drop(mistake)),
      (error) => (error.cause === "bad_rules" ? drop(mistake) : error),
    );
    if (failure) return;
  }
}

/** Those whose course is here. */
export const mistakesToAsk = () => waiting().filter(studyOf);

/** The oldest that can be asked. It stays until `done`. */
export function nextMistake() {
  for (const mistake of waiting()) {
    const study = studyOf(mistake);
    const question = study?.trainer.fromTable(mistake);
    if (study && question) return { study, question, done: () => drop(mistake) };
  }
}
