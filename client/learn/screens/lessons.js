// A short lesson for each step of the path, and one for the deviations.

import { openTaughtHands } from "../../coach/taught-hands.js";
import { button, el } from "../../shared/dom.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";

/** @param {string} name */
export const lessonTitle = (name) => say(`learn-lesson-${name}`);

/** What the step is about, and then how to think about it. @param {string} name */
export const lessonText = (name) =>
  [say(`learn-idea-${name}`), say(`learn-rule-${name}`)].map((text) => el("p", "", text));

/** @param {Stage} stage @param {string} name */
export async function teachOnce(stage, name) {
  if (progress.hasSeen(name)) return;
  const fromScratch =
    name === "basics" && button(say("newcomer-offer"), openTaughtHands, "newcomer");
  await stage.teach(lessonTitle(name), ...lessonText(name), fromScratch);
  progress.noteSeen(name);
}
