// Where I stand in a knock-out, in words.

import { inSight, isFinalStage, playsForTheWin } from "../../live/queries.js";
import { say } from "../../words/say.js";

/** What passing the line would get me. @param {Seat | Standing} mine @param {Table} table */
export const prizeOf = ({ contending }, table) =>
  !contending ? "comeback" : playsForTheWin(table) ? "lead" : "line";

/** @param {Seat | Standing} mine @param {Table} table */
export function raceInWords(mine, table) {
  const { race, contending } = mine;
  if (!race) return say(!contending && playsForTheWin(table) ? "race-for-places" : "race-closing");
  const prize = prizeOf(mine, table);
  if (race.margin === null) return say("race-level", { prize });
  const { seats, former } = inSight(table);
  const leaders = [...seats, ...former].filter((one) => one.race?.through);
  if (prize === "lead" && race.through && leaders.length > 1) return say("race-shared");
  const chips = Math.abs(race.margin);
  return say(race.through ? "race-ahead" : "race-behind", { prize, chips });
}

/** What the last cut did to me, and what follows. @param {Seat | Standing} mine @param {Table} table */
export function cutInWords({ cut, contending }, table) {
  const [headline, final] = [say("cut-headline", { cut: cut ?? "none" }), isFinalStage(table)];
  if (!contending) return [headline, final ? say("cut-play-on") : say("cut-come-back")];
  return [headline, final ? say("cut-to-final") : say("cut-to-stage", { ...table.evening.stage })];
}
