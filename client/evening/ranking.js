// The standings in the order of the places that the server gives.

/** Chips gained, or wins less losses in a game without chips.
 * @param {{gain: number | null, score: Score}} standing */
export const lead = ({ gain, score }) => gain ?? score.wins - score.losses;

/** Seats and former players, best first. Those with no place come last.
 * @param {{seats: Seat[], former: Standing[]}} view */
export const ranking = ({ seats, former }) =>
  [...seats, ...former]
    .map((each) => ({ ...each, lead: lead(each), place: each.place ?? null }))
    .sort((a, b) => Number(!a.place) - Number(!b.place) || (a.place ?? 0) - (b.place ?? 0));
