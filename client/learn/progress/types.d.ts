// A learner's progress, as it is stored and as the drills read it. For the type checker only.

import type { ProgressRecord, StoredDay } from "../../protocol.js";

/** The server's services/progress.py explains the fields. A change makes a new record. */
export type { ProgressRecord, StoredDay };
export type StoredAnswer = ProgressRecord["answers"][string][number];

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
