// An evening's result as a picture.

import { el } from "../shared/dom.js";
import { gain, isolated } from "../shared/words.js";
import { steps } from "./podium.js";
import { lead } from "./ranking.js";
import { awardsInWords, headline, names, occasion, ordinal, outcome } from "./wording.js";

const WIDTH = 1080;
const MARGIN = 80;
const LINE = 58;
const FLOOR = 740;
const STEP_WIDTH = 300;
/** More players than this are listed in two columns. */
const MOST_IN_ONE_COLUMN = 8;
const MOST_LISTED = 30;
const [GOLD, TEXT, MUTED, INK] = ["#ecc873", "#f4efe3", "#c5d8cd", "#15191c"];
const METALS = [GOLD, "#cfd8dc", "#dda06e"];
const [SERIF, SANS] = ["Georgia, serif", "system-ui, sans-serif"];

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{size?: number, colour?: string, face?: string, align?: CanvasTextAlign, room?: number}} Style */

/** Text with too little room is set smaller, and then narrower.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {Style} style */
function print(pen, text, x, y, style) {
  const { size = 36, colour = TEXT, face = SANS, align = "center" } = style;
  const { room = WIDTH - 2 * MARGIN } = style;
  pen.font = `600 ${size}px ${face}`;
  const fit = Math.max(0.6, Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, { font: `600 ${size * fit}px ${face}`, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, room);
}

/** @param {Pen} pen */
function drawCloth(pen) {
  const { height } = pen.canvas;
  const cloth = pen.createRadialGradient(WIDTH / 2, 400, 0, WIDTH / 2, 400, height);
  cloth.addColorStop(0, "#17714e");
  cloth.addColorStop(1, "#062a1c");
  Object.assign(pen, { fillStyle: cloth, strokeStyle: GOLD, lineWidth: 3 });
  pen.fillRect(0, 0, WIDTH, height);
  pen.roundRect(24, 24, WIDTH - 48, height - 48, 32);
  pen.stroke();
}

/** @param {Pen} pen @param {EveningResult} result */
function drawPodium(pen, result) {
  const order = [2, 1, 3];
  const row = steps(result).sort(
    (a, b) => order.indexOf(a.first.place) - order.indexOf(b.first.place),
  );
  for (const [index, { first, players, more }] of row.entries()) {
    const x = WIDTH / 2 + (index - (row.length - 1) / 2) * (STEP_WIDTH + 10);
    const top = FLOOR - 310 + 55 * first.place;
    const room = STEP_WIDTH - 20;
    pen.fillStyle = METALS[first.place - 1];
    pen.beginPath();
    pen.roundRect(x - STEP_WIDTH / 2, top, STEP_WIDTH, FLOOR - top, [20, 20, 4, 4]);
    pen.fill();
    print(pen, ordinal(first.place), x, top + 65, { size: 56, colour: INK, face: SERIF });
    print(pen, gain(lead(first)), x, top + 118, { colour: INK, room });
    const lines = [
      ...players.map(({ name }) => isolated(name)),
      ...(more ? [`and ${more} more`] : []),
    ];
    for (const [height, line] of lines.reverse().entries()) {
      print(pen, line, x, top - 22 - 46 * height, { size: lines.length > 1 ? 38 : 52, room });
    }
  }
}

/** @param {Pen} pen @param {Placing[]} column @param {number} left @param {number} width */
function drawStandings(pen, column, left, width) {
  for (const [row, each] of column.entries()) {
    const y = FLOOR + 90 + row * LINE;
    print(pen, `${each.place}`, left + 40, y, { colour: GOLD, align: "right" });
    print(pen, isolated(each.player.name), left + 60, y, {
      align: "left",
      room: width * 0.67 - 70,
    });
    print(pen, outcome(each), left + width, y, { align: "right", room: width * 0.33 });
  }
}

/** @param {EveningResult} result @param {string} table its name */
export function picture(result, table) {
  const listed = result.standings.slice(0, MOST_LISTED);
  const rows = listed.length > MOST_IN_ONE_COLUMN ? Math.ceil(listed.length / 2) : listed.length;
  const awards = awardsInWords(result);
  const awardsTop = FLOOR + 120 + rows * LINE;
  const canvas = el("canvas", { width: WIDTH, height: awardsTop + awards.length * LINE + 80 });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));

  drawCloth(pen);
  print(pen, isolated(table), WIDTH / 2, 110, { size: 44, face: SERIF });
  print(pen, headline(result), WIDTH / 2, 200, { size: 80, colour: GOLD, face: SERIF });
  print(pen, `${occasion(result)} · ${result.title}`, WIDTH / 2, 260, { size: 30, colour: MUTED });
  drawPodium(pen, result);
  if (rows === listed.length) drawStandings(pen, listed, 200, WIDTH - 400);
  else {
    drawStandings(pen, listed.slice(0, rows), MARGIN, 430);
    drawStandings(pen, listed.slice(rows), WIDTH - MARGIN - 430, 430);
  }
  for (const [row, { title, players, feat }] of awards.entries()) {
    const text = `${title}: ${names(players)}, ${feat}`;
    print(pen, text, WIDTH / 2, awardsTop + row * LINE, { size: 32, colour: GOLD });
  }
  print(pen, "Upcard", WIDTH / 2, canvas.height - 56, { size: 32, colour: MUTED, face: SERIF });
  return canvas;
}
