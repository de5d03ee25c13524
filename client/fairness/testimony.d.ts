// What the page keeps in storage. Notes made by earlier versions must stay readable.

type SeenRound = {
  /** The shoe that this browser opened for at this round's deal, or 0. */
  shoe: number;
  decks: number;
  /** The cards in each frame, by its `seq`. */
  dealt: Record<string, (string | null)[]>;
  /** The `game`, the `seats` dealt in, and the cards that each seat or "dealer" ended with. */
  held: Record<string, string>;
};

/** What this browser saw and contributed at one table. `unopened` maps pledges to contributions. */
type Testimony = {
  unopened: Record<string, string>;
  shoes: Record<
    string,
    { commitments: string[]; openings: { contribution: string; pledges: string[] }[] }
  >;
  rounds: Record<string, SeenRound>;
};
