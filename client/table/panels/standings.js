// Who is ahead this evening, who waits for a seat, and who watches.

import { ranking } from "../../evening/ranking.js";
import { markOf, teamTable } from "../../evening/teams.js";
import { hasChips, isFinalStage, stackOf } from "../../live/queries.js";
import { fetchWholeView } from "../../live/views.js";
import { el, fill, find, redraw } from "../../shared/dom.js";
import { hasInName, nameTag } from "../../shared/name-tag.js";
import { notify } from "../../shared/notices.js";
import { scoreboard, scoreCells, scoreHeadings } from "../../shared/scoreboard.js";
import { field, openSheet } from "../../shared/sheet.js";
import { amount, cardText, gain, isolated } from "../../shared/words.js";
import { inARow, withCommas } from "../../words/joining.js";
import { say } from "../../words/say.js";

/** @typedef {{player: Player, team: number | null, place: number | null, remark: string,
 *   cells: string[]}} Row */
/** `line` is drawn across the board, under its first `above` rows.
 * @typedef {{headings: string[], rows: Row[], line?: {above: number, words: string}}} Board */
/** @typedef {ReturnType<typeof ranking>[number]} Entrant */

/** @param {Player[]} players */
const names = (players) => withCommas(players.map(({ name }) => isolated(name)));

/** @param {Table} table @param {Entrant} each @param {string[]} cells @returns {Row} */
const row = (table, each, cells, place = each.place) => ({
  player: each.player,
  team: each.team,
  place,
  remark: inARow(
    each.player.id === table.host && say("remark-host"),
    !("seat" in each) && say("remark-left"),
    each.rebuys > 0 && say("count-rebuys", { count: each.rebuys }),
  ),
  cells,
});

/** @param {Table} table @returns {Board} */
function byPlace(table) {
  const staked = hasChips(table);
  const measures = staked ? [say("column-chips"), say("column-gain")] : scoreHeadings();
  /** @param {Entrant} each */
  const cells = (each) =>
    staked ? [amount(each.chips ?? 0), gain(each.gain ?? 0)] : scoreCells(each.score);
  const rows = ranking(table).map((each) => row(table, each, cells(each)));
  return { headings: [say("column-player"), ...measures], rows };
}

/** A stage goes by stacks, and not by places. @param {Table} table @returns {Board[]} */
function byRace(table) {
  /** @param {boolean} contending @param {string} heading @param {string} words */
  function board(contending, heading, words) {
    const runners = ranking(table)
      .filter((each) => !!each.contending === contending)
      .sort(
        (a, b) => Number(!a.race) - Number(!b.race) || (a.race?.rank ?? 0) - (b.race?.rank ?? 0),
      );
    const rows = runners.map((each) => row(table, each, [amount(stackOf(each))], each.race?.rank));
    const above = runners.filter(({ race }) => race?.through).length;
    return { headings: [heading, say("column-chips")], rows, line: { above, words } };
  }
  return [
    isFinalStage(table)
      ? board(true, say("board-final"), say("board-line-wins"))
      : board(true, say("board-in"), say("board-line-through")),
    board(false, say("board-out"), say("board-line-back")),
  ];
}

/** @param {Board} board @param {Team[]} teams @param {string} [me] */
function drawBoard({ headings, rows, line }, teams, me) {
  /** @param {Row} each */
  const who = (each) =>
    el(
      "div",
      each.player.id === me ? "who me" : "who",
      el("b", "", `${each.place ?? "–"}`),
      markOf(teams, each),
      nameTag(each.player),
      each.remark && el("small", "", each.remark),
    );
  const drawn = scoreboard(
    headings,
    rows.map((each) => [who(each), ...each.cells]),
  );
  if (line?.above) {
    const across = el("tr", "the-line", el("td", { colSpan: headings.length }, line.words));
    drawn.tBodies[0].rows[line.above - 1].after(across);
  }
  return rows.length > 0 && drawn;
}

/** @param {Table} table */
function boardsOf(table) {
  const { stage, started, over } = table.evening;
  return stage && started && !over ? byRace(table) : [byPlace(table)];
}

/** All of a large party, with their cards. A replay's view has them, and a live one's are fetched.
 * @param {Scene} scene */
export async function openEveryone({ shown, you }) {
  const table = shown.crowd ? await fetchWholeView(you).catch(notify) : shown;
  if (!table) return;
  const boards = boardsOf(table);
  for (const row of boards.flatMap(({ rows }) => rows)) {
    const hands = table.seats.find(({ player }) => player.id === row.player.id)?.hands ?? [];
    row.remark = inARow(...hands.map(({ cards }) => cardText(cards)), row.remark);
  }
  const list = el("div", { id: "everyone" });
  const show = () => {
    const typed = search.value.trim();
    const drawn = boards.map(({ headings, rows, line }) => {
      const found = rows.filter(({ player }) => hasInName(player, typed));
      const board = { headings, rows: found, line: typed ? undefined : line };
      return drawBoard(board, table.teams, you.player?.id);
    });
    const nobody = !drawn.some(Boolean) && el("p", { role: "status" }, say("nobody-found"));
    fill(list, !typed && teamTable(table.teams), ...drawn, nobody);
  };
  const search = el("input", { type: "search", oninput: show });
  show();
  openSheet(say("every-hand"), field(say("find-a-name"), search), list).classList.add("drawer");
}

/** @param {Scene} scene */
export function showStandings(scene) {
  const { shown, presence, you } = scene;
  const { watchers, watching } = presence;
  const { queue, crowd } = shown;
  // A large party's are on the felt and behind See all, which leaves the panel to its chat.
  const [boards, teams] = crowd ? [[], []] : [boardsOf(shown), shown.teams];
  const me = you.player?.id;
  redraw(find("#standings"), [boards, teams, me, queue, watchers, watching], () => [
    ...boards.map((board) => drawBoard(board, teams, me)),
    teamTable(teams),
    queue.length > 0 && el("p", "quiet", say("standings-queue", { names: names(queue) })),
    watchers > 0 &&
      el(
        "p",
        "quiet",
        say(watching.length ? "standings-watching" : "count-watching", {
          count: watchers,
          names: names(watching),
        }),
      ),
  ]);
}
