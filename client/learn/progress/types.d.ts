// A learner's progress, as it is stored and as the drills read it. For the type checker only.

/**
 * Seconds since 1970 by the device's clock, or one more than the stamp before if that is later. So
 * what was done last comes last, whatever a clock says.
 */
type Stamp = number;

/** The third number is what the clock said, where the stamp is later than that. */
export type StoredAnswer = [Stamp, 0 | 1] | [Stamp, 0 | 1, number];

export type StoredDay = {
  /** Each device counts its own seconds and questions, so two can be added up. */
  devices: Record<string, [number, number]>;
  figures: Record<string, [Stamp, number]>;
};

/** The same in the browser and on the server. Never modified: a change makes a new one. */
export type ProgressRecord = {
  version: number;
  answers: Record<string, StoredAnswer[]>;
  days: Record<string, StoredDay>;
  bests: Record<string, number>;
  /** Each value is JSON text. */
  choices: Record<string, [Stamp, string]>;
  lessons: string[];
};

/** `at` is in milliseconds, like `Date.now()`, and never later than that or than the next answer. */
export type Answer = { at: number; right: boolean };

/** For each item its newest answers, oldest first. */
export type Answers = Record<string, Answer[]>;

export type Figure = "cost" | "pace";

/** `date` is the learner's own, as in 2026-12-30. */
export type Day = { date: string; seconds: number; questions: number } & {
  [name in Figure]?: number;
};

/**
 * `browser`: there is no name, so it is kept here only. `saving`: the server will have it soon.
 * `offline`: it will be sent when the server can be reached. `refused` comes with a whole sentence.
 */
export type Keeping =
  { state: "browser" | "saving" | "saved" | "offline" } | { state: "refused"; why: string };
