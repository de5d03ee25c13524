// What a drill is, and what the stage does for it. For the type checker only: never served.

import type { Child } from "../shared/dom.js";

declare global {
  interface Drill {
    /** Never shown. It stands in the page's address while the drill runs alone. */
    name: string;
    title(): string;
    /** A few words under its title on the home screen: my level or best, or what it waits for. */
    note(): string;
    /** Whether Today's ten minutes may ask it yet. Any drill can be chosen alone. */
    isOpen(): boolean;
    /** Its share of Today's time, against the others' shares: from 0, for none, to 1. */
    due(): number;
    /**
     * Puts one question, or one short run of cards. It records the answer, and then gives the verdict.
     * When the learner leaves, `signal` aborts and whatever is awaited from the stage rejects with its reason.
     */
    ask(stage: Stage, signal: AbortSignal): Promise<void>;
  }

  interface Choice<Value> {
    value: Value;
    label: string;
    /** A key that presses it. */
    key?: string;
    primary?: boolean;
  }

  interface Verdict {
    right: boolean;
    /** A right verdict stays in sight during the next question, so this says what it was about. */
    headline: string;
    /** Whole sentences. A phone has room for about three lines. */
    detail?: string;
    /** Waits for Next even though it is right, as a wrong one always does. */
    waits?: boolean;
    /** The label of a second button, beside Next. */
    offer?: string;
  }

  /** From the top: the felt, the verdict, the question's line, and the answers under the thumb. */
  interface Stage {
    /** A size container, which centres what it holds and sets `--card`. It always runs left to right. */
    felt: HTMLElement;
    /** Writes the line above the answers. A screen reader hears `spoken` in its place. */
    pose(line: string, spoken?: string): void;
    /** For a screen reader only. */
    speak(text: string): void;
    /**
     * Fills the place of the answers until `answer` is called. No press counts for the first moment,
     * and after that all do. A key presses the button whose `aria-keyshortcuts` names it.
     */
    take<Value>(controls: (answer: (value: Value) => void) => Child[]): Promise<Value>;
    /** Plain buttons, `columns` to a row. */
    choose<Value>(choices: Choice<Value>[], columns?: number): Promise<Value>;
    /** The table's own buttons, in their cells. Those not `allowed` stay, and say `why` if pressed. */
    move(moves: { move: string; allowed: boolean; why?: string }[]): Promise<string>;
    /** Resolves when the learner goes on, to whether that was by the `offer`. */
    judge(verdict: Verdict): Promise<boolean>;
    /** A few paragraphs or pictures on the felt, until "Got it". */
    teach(title: string, ...content: Child[]): Promise<void>;
    /** Empties the answers, and waits. Time does not pass in a hidden tab. */
    wait(ms: number): Promise<void>;
  }
}
