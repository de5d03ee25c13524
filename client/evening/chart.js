// How everyone's stack went over the evening. A few lines have a colour and a name, the rest are faint.

import { el, svg } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { gain } from "../shared/words.js";
import { say } from "../words/say.js";

const MOST_NAMED = 5;

/** The drawing is 100 by 100, and is stretched to its box. Its words are not in it, and so keep their shape.
 * @param {string} className @param {Node[]} lines */
const drawing = (className, ...lines) =>
  svg(
    "svg",
    {
      class: className,
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    ...lines,
  );

/** @param {EveningResult} result @param {string} [me] whose line is always named */
export function chart({ standings, chart: series, rounds }, me) {
  const players = standings.map(({ player }) => player).filter(({ id }) => series[id]?.length);
  const others = players.filter(({ id }) => id !== me);
  const faint = others.slice(MOST_NAMED - (players.length - others.length));
  const named = players.filter((player) => !faint.includes(player));
  /** @param {Player} player */
  const values = ({ id }) => series[id].map(([, value]) => value);
  const all = [0, ...players.flatMap(values)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  /** @param {number} value */
  const y = (value) => (high === low ? 50 : (100 * (high - value)) / (high - low));

  /** @param {Player} player */
  const style = (player) => (faint.includes(player) ? "faint" : `line-${named.indexOf(player)}`);
  /** @param {Player} player */
  function line(player) {
    const points = series[player.id].map(
      ([round, value]) => `${(100 * round) / rounds} ${y(value)}`,
    );
    return svg("path", { class: style(player), d: `M${points.join("L")}H100` });
  }
  /** @param {Player} player */
  function key(player) {
    const own = values(player);
    const [least, most, last] = [Math.min(...own), Math.max(...own), own[own.length - 1]].map(gain);
    return el(
      "li",
      "",
      drawing("swatch", svg("path", { class: style(player), d: "M0 50H100" })),
      nameTag(player),
      el("span", "unseen", say("trail-line", { low: least, high: most, last })),
    );
  }

  const zero = svg("path", { class: "zero", d: `M0 ${y(0)}H100` });
  const measure = standings[0]?.gain === null ? "trail-hands" : "trail-chips";
  const scale = [...new Set([high, low])].map((value) => el("span", "", gain(value)));
  return el(
    "figure",
    "progress-chart",
    el("figcaption", "", say(measure, { rounds })),
    el("div", { className: "scale", ariaHidden: "true" }, ...scale),
    drawing("plot", zero, ...[...faint, ...named.toReversed()].map(line)),
    el(
      "ul",
      "",
      ...named.map(key),
      faint.length > 0 && el("li", "quiet", say("and-more", { count: faint.length })),
    ),
  );
}
