// The strategy trainer's terms. For the type checker only: never served.

import type { Action, CourseRow } from "../../protocol.js";

export type { Action, Course } from "../../protocol.js";
export type { Answer, Answers } from "../progress/types.js";

/** From 0 up to 1, like `Math.random`. */
export type Random = () => number;

/** The steps of the beginner's path, each with a lesson. Some rules have only a few of them. */
export type StepName =
  "basics" | "stiff" | "doubles" | "surrender" | "soft" | "pairs" | "insurance" | "open" | "solo";

/** One thing to learn: a cell of the chart with its right move, or one side of an index play. */
export type Item = {
  /** Its name in the learner's progress. */
  name: string;
  kind: CourseRow["kind"];
  label: string;
  column: string;
  /** How many cards it is asked with. */
  cards: number;
  /** The legal moves, and the right one. */
  moves: Action[];
  move: Action;
  reason: string;
  /** The times in a round that it comes up. */
  frequency: number;
  /** What each move gives away, in chips for each 100 bet. An index play has no such figures. */
  costs: Partial<Record<Action, number>>;
  /** The cost of the second-best move. */
  margin: number;
  /** Of an index play. */
  count?: { index: number; reached: boolean };
};

export type Question = {
  /** Record the answer under `item.name`. `item.moves` are the legal moves. */
  item: Item;
  /** Codes, such as ST. */
  cards: string[];
  total: number;
  soft: boolean;
  /** The upcard. In `open` it is the finished hand, and in `solo` there is none. */
  dealer: string[];
  /** The step whose lesson comes before it. An index play has none, and a `trueCount` instead. */
  step?: StepName;
  trueCount?: number;
};

export type Judgement = {
  right: boolean;
  /** The right move. */
  move: Action;
  /** One sentence. */
  why: string;
  /** What the answer gives away, in chips for each 100 bet. It can be under 0.1. An index play has none. */
  cost?: number;
};

/** `missed`: the last answer was wrong. `learning`: begun, but not yet learnt. */
export type Mastery = "unseen" | "missed" | "learning" | "learnt";

export type Standing = {
  /** What my play gives away against the chart's, in chips for each 100 bet. */
  cost: number;
  /** The part of `cost` that is assumed: a hand not yet shown to be known counts as a coin toss. */
  assumed: number;
  /** By row and column of `course.chart`. */
  cells: Mastery[][];
  /** In cells. */
  learnt: number;
  total: number;
  /** The path. The first step that is not `done` is the one in hand. */
  steps: { name: StepName; done: boolean }[];
  /** How many hands wait: new in the steps reached, missed, or due for review. */
  due: number;
  /** `total` is 0 under rules that have none. Each play is learnt on both sides of its index. */
  deviations: { open: boolean; due: number; learnt: number; total: number };
};

/** As a table's review keeps it. */
export type TableMistake = {
  cards: string[];
  /** The dealer's cards, the upcard first. */
  dealer: (string | null)[];
  /** The chart's move. */
  move: string;
};
