import { say } from "../words/say.js";
import { DECK, el, svg } from "./dom.js";

/** The heights of the pips on a 100 by 140 card: those in pairs, then those down the middle.
 * @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[26, 55, 85, 114], [70]],
  T: [
    [26, 55, 85, 114],
    [40, 100],
  ],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

/** @param {string | null} [code] */
export const cardName = (code) =>
  code
    ? say("card-named", { suit: code[0], rank: say("card-rank", { rank: code[1] }) })
    : say("card-down");

/** @param {string} id */
const art = (id, transform = "") => svg("use", { href: `${DECK}#${id}`, transform });

/** @param {string} suit @param {string} rank */
function index(suit, rank) {
  const letter = art(`rank-${rank}`, "translate(7 9)scale(.85)");
  return [svg("g", { class: "rank" }, letter), art(suit, "translate(15.5 50)scale(.95)")];
}

/** @param {string} suit @param {string} rank */
function picture(suit, rank) {
  if (rank === "A") return [art(suit, "translate(50 70)scale(2.3)")];
  if (!PIPS[rank]) return [art(`court-${rank}`), art(`court-${rank}`, UPSIDE_DOWN)];
  /** @param {number} x @param {number} y */
  const pip = (x, y) => art(suit, `translate(${x} ${y})scale(${y > 70 ? -0.88 : 0.88})`);
  const [pairs, middle] = PIPS[rank];
  return [...pairs.flatMap((y) => [pip(38, y), pip(62, y)]), ...middle.map((y) => pip(50, y))];
}

/** @param {string | null} code `null` is face down */
export function drawCard(code) {
  const face = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" });
  if (code) {
    const [suit, rank] = code;
    const corner = svg("g", { transform: UPSIDE_DOWN }, ...index(suit, rank));
    face.append(
      svg("g", { class: "picture" }, ...picture(suit, rank), corner),
      svg("g", { class: "index" }, ...index(suit, rank)),
    );
  } else face.append(art("back"));
  const card = el("span", { className: "card", role: "img", ariaLabel: cardName(code) }, face);
  card.dataset.card = code ?? "";
  return card;
}
