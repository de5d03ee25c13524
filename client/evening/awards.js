import { el } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { say } from "../words/say.js";
import { awardsInWords } from "./wording.js";

/** Hidden if there are none. @param {EveningResult} result */
export function awards(result) {
  const items = awardsInWords(result).map(({ title, players, feat }) =>
    el("li", "", el("b", "", title), ...players.map(nameTag), el("small", "", feat)),
  );
  return el(
    "ul",
    { className: "awards", ariaLabel: say("awards-label"), hidden: !items.length },
    ...items,
  );
}
