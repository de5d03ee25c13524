// Judges a revealed shoe against the history, and against what this browser saw at the time.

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

/** Whether `whole` holds all of `part` in the same order. A `null` stands for any one item.
 * @param {(string | null)[]} part @param {string[]} whole */
function inOrderWithin(part, whole) {
  let found = 0;
  for (const item of whole) if (part[found] === item || part[found] === null) found++;
  return found === part.length;
}

/** @param {{cards: (string | null)[]}[]} hands */
export const cardsHeld = (hands) =>
  hands
    .flatMap(({ cards }) => cards)
    .sort()
    .join();

/** @param {PastRound} round @param {SeenRound} [seen] */
function asSeen({ cards, dealer, seats }, seen) {
  /** @param {string} place */
  const hands = (place) =>
    place === "dealer"
      ? [{ cards: dealer ?? [] }]
      : (seats.find(({ seat }) => `${seat}` === place)?.hands ?? []);
  return (
    cardsHeld([{ cards }]) === cardsHeld([...hands("dealer"), ...seats.flatMap((s) => s.hands)]) &&
    inOrderWithin(Object.values(seen?.dealt ?? {}).flat(), cards) &&
    Object.entries(seen?.held ?? {}).every(([place, held]) => held === cardsHeld(hands(place)))
  );
}

/** Whether the rounds that I saw from this shoe are the ones that it claims, and of its size.
 * @param {PastShoe} shoe @param {Testimony} saw */
const spansWhatISaw = ({ number, decks, first_round, last_round }, saw) =>
  Object.entries(saw.rounds).every(([round, seen]) => {
    const claimed = first_round <= +round && +round <= (last_round ?? 0);
    return seen.shoe === number ? claimed && seen.decks === decks : !claimed;
  });

/** @param {PastShoe} shoe @param {string} key @param {PastRound[]} rounds oldest first */
function dealtInOrder(shoe, key, rounds) {
  const order = shoeOrder(key, shoe.decks);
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
  const mine = seen?.openings.find(({ contribution }) => contributions.includes(contribution));
  const rounds = history.filter((round) => round.shoe === shoe.number).reverse();
  const commitment = sha256(shoe.seed);
  const holds =
    [shoe.seed, ...contributions].every((secret) => SECRET.test(secret)) &&
    shoe.contributions.length <= MOST_PLEDGES &&
    spansWhatISaw(shoe, saw) &&
    [shoe.commitment, ...(seen?.commitments ?? [])].every((each) => each === commitment) &&
    used.every(({ pledge, contribution }) => sha256(contribution) === pledge) &&
    // A pledge that was added or moved after I opened could have been chosen against mine.
    (!mine ||
      inOrderWithin(
        used.map(({ pledge }) => pledge),
        mine.pledges,
      )) &&
    dealtInOrder(shoe, shoeKey(shoe.seed, contributions), rounds) &&
    rounds.every((round) => asSeen(round, saw.rounds[round.number]));
  if (!holds) return "mismatch";
  // Rounds that do not reach back to the shoe's first card could have been dealt from anywhere in it.
  return mine && rounds[0]?.position === 0 ? "verified" : "consistent";
}
