import { gain } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { dateOf } from "../progress/reading.js";
import { wasAwaySince } from "./absence.js";
import { countOf } from "./cards.js";
import { askCount } from "./count-field.js";
import { RIGHTS_IN_A_FORM } from "./level.js";
import { judgeWrongCount } from "./marking.js";
import { dealCountdown, HELD_BACK, secondsForADeck } from "./runs.js";
import { showBack, turnByHand } from "./showing.js";
import { lastAnswer, myLevel, noteSpeed, teachTheTags } from "./standing.js";

const NAME = "countdown";

/** Keeps a right count's time, and says how it stands to my best.
 * @param {number} cards @param {number} ms @param {boolean} followsAMiss */
function keepTime(cards, ms, followsAMiss) {
  const [seconds, best] = [secondsForADeck(ms), progress.best(NAME)];
  // Whoever guesses blindly is right now and then, but hardly ever twice running.
  if (!followsAMiss) {
    progress.noteBest(NAME, seconds);
    noteSpeed(cards, ms);
  }
  if (best !== undefined && best <= seconds) return say("countdown-best-stands", { seconds: best });
  return say(followsAMiss ? "countdown-once-more" : "countdown-new-best");
}

/** I turn a deck against the clock. @param {import("../strategy/types.js").Course} course @returns {Drill} */
export const countdownDrill = ({ counting: { tags } }) => ({
  name: NAME,
  title: () => say("countdown-title"),
  note() {
    const seconds = progress.best(NAME);
    return seconds === undefined ? say("countdown-note") : say("countdown-best", { seconds });
  },
  isOpen: () => myLevel().rights >= RIGHTS_IN_A_FORM,
  due() {
    const last = lastAnswer(NAME);
    return last?.right && dateOf(last.at) === dateOf(Date.now()) ? 0 : 0.15;
  },

  async ask(stage) {
    await teachTheTags(stage);
    if (!progress.hasSeen(NAME)) {
      await stage.teach(
        say("countdown-title"),
        say("countdown-lesson"),
        say("countdown-held-back", { count: HELD_BACK }),
      );
      progress.noteSeen(NAME);
    }
    const cards = dealCountdown(Math.random, tags);
    showBack(stage);
    stage.pose(say("quiz-start"));
    const ms = await turnByHand(
      stage,
      cards.map((card) => [[card]]),
    );
    const started = performance.now() - ms;
    showBack(stage);

    const answer = await askCount(stage, say("quiz-field"));
    const right = answer === countOf(cards, tags);
    const excused = !right && wasAwaySince(started);
    const followsAMiss = lastAnswer(NAME)?.right === false;
    if (!excused) progress.answer(NAME, right);
    if (!right) return judgeWrongCount(stage, cards, answer, tags, excused);
    const time = say("countdown-time", { seconds: secondsForADeck(ms) });
    await stage.judge({
      right,
      headline: say("count-right", { count: gain(answer) }),
      detail: sentences(time, keepTime(cards.length, ms, followsAMiss)),
      waits: true,
    });
  },
});
