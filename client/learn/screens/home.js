import { askName } from "../../account/name.js";
import { asMinutes } from "../../seats/clock.js";
import { drawCard } from "../../shared/card.js";
import { button, el, fill, find, redraw, write } from "../../shared/dom.js";
import { openSheet } from "../../shared/sheet.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { drawFigure, hasFigure } from "./figure.js";
import { lessonTitle } from "./lessons.js";
import { rulesTitle } from "./rules.js";

/** @import { Standing } from "../strategy/types.js" */

export const TEN_MINUTES = 600;

/** Whatever I practise counts towards it. */
export const secondsLeftToday = () =>
  Math.max(TEN_MINUTES - Math.round(progress.today().seconds), 0);

/** @param {Standing} standing @param {number} mistakes */
function whereIAm({ steps, learnt, total }, mistakes) {
  if (mistakes) return say("learn-mistakes-wait", { count: mistakes });
  const at = steps.findIndex(({ done }) => !done);
  if (at < 0 || steps.every(({ name }) => progress.hasSeen(name)))
    return say("learn-hands-learnt", { learnt, total });
  return say("learn-step", {
    step: at + 1,
    steps: steps.length,
    title: lessonTitle(steps[at].name),
  });
}

function timeNote() {
  const left = secondsLeftToday();
  if (left === TEN_MINUTES) return "";
  return left ? say("learn-time-left", { time: asMinutes(left) }) : say("learn-done-today");
}

function showKeeping() {
  const keeping = progress.keeping();
  const line = keeping.state === "refused" ? keeping.why : say("learn-kept", keeping);
  write(find("#keeping span"), line);
  find("#choose-name").hidden = keeping.state !== "browser";
}

find("#choose-name").onclick = () => askName().then(progress.refresh);

/** @param {Study} study @param {number} mistakes how many wait, from tables */
export function showHome(study, mistakes) {
  const standing = study.takeStock();
  const isNew = !hasFigure(standing);
  redraw(find("#figure"), [isNew, standing.cost, standing.assumed], () =>
    isNew
      ? [
          el("div", { className: "flourish", ariaHidden: "true" }, ...["HJ", "SA"].map(drawCard)),
          el("p", "", say("learn-pitch")),
        ]
      : [drawFigure(standing)],
  );
  write(find("#where"), whereIAm(standing, mistakes));
  write(find("#today small"), timeNote());
  write(find("#rules"), say("learn-rules-are", { game: rulesTitle(study.game) }));
  find("#test-out").hidden = standing.learnt === standing.total;
  showKeeping();
  find("#home").classList.remove("waiting");
}

/** @param {Drill[]} drills @param {(name: string) => unknown} start */
export function openDrills(drills, start) {
  const rows = drills.map((drill) =>
    fill(
      button(null, () => start(drill.name), "drill"),
      el("b", "", drill.title()),
      el("small", "", drill.note()),
    ),
  );
  openSheet(say("learn-one-drill"), ...rows);
}
