// The column beside the felt: the teams' race, and the players'. At the end the season takes turns with it.

import { fetchEvenings } from "../evening/past.js";
import { lead, ranking } from "../evening/ranking.js";
import { meanPlace } from "../evening/wording.js";
import { stackOf } from "../live/queries.js";
import { find } from "../shared/dom.js";
import { amount, gain } from "../shared/words.js";
import { say } from "../words/say.js";
import { Board } from "./board.js";
import { races } from "./line.js";

/** @import { List, Row } from "./board.js" */
/** @typedef {{player: Player, place?: number | null, team?: number | null}} Entrant */

const ROWS = 12;
const TEAM_ROWS = 4;
const MOST_IN_SEASON = 30;

/** The leaders are gold once anyone is behind them.
 * @param {{place?: number | null}} one @param {{place?: number | null}[]} all */
const crown = ({ place }, all) =>
  place === 1 && all.some((other) => (other.place ?? 0) > 1) ? "first" : "";

/** @param {Entrant} entrant @param {string} figure @param {string} look @returns {Row} */
const row = ({ player: { id, name }, place, team }, figure, look) => ({
  id,
  name,
  place,
  team,
  figure,
  look,
});

/** @param {Entrant & Parameters<typeof lead>[0]} one @param {number} _ @param {Entrant[]} all */
function byGain(one, _, all) {
  const by = lead(one);
  return row(one, gain(by), crown(one, all) || (by > 0 ? "up" : by < 0 ? "down" : ""));
}

/** A knock-out is placed by stage, and only its final by chips.
 * @param {Placing} one @param {number} _ @param {Placing[]} all */
function byStage(one, _, all) {
  const reached = one.stage ? say("tv-reached", { number: one.stage }) : "";
  return row(one, one.chips === null ? reached : amount(one.chips), crown(one, all));
}

/** @param {Table} table @returns {List[]} */
function raceLists(table) {
  const titles = [say("tv-contenders"), say("tv-comeback")];
  return races(table).map((runners, index) => ({
    title: titles[index],
    rows: runners.map((runner, at) => {
      const { race } = runner;
      const isLastIn = runners[at + 1]?.race?.through === false;
      const side = race?.through ? (isLastIn ? "up last-in" : "up") : "down";
      const look = race && race.margin !== null ? side : "";
      return row({ ...runner, place: race?.rank }, amount(stackOf(runner)), look);
    }),
  }));
}

/** @param {Table["teams"]} teams @returns {List} */
const teamList = (teams) => ({
  title: say("tv-teams"),
  rows: teams.map((one) => ({
    ...one,
    id: `${one.team}`,
    figure: one.place ? meanPlace(one) : "",
    look: crown(one, teams),
  })),
});

export class Standings {
  #players = new Board(find("#standings"));
  #teams = new Board(find("#teams"));
  /** The one that is shown. @type {EveningResult | undefined} */
  #result;
  /** @type {Row[]} */
  #season = [];

  /** @param {Table} table */
  show(table) {
    this.#result = undefined;
    const lists = table.evening.stage
      ? raceLists(table)
      : [{ title: say("standings-heading"), rows: ranking(table).map(byGain) }];
    this.#draw(lists, table.teams);
  }

  /** @param {EveningResult} result @param {string} key the table's */
  async showFinal(result, key) {
    const isNew = this.#result?.number !== result.number;
    this.#result = result;
    if (isNew) this.#season = [];
    this.#drawResult(result);
    if (!isNew) return;
    this.#players.turnTo(0);
    await this.loadSeason(key);
  }

  /** @param {string} key the table's */
  async loadSeason(key) {
    const number = this.#result?.number ?? 0;
    // After a first evening it would only repeat the standings.
    const past = number > 1 && (await fetchEvenings(key, 1).catch(() => null));
    if (!past || this.#result?.number !== number) return;
    this.#season = past.season
      .slice(0, MOST_IN_SEASON)
      .map((one, _, all) => row(one, amount(one.points), crown(one, all)));
    this.#drawResult(this.#result);
  }

  /** @param {EveningResult} result */
  #drawResult({ standings, format, teams }) {
    const rows = standings.map(format === "knockout" ? byStage : byGain);
    const season = { title: say("tv-season"), rows: this.#season };
    this.#draw([{ title: say("standings-heading"), rows }, season], teams);
  }

  /** @param {List[]} lists @param {Table["teams"]} teams */
  #draw(lists, teams) {
    this.#teams.show([teamList(teams)], TEAM_ROWS);
    // The teams' heading takes the room of a row and a half.
    const taken = teams.length && Math.min(teams.length, TEAM_ROWS) + 2;
    this.#players.show(lists, ROWS - taken);
  }
}
