import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { chips, drawFigure, hasFigure } from "./figure.js";

/** @param {Stage} stage @param {Study} study */
export function sumUpTheDay(stage, study) {
  const standing = study.takeStock();
  const { learnt, total } = standing;
  const { date, questions } = progress.today();
  const before = progress.days().findLast((day) => day.date < date && day.cost !== undefined)?.cost;
  return stage.teach(
    say("learn-day-done"),
    hasFigure(standing) && drawFigure(standing),
    before !== undefined && say("learn-figure-before", { cost: chips(before) }),
    sentences(
      say("learn-day-questions", { count: questions }),
      say("learn-chart-so-far", { learnt, total }),
    ),
    say("learn-come-back"),
  );
}

/** @param {Stage} stage @param {Study} study @param {number} right @param {number} asked */
export function sumUpTheTest(stage, study, right, asked) {
  const standing = study.takeStock();
  const { learnt, total } = standing;
  return stage.teach(
    learnt === total ? say("learn-test-passed") : say("learn-test-over"),
    drawFigure(standing),
    sentences(
      asked > 0 && say("learn-test-score", { right, count: asked }),
      say("learn-chart-so-far", { learnt, total }),
    ),
    learnt < total && say("learn-test-missed"),
  );
}
