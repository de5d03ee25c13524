import { drawLine } from "../charts/line.js";
import { drawAccuracy } from "../coach/advice.js";
import { isBuiltIn } from "../fairness/dealing.js";
import { fetchWholeHistory } from "../live/past-rounds.js";
import { el } from "../shared/dom.js";
import { scoreboard, scoreCells, scoreHeadings } from "../shared/scoreboard.js";
import { openSheet } from "../shared/sheet.js";
import { gain } from "../shared/words.js";
import { withCommas } from "../words/joining.js";
import { say } from "../words/say.js";

/** @param {string} title @param {number[]} series */
function lineChart(title, series) {
  const [last, low, high] = [
    series[series.length - 1],
    Math.min(...series),
    Math.max(...series),
  ].map(gain);
  return drawLine(series, say("stats-line", { title, last, low, high }));
}

/** My rounds, oldest first, as far back as the evening's score goes.
 * @param {Past} past @param {Standing} standing */
function myEvening({ rounds }, { player, score }) {
  let hands = score.wins + score.pushes + score.losses;
  const mine = [];
  for (const round of rounds) {
    const seat = round.seats.find((seat) => seat.player === player.id);
    if (!seat || round.void || hands <= 0) continue;
    hands -= seat.hands.length;
    mine.unshift(seat);
  }
  return mine;
}

/** @param {PastSeat[]} rounds */
function progress(rounds) {
  const staked = rounds.filter(({ net }) => net !== null);
  if (staked.length) {
    const nets = staked.map(({ net }) => net ?? 0);
    // Not the stack, which grants, fresh stacks and a knock-out's cuts change too.
    const gains = [0];
    for (const net of nets) gains.push(Math.round((gains[gains.length - 1] + net) * 10) / 10);
    return [
      lineChart(say("stats-gain"), gains),
      el(
        "p",
        "",
        say("stats-extremes", { best: gain(Math.max(...nets)), worst: gain(Math.min(...nets)) }),
      ),
    ];
  }
  const lead = [0];
  for (const { outcome } of rounds.flatMap(({ hands }) => hands)) {
    const won = outcome === "win" || outcome === "blackjack";
    lead.push(lead[lead.length - 1] + (won ? 1 : outcome === "push" ? 0 : -1));
  }
  return [lineChart(say("stats-lead"), lead)];
}

/** @param {Scene} scene */
export async function openStatistics({ table, you }) {
  const me = [...table.seats, ...table.former].find(({ player }) => player.id === you.player?.id);
  const rounds = me ? myEvening(await fetchWholeHistory(you.links.watch_key), me) : [];
  const naturals = rounds.filter(({ hands }) => hands[0]?.outcome === "blackjack").length;
  openSheet(
    say("stats-title"),
    ...(me && rounds.length
      ? [
          scoreboard(
            [say("this-evening"), ...scoreHeadings()],
            [
              [
                withCommas([
                  say("count-rounds", { count: rounds.length }),
                  (naturals > 0 || isBuiltIn(table.preset)) &&
                    say("count-blackjacks", { count: naturals }),
                ]),
                ...scoreCells(me.score),
              ],
            ],
          ),
          ...progress(rounds),
        ]
      : [el("p", "quiet", say("stats-none"))]),
    ...drawAccuracy(),
  );
}
