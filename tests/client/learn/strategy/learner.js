// A scripted learner, who forgets. The trainer sees only their answers, and they are judged only by
// what they really know.

import { draw } from "../../../../client/learn/strategy/chance.js";
import { Trainer } from "../../../../client/learn/strategy/trainer.js";

export const DAY = 86_400_000;
/** Ten minutes a day, at five seconds a hand. */
const [QUESTIONS_A_DAY, QUESTION_MS] = [120, 5000];
const ANSWERS_KEPT = 8;
/** A recall multiplies the half-life by up to this, the more the nearer the hand was to being lost. */
const MOST_GROWTH = 10;

/** A Lehmer generator. */
export function seeded(seed) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function note(answers, { name }, right, at) {
  answers[name] = [...(answers[name] ?? []), { at, right }].slice(-ANSWERS_KEPT);
}

/** The moves among which a learner chooses when they do not recall the right one. */
const HABITS = {
  /** Draws to 17 like the dealer, and never insures. */
  novice({ kind, label }) {
    if (kind === "insurance") return ["decline"];
    const total = kind === "pair" ? ({ A: 12, T: 20 }[label] ?? 2 * label) : Number(label);
    return [total < 17 ? "hit" : "stand"];
  },
  guesser: ({ moves }) => moves,
};

/** Each hand is learnt by itself, from the verdict, and its chance of recall halves every half-life. */
class Learner {
  #memories = new Map();

  constructor(habit, halfLife, random) {
    Object.assign(this, { habit, halfLife, random });
  }

  #recall(item, now) {
    const memory = this.#memories.get(item.name);
    return memory ? 0.5 ** ((now - memory.at) / memory.halfLife) : 0;
  }

  answer(item, now) {
    const recall = this.#recall(item, now);
    const recalled = this.random() < recall;
    const before = this.#memories.get(item.name)?.halfLife ?? this.halfLife;
    const halfLife = recalled ? before * (1 + (MOST_GROWTH - 1) * (1 - recall)) : before;
    this.#memories.set(item.name, { at: now, halfLife });
    return recalled ? item.move : draw(this.habit(item), this.random);
  }

  /** In chips for each 100 bet. */
  cost(items, now) {
    return items.reduce((sum, item) => {
      const moves = this.habit(item);
      const lapse = moves.reduce((lost, move) => lost + item.costs[move], 0) / moves.length;
      return sum + item.frequency * (1 - this.#recall(item, now)) * lapse;
    }, 0);
  }
}

/** The cost of their play on each morning before they practise, and what the trainer takes it for. */
export function practise(course, { habit, halfLifeDays, asDealt, days, seed, until = 0 }) {
  const random = seeded(seed);
  const trainer = new Trainer(course, random);
  const learner = new Learner(HABITS[habit], halfLifeDays * DAY, random);
  const [answers, mornings] = [{}, []];
  for (let day = 0; day <= days; day++) {
    const cost = learner.cost(trainer.items, day * DAY);
    const shown = trainer.standing(answers, day * DAY).cost;
    mornings.push({ questions: day * QUESTIONS_A_DAY, cost, shown });
    if (cost <= until) break;
    for (let asked = 0; asked < QUESTIONS_A_DAY; asked++) {
      const now = day * DAY + asked * QUESTION_MS;
      const item = asDealt
        ? draw(trainer.items, random, ({ frequency }) => frequency)
        : trainer.next(answers, now).item;
      note(answers, item, learner.answer(item, now) === item.move, now);
    }
  }
  return mornings;
}
