// Who is ahead this evening, who waits for a seat, and who watches.

import { ranking } from "../../evening/ranking.js";
import { el, find, redraw } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { SCORE_HEADINGS, scoreboard, scoreCells } from "../../shared/scoreboard.js";
import { amount, counted, gain, isolated } from "../../shared/words.js";

/** @param {Player[]} players */
const names = (players) => players.map(({ name }) => isolated(name)).join(", ");

/** @param {Scene} scene */
export function showStandings({ shown, presence, you }) {
  const staked = "min_bet" in shown.rules;
  const rows = ranking(shown).map((each) => ({
    player: each.player,
    place: each.place,
    remark: [
      each.player.id === shown.host && "host",
      !("seat" in each) && "left",
      each.rebuys && counted(each.rebuys, "fresh stack"),
    ]
      .filter(Boolean)
      .join(", "),
    cells: staked ? [amount(each.chips ?? 0), gain(each.gain ?? 0)] : scoreCells(each.score),
  }));
  const { watchers, watching } = presence;

  redraw(find("#standings"), [rows, shown.queue, watchers, watching], () => [
    rows.length > 0 &&
      scoreboard(
        ["Player", ...(staked ? ["Chips", "Gain"] : SCORE_HEADINGS)],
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
    shown.queue.length > 0 && el("p", "quiet", `Waiting for a seat: ${names(shown.queue)}`),
    watchers > 0 &&
      el("p", "quiet", `${watchers} watching${watching.length ? ": " : ""}${names(watching)}`),
  ]);
}
