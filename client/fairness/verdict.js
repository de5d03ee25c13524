// Judges a revealed shoe against the history, and against what this browser saw at the time.

import { dealingAsText, methodOf } from "./dealing.js";
import { feltOf, inOrderWithin, wentToTheRightHands } from "./hands.js";
import { sha256 } from "./sha256.js";
import { shoeKey, shoeOrder, shuffled } from "./shuffle.js";

/** A sign, so that colour is never the only clue, and the words. */
export const VERDICTS = {
  verified: ["✓", "Verified"],
  consistent: ["≈", "Consistent, but without your contribution"],
  sealed: ["…", "Not revealed yet"],
  mismatch: ["✗", "Does not match"],
};
/** @typedef {keyof typeof VERDICTS} Verdict */

const SECRET = /^[0-9a-f]{64}$/;
/** One for each seat. Every further pledge would double the orders that a server could pick from. */
const MOST_PLEDGES = 7;

/** @param {PastRound} round @param {PastShoe} shoe @param {SeenRound} [seen] */
function asSeen(round, shoe, seen) {
  if (!seen) return true;
  const felt = feltOf(round, round.seats, round.dealer);
  felt.dealing = dealingAsText(shoe.dealing);
  const decisions = round.decisions.map(({ seat, action }) => `${seat} ${action}`);
  return (
    [0, shoe.decks].includes(seen.decks) &&
    inOrderWithin(Object.values(seen.acted ?? {}).flat(), decisions) &&
    inOrderWithin(Object.values(seen.dealt).flat(), round.cards) &&
    Object.entries(seen.held).every(([what, held]) => held === felt[what])
  );
}

/** @param {PastShoe} shoe @param {string} key @param {PastRound[]} rounds oldest first */
function dealtInOrder(shoe, key, rounds) {
  const order = shoeOrder(key, shoe.decks, shoe.dealing?.deck);
  return rounds.every(({ number, position, cards }, index) => {
    const previous = rounds[index - 1];
    if (number === shoe.first_round && position !== 0) return false;
    if (previous && previous.number + 1 !== number) return false;
    if (previous && previous.position + previous.cards.length !== position) return false;
    const due = order.slice(position);
    if (cards.length > due.length) due.push(...shuffled(order.slice(0, position), key, 1));
    return cards.every((card, drawn) => card === due[drawn]);
  });
}

/** @param {PastShoe} shoe @param {PastRound[]} history newest first @param {Testimony} saw
 * @returns {Verdict} */
export function judge(shoe, history, saw) {
  if (!shoe.seed) return "sealed";
  const seen = saw.shoes[shoe.number];
  const used = shoe.contributions.flatMap(({ pledge, contribution }) =>
    contribution ? [{ pledge, contribution }] : [],
  );
  const contributions = used.map(({ contribution }) => contribution);
  // Only my first opening counts: a server that ignored it has had two orders to choose from.
  const [opening] = seen?.openings ?? [];
  const mine = opening && contributions.includes(opening.contribution);
  const rounds = history.filter((round) => round.shoe === shoe.number).reverse();
  const commitment = sha256(shoe.seed);
  const holds =
    [shoe.seed, ...contributions].every((secret) => SECRET.test(secret)) &&
    shoe.contributions.length <= MOST_PLEDGES &&
    [shoe.commitment, ...(seen?.commitments ?? [])].every((each) => each === commitment) &&
    used.every(({ pledge, contribution }) => sha256(contribution) === pledge) &&
    // My opening fixed the pledges. One changed since could have been chosen to undo my contribution.
    (!mine || shoe.contributions.map(({ pledge }) => pledge).join() === opening.pledges.join()) &&
    dealtInOrder(shoe, shoeKey(shoe.seed, contributions), rounds) &&
    rounds.every((round) => {
      const method = methodOf(round, shoe);
      return (
        method &&
        wentToTheRightHands(round, method) &&
        asSeen(round, shoe, saw.rounds[round.number])
      );
    });
  if (!holds) return "mismatch";
  // Without the rounds back to the deal that I opened for, the server could have skipped cards.
  const whole =
    rounds[0]?.number === shoe.first_round && saw.rounds[shoe.first_round]?.shoe === shoe.number;
  // A host may change the game after my opening, but could then have chosen a deck to suit the key.
  const sameDealing = (opening?.dealing ?? "") === dealingAsText(shoe.dealing);
  return mine && whole && sameDealing ? "verified" : "consistent";
}
