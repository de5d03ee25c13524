// Who is ahead this evening, who waits for a seat, and who watches.

import { ranking } from "../../evening/ranking.js";
import { el, find, redraw } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { scoreboard, scoreCells, scoreHeadings } from "../../shared/scoreboard.js";
import { amount, gain, isolated } from "../../shared/words.js";
import { withCommas } from "../../words/joining.js";
import { say } from "../../words/say.js";

/** @param {Player[]} players */
const names = (players) => withCommas(players.map(({ name }) => isolated(name)));

/** @param {Scene} scene */
export function showStandings({ shown, presence, you }) {
  const staked = "min_bet" in shown.rules;
  const rows = ranking(shown).map((each) => ({
    player: each.player,
    place: each.place,
    remark: withCommas([
      each.player.id === shown.host && say("remark-host"),
      !("seat" in each) && say("remark-left"),
      each.rebuys > 0 && say("count-rebuys", { count: each.rebuys }),
    ]),
    cells: staked ? [amount(each.chips ?? 0), gain(each.gain ?? 0)] : scoreCells(each.score),
  }));
  const { watchers, watching } = presence;

  redraw(find("#standings"), [rows, shown.queue, watchers, watching], () => [
    rows.length > 0 &&
      scoreboard(
        [
          say("column-player"),
          ...(staked ? [say("column-chips"), say("column-gain")] : scoreHeadings()),
        ],
        rows.map(({ player, place, remark, cells }) => [
          el(
            "div",
            player.id === you.player?.id ? "who me" : "who",
            el("b", "", `${place ?? "–"}`),
            nameTag(player),
            remark && el("small", "", remark),
          ),
          ...cells,
        ]),
      ),
    shown.queue.length > 0 &&
      el("p", "quiet", say("standings-queue", { names: names(shown.queue) })),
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
