// Who is ahead while an evening runs, by the rule that the server applies at its end.

/** Chips gained, or wins less losses in a game without chips.
 * @param {{gain: number | null, score: Score}} standing */
export const lead = ({ gain, score }) => gain ?? score.wins - score.losses;

/** @param {Seat | Standing} standing */
const isPlaced = (standing) =>
  !("bot" in standing && standing.bot) && Object.values(standing.score).some(Boolean);

/**
 * Seats and former players, best first. Equals share a place (1, 1, 3). Bots and those who have not
 * played yet come last, with no place.
 * @param {{seats: Seat[], former: Standing[]}} view
 */
export function ranking({ seats, former }) {
  const everyone = [...seats, ...former];
  const leads = everyone.filter(isPlaced).map(lead);
  return everyone
    .map((each) => ({
      ...each,
      lead: lead(each),
      place: isPlaced(each) ? 1 + leads.filter((other) => other > lead(each)).length : null,
    }))
    .sort((a, b) => Number(!a.place) - Number(!b.place) || b.lead - a.lead);
}

/** @param {Evenings["season"]} season best first */
export const seasonRanking = (season) =>
  season.map((each) => ({
    ...each,
    place: 1 + season.findIndex(({ points }) => points === each.points),
  }));
