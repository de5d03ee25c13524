// The three ways to sit down: Today's ten minutes, one drill alone, and testing out.

import { asMinutes } from "../seats/clock.js";
import { say } from "../words/say.js";
import { askAndMark } from "./drills.js";
import { Mix } from "./mix.js";
import { progress } from "./progress/progress.js";
import { showHeading } from "./screens/frame.js";
import { secondsLeftToday, TEN_MINUTES } from "./screens/home.js";
import { openStage } from "./screens/stage.js";
import { sumUpTheDay, sumUpTheTest } from "./screens/summary.js";
import { Stopwatch } from "./stopwatch.js";

const TICK_MS = 250;

/** A stage on which each verdict adds a question, and its time, to today. @param {AbortSignal} signal */
function sitDown(signal) {
  const [plain, watch] = [openStage(signal), new Stopwatch(signal)];
  const tally = { seconds: 0, right: 0 };
  /** @type {Stage} */
  const stage = {
    ...plain,
    judge(verdict) {
      const { seconds } = watch;
      progress.noteQuestion(seconds - tally.seconds);
      Object.assign(tally, { seconds, right: tally.right + Number(verdict.right) });
      return plain.judge(verdict);
    },
  };
  return { stage, watch, tally };
}

/** @param {Study} study @param {Drill[]} drills @param {AbortSignal} signal */
export async function today(study, drills, signal) {
  const { stage, watch, tally } = sitDown(signal);
  const length = secondsLeftToday() || TEN_MINUTES;
  const mix = new Mix(drills);
  let drill = drills[0];

  function showTime() {
    const time = asMinutes(Math.ceil(Math.max(length - watch.seconds, 0)));
    showHeading(drill.title(), say("learn-time-left", { time }));
  }

  const ticks = setInterval(showTime, TICK_MS);
  try {
    while (tally.seconds < length) {
      const before = tally.seconds;
      drill = mix.next();
      showTime();
      await drill.ask(stage, signal);
      mix.spend(tally.seconds - before);
    }
  } finally {
    clearInterval(ticks);
  }
  showHeading(say("learn-today"));
  await sumUpTheDay(stage, study);
}

/** @param {Drill} drill @param {AbortSignal} signal */
export async function alone(drill, signal) {
  const { stage } = sitDown(signal);
  showHeading(drill.title());
  while (!signal.aborted) await drill.ask(stage, signal);
}

/** @param {Study} study @param {AbortSignal} signal */
export async function testOut(study, signal) {
  const { stage, tally } = sitDown(signal);
  const questions = study.trainer.test(progress.answers());
  for (const [asked, question] of questions.entries()) {
    showHeading(say("learn-test"), say("learn-hands-left", { count: questions.length - asked }));
    await askAndMark(stage, study, question);
  }
  showHeading(say("learn-test"));
  await sumUpTheTest(stage, study, tally.right, questions.length);
}
