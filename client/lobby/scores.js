import { api } from "../shared/api.js";
import { el, find, redraw } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { notify } from "../shared/notices.js";
import { scoreboard, scoreCells, scoreHeadings } from "../shared/scoreboard.js";
import { choice } from "../shared/sheet.js";
import { say } from "../words/say.js";

/** @param {Me | null} me @param {Preset[]} presets */
export function showScores(me, presets) {
  const rows = Object.entries(me?.scores ?? {}).map(([game, score]) => [
    presets.find(({ preset }) => preset === game)?.title ?? say("house-rules"),
    ...scoreCells(score),
  ]);
  find("#my-scores").hidden = !rows.length;
  redraw(find("#scores"), rows, () => [scoreboard([say("form-game"), ...scoreHeadings()], rows)]);
}

/** @type {HTMLSelectElement | undefined} */
let game;
/** @type {string | undefined} */
let myId;

/** @param {Preset[]} presets */
function offerGames(presets) {
  const games = presets.map(({ preset, title }) => [preset, title]);
  const select = choice([["", say("all-games")], ...games], "");
  select.ariaLabel = say("leaders-for");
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
      ? scoreboard([say("column-player"), ...scoreHeadings()], rows, mine)
      : el("p", "quiet", say("no-leaders")),
  ]);
}
