import { api } from "../shared/api.js";
import { el, find, redraw } from "../shared/dom.js";
import { nameTag } from "../shared/name.js";
import { notify } from "../shared/notices.js";
import { SCORE_HEADINGS, scoreboard, scoreCells } from "../shared/scoreboard.js";
import { choice } from "../shared/sheet.js";

/** @param {Me | null} me @param {Preset[]} presets */
export function showScores(me, presets) {
  const rows = Object.entries(me?.scores ?? {}).map(([game, score]) => [
    presets.find(({ preset }) => preset === game)?.title ?? "House rules",
    ...scoreCells(score),
  ]);
  find("#my-scores").hidden = !rows.length;
  redraw(find("#scores"), rows, () => [scoreboard(["Game", ...SCORE_HEADINGS], rows)]);
}

/** @type {HTMLSelectElement | undefined} */
let game;

/** @param {Preset[]} presets */
function offerGames(presets) {
  const games = presets.map(({ preset, title }) => [preset, title]);
  const select = choice([["", "All games"], ...games], "");
  select.ariaLabel = "Leaderboard for";
  select.onchange = () => showLeaderboard(presets).catch(notify);
  find("#leaderboard").prepend(select);
  return select;
}

/** @param {Preset[]} presets */
export async function showLeaderboard(presets) {
  game ??= offerGames(presets);
  const chosen = game.value;
  /** @type {{players: (Player & Score)[]}} */
  const { players } = await api(`leaderboard?preset=${chosen}`);
  if (chosen !== game.value) return;
  const rows = players.map((player) => [nameTag(player), ...scoreCells(player)]);
  redraw(find("#leaders"), players, () => [
    rows.length
      ? scoreboard(["Player", ...SCORE_HEADINGS], rows)
      : el("p", "quiet", "Win a hand at a public table to be the first."),
  ]);
}
