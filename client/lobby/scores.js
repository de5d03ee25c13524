import { api } from "../shared/api.js";
import { el, find, redraw } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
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
/** @type {string | undefined} */
let myId;

/** @param {Preset[]} presets */
function offerGames(presets) {
  const games = presets.map(({ preset, title }) => [preset, title]);
  const select = choice([["", "All games"], ...games], "");
  select.ariaLabel = "Leaderboard for";
  select.onchange = () => showLeaders().catch(notify);
  find("#leaderboard").prepend(select);
  return select;
}

/** @param {Me | null} me @param {Preset[]} presets */
export function showLeaderboard(me, presets) {
  game ??= offerGames(presets);
  myId = me?.id;
  return showLeaders();
}

async function showLeaders() {
  const chosen = game?.value;
  /** @type {{players: (Player & Score)[]}} */
  const { players } = await api(`leaderboard?preset=${chosen}`);
  if (chosen !== game?.value) return;
  const winners = players.filter(({ wins }) => wins > 0);
  const mine = winners.findIndex(({ id }) => id === myId);
  const rows = winners.map((player) => [nameTag(player), ...scoreCells(player)]);
  redraw(find("#leaders"), [winners, mine], () => [
    rows.length
      ? scoreboard(["Player", ...SCORE_HEADINGS], rows, mine)
      : el("p", "quiet", "Win a hand at a public table to be the first."),
  ]);
}
