// What is being learnt. For the type checker only: never served.

import type { Trainer } from "./strategy/trainer.js";
import type { Standing as ChartStanding, Course } from "./strategy/types.js";

declare global {
  /** A preset, and the house rules that change it. */
  type ChosenRules = { preset: string; rules: Rules };

  interface Study {
    game: ChosenRules;
    course: Course;
    trainer: Trainer;
    /** How far I had come at the last `takeStock`, which is too slow to repeat at every tap. */
    standing: ChartStanding;
    takeStock(): ChartStanding;
  }
}
