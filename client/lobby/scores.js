import { api } from "../shared/api.js";
import { el, fill, find } from "../shared/dom.js";
import { nameTag } from "../shared/name.js";
import { SCORE_HEADINGS, scoreboard, scoreCells } from "../shared/scoreboard.js";
import { choice, notify } from "../shared/sheet.js";

/** @param {Me | null} me @param {Preset[]} presets */
export function showScores(me, presets) {
  const rows = Object.entries(me?.scores ?? {}).map(([game, score]) => [
    presets.find(({ preset }) => preset === game)?.title ?? "House rules",
    ...scoreCells(score),
  ]);
  find("#my-scores").hidden = !rows.length;
  fill(find("#scores"), scoreboard(["Game", ...SCORE_HEADINGS], rows));
}

/** @param {Preset[]} presets */
export function showLeaderboard(presets) {
  const game = choice(
    [["", "All games"], ...presets.map(({ preset, title }) => [preset, title])],
    "",
  );
  const board = el("div");
  const load = async () => {
    /** @type {{players: (Player & Score)[]}} */
    const { players } = await api(`leaderboard${game.value && `?preset=${game.value}`}`);
    const rows = players.map((player) => [nameTag(player), ...scoreCells(player)]);
    fill(
      board,
      rows.length
        ? scoreboard(["Player", ...SCORE_HEADINGS], rows)
        : el("p", "quiet", "Win a hand at a public table to be the first."),
    );
  };
  game.ariaLabel = "Leaderboard for";
  game.onchange = () => load().catch(notify);
  fill(find("#leaderboard"), game, board);
  return load();
}
