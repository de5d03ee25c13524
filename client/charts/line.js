import { el, svg } from "../shared/dom.js";

const WIDTH = 300;
const HEIGHT = 100;

/** The dashed line is at 0.
 * @param {number[]} series of two or more @param {string} caption */
export function drawLine(series, caption) {
  const [low, high] = [Math.min(0, ...series), Math.max(0, ...series)];
  /** @param {number} value */
  const y = (value) => (high === low ? 0.5 : (high - value) / (high - low)) * HEIGHT;
  const points = series.map(
    (value, index) => `${(index / (series.length - 1)) * WIDTH},${y(value)}`,
  );
  return el(
    "figure",
    {},
    svg(
      "svg",
      { viewBox: `-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`, "aria-hidden": "true" },
      svg("path", { d: `M0 ${y(0)}H${WIDTH}` }),
      svg("polyline", { points: points.join(" ") }),
    ),
    el("figcaption", "quiet", caption),
  );
}
