// What the counting drills keep in the learner's progress.

import { runningCountLesson } from "../../coach/lesson.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { FIRST_LEVEL } from "./level.js";

/** @import { Level } from "./level.js" */

export const myLevel = () => progress.choice("counting", FIRST_LEVEL);

/** @param {Level} level */
export const keepLevel = (level) => progress.choose("counting", level);

/** @param {string} item */
export const lastAnswer = (item) => progress.answers()[item]?.at(-1);

/** The day's figure is its fastest right count, in cards a minute. @param {number} cards @param {number} ms */
export function noteSpeed(cards, ms) {
  const pace = Math.round((cards * 60_000) / ms);
  if (pace > (progress.today().pace ?? 0)) progress.noteFigure("pace", pace);
}

export const knowsTheTags = () => progress.hasSeen("hi-lo");

/** @param {Stage} stage */
export async function teachTheTags(stage) {
  if (knowsTheTags()) return;
  await stage.teach(say("lesson-title"), ...runningCountLesson());
  progress.noteSeen("hi-lo");
}
