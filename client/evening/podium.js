import { el } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name.js";
import { gain } from "../shared/words.js";
import { lead } from "./ranking.js";
import { ordinal } from "./wording.js";

const MOST_ON_A_STEP = 3;

/** @param {Placing[]} equals */
function step(equals) {
  const [first] = equals;
  const players = equals.slice(0, MOST_ON_A_STEP).map(({ player }) => player);
  const more = equals.length - players.length;
  return el(
    "li",
    `place-${first.place}`,
    el("div", "portraits", ...players.map(avatar)),
    ...players.map(nameTag),
    more > 0 && el("small", "", `and ${more} more`),
    el(
      "div",
      "step",
      el("b", "", ordinal(first.place)),
      el("span", "", gain(lead(first)), first.gain === null && el("small", "", " net wins")),
    ),
  );
}

/** The first three places. Equals stand on one step. @param {EveningResult} result */
export function podium({ standings }) {
  const steps = [1, 2, 3]
    .map((place) => standings.filter((each) => each.place === place))
    .filter(({ length }) => length);
  return el("ol", { className: "podium", ariaLabel: "Podium" }, ...steps.map(step));
}
