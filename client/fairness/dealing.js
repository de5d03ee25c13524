// Who is due each card of a round: the order of the deal in docs/games.md.

/** @typedef {{cards: (string | null)[]}[]} Hands */

/** Whether `whole` holds all of `part` in the same order. A `null` stands for any one item.
 * @param {(string | null)[]} part @param {string[]} whole */
export function inOrderWithin(part, whole) {
  let found = 0;
  for (const item of whole) if (part[found] === item || part[found] === null) found++;
  return found === part.length;
}

/** @param {Hands} hands */
const cardsHeld = (hands) =>
  hands
    .flatMap(({ cards }) => cards)
    .sort()
    .join();

/** What a view and a record of one round must agree on.
 * @param {Table | PastRound} game @param {{seat: number, hands: Hands}[]} seats those dealt in
 * @param {(string | null)[]} dealer @returns {Record<string, string>} */
export const feltOf = ({ preset, rules }, seats, dealer) => ({
  game: `${preset} ${rules.hole_card}`,
  seats: seats.map(({ seat }) => seat).join(),
  dealer: cardsHeld([{ cards: dealer }]),
  ...Object.fromEntries(seats.map(({ seat, hands }) => [seat, cardsHeld(hands)])),
});

/** How many cards each drew is taken on trust: only a replay of the rules could tell.
 * @param {PastRound} round */
export function wentToTheRightHands({ preset, rules, cards, dealer, seats }) {
  /** @param {Hands} hands */
  const place = (hands) => ({ hands, due: /** @type {string[]} */ ([]) });
  const boxes = [...seats].sort((a, b) => a.seat - b.seat).map(({ hands }) => place(hands));
  const house = place([{ cards: dealer ?? [] }]);
  const poker = preset === "showdown";
  const left = [...cards];
  for (let pass = 0; pass < (poker ? 5 : 2); pass++) {
    const skipped = preset === "solo" || (pass > 0 && rules.hole_card === "none");
    for (const { due } of skipped ? boxes : [...boxes, house]) due.push(...left.splice(0, 1));
  }
  const dealtRight = (preset === "open" ? [house, ...boxes] : [...boxes, house]).every(
    ({ hands, due }) => {
      due.push(...left.splice(0, hands.flatMap((hand) => hand.cards).length - due.length));
      // A split moves the first card of each later hand out of its turn, and poker hands are sorted.
      const drawn = hands.flatMap((hand, index) => hand.cards.slice(index ? 1 : 0));
      return (
        cardsHeld(hands) === cardsHeld([{ cards: due }]) && (poker || inOrderWithin(drawn, due))
      );
    },
  );
  return dealtRight && !left.length;
}
