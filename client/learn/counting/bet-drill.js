import { el, fill } from "../../shared/dom.js";
import { scoreboard } from "../../shared/scoreboard.js";
import { amount, gain, signed } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { askCount } from "./count-field.js";
import { RIGHTS_IN_A_FORM } from "./level.js";
import { lastAnswer, myLevel } from "./standing.js";
import { drawTray } from "./tray.js";
import { betAt, isFair, pickMoment, shoeFor, working } from "./true-count.js";

const NAME = "true-count";

/** @param {number[]} ramp */
const drawRamp = (ramp) =>
  scoreboard(
    [say("ramp-count"), say("ramp-bet")],
    ramp.map((bet, count) => [
      say("ramp-row", {
        count: gain(count),
        end: count === 0 ? "low" : count === ramp.length - 1 ? "high" : "",
      }),
      amount(bet),
    ]),
  );

/** Resolves to the true count to bet on: mine, if it was fair.
 * @param {Stage} stage @param {import("./true-count.js").Moment} moment */
async function askTrueCount(stage, moment) {
  const running = gain(moment.running);
  const shoe = say("tray-shoe", { decks: moment.decks });
  const count = say("tray-running", { count: running });
  const picture = el(
    "div",
    { role: "img", ariaLabel: say("tray-spoken", { cards: moment.dealt }) },
    drawTray(moment),
  );
  const tray = el(
    "div",
    "tray",
    el("b", "", count),
    picture,
    el("p", "", sentences(shoe, say("tray-marks"))),
  );
  fill(stage.felt, tray);

  const question = say("tray-question");
  const answer = await askCount(
    stage,
    question,
    sentences(shoe, picture.ariaLabel, count, question),
  );
  const right = isFair(moment, answer);
  progress.answer(NAME, right);
  if (right) {
    await stage.judge({ right, headline: say("tray-right", { count: gain(answer) }) });
    return answer;
  }
  const { gone, left, quotient, trueCount } = working(moment);
  tray.classList.add("numbered");
  await stage.judge({
    right,
    headline: say("tray-wrong", { count: gain(trueCount), answer: gain(answer) }),
    detail: sentences(
      say("tray-decks", { gone, left }),
      Number.isInteger(quotient)
        ? say("tray-division", { running, left, count: gain(trueCount) })
        : say("tray-rounding", {
            running,
            left,
            quotient: signed(quotient, 2),
            count: gain(trueCount),
          }),
    ),
  });
  return trueCount;
}

/** @param {Stage} stage @param {number} trueCount @param {number[]} ramp */
async function askBet(stage, trueCount, ramp) {
  const facts = { count: gain(trueCount), bet: betAt(trueCount, ramp) };
  stage.pose(say("ramp-question", facts));
  const choices = [...new Set(ramp)].map((value) => ({ value, label: amount(value) }));
  const right = (await stage.choose(choices, 4)) === facts.bet;
  progress.answer("bet", right);
  if (!right) fill(stage.felt, el("div", { className: "ramp", tabIndex: 0 }, drawRamp(ramp)));
  await stage.judge({ right, headline: say("ramp-answer", facts) });
}

/** I judge the tray, and give the true count and then the bet. @param {import("../strategy/types.js").Course} course @returns {Drill} */
export const betDrill = ({ counting }) => ({
  name: NAME,
  title: () => say("tray-title"),
  note: () => say("tray-note"),
  isOpen: () => progress.hasSeen(NAME) || myLevel().rights >= 2 * RIGHTS_IN_A_FORM,
  due: () => (lastAnswer(NAME)?.right && lastAnswer("bet")?.right ? 0.15 : 0.3),

  async ask(stage) {
    if (!progress.hasSeen(NAME)) {
      await stage.teach(
        say("tray-lesson-title"),
        say("tray-lesson-judge"),
        say("tray-lesson-divide"),
      );
      await stage.teach(say("ramp-lesson-title"), say("ramp-lesson"), drawRamp(counting.bets));
      progress.noteSeen(NAME);
    }
    const trueCount = await askTrueCount(stage, pickMoment(shoeFor(counting), Math.random));
    await askBet(stage, trueCount, counting.bets);
  },
});
