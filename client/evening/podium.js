import { el } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name.js";
import { gain } from "../shared/words.js";
import { lead } from "./ranking.js";
import { ordinal } from "./wording.js";

const MOST_ON_A_STEP = 3;

/** The first three places. Equals stand on one step, as far as they fit. @param {EveningResult} result */
export const steps = ({ standings }) =>
  [1, 2, 3].flatMap((place) => {
    const equals = standings.filter((each) => each.place === place);
    const players = equals.slice(0, MOST_ON_A_STEP).map(({ player }) => player);
    return equals.length ? { first: equals[0], players, more: equals.length - players.length } : [];
  });

/** @param {ReturnType<typeof steps>[number]} step */
function drawStep({ first, players, more }) {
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

/** @param {EveningResult} result */
export const podium = (result) =>
  el("ol", { className: "podium", ariaLabel: "Podium" }, ...steps(result).map(drawStep));
