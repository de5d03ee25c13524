import { pressShortcut } from "../input/shortcuts.js";
import { offerLanguages } from "../languages/sheet.js";
import { find, write } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { say } from "../words/say.js";
import { chosenRules, fetchStudy, studyOf, USUAL_RULES } from "./courses.js";
import { drillsOf } from "./drills.js";
import { progress } from "./progress/progress.js";
import { inTheFrame, isSitting, sittingInAddress } from "./screens/frame.js";
import { openDrills, showHome } from "./screens/home.js";
import { openMyChart } from "./screens/my-chart.js";
import { openRules } from "./screens/rules.js";
import { alone, testOut, today } from "./sittings.js";
import { mistakesToAsk, takeInMistakes } from "./table-mistakes.js";

const RETRY_MS = 3000;
/** So that a page which is left open comes to a new day. */
const REDRAW_MS = 60_000;

/** Undefined until a course has come. @type {Study | undefined} */
let study;
let loading = false;

/** @param {string} name `today`, `test`, or a drill's */
async function sit(name) {
  const current = study;
  if (!current || isSitting()) return;
  const drills = drillsOf(current);
  const drill = drills.find((one) => one.name === name);
  await inTheFrame(name, async (signal) => {
    if (name === "today") await today(current, drills, signal);
    else if (name === "test") await testOut(current, signal);
    else if (drill) await alone(drill, signal);
  });
  refresh();
}

/** Rules that this server does not have, such as those of a game that was removed, give way to the usual. */
const fetchMine = () =>
  fetchStudy(chosenRules()).catch((error) =>
    error.cause === "bad_rules" ? fetchStudy(USUAL_RULES) : Promise.reject(error),
  );

/** Tries until it has the course. Meanwhile the page goes on with any that it had. */
async function load() {
  if (loading) return;
  loading = true;
  const trouble = find("#trouble");
  const wanted = () => JSON.stringify(chosenRules());
  for (let fetched = ""; fetched !== wanted(); ) {
    const asked = wanted();
    try {
      study = await fetchMine();
      fetched = asked;
    } catch (error) {
      const { message, cause } = /** @type {Error} */ (error);
      write(trouble, cause ? message : say("learn-retrying"));
      await new Promise((later) => setTimeout(later, RETRY_MS));
    }
  }
  loading = false;
  write(trouble, "");
  show();
  await takeInMistakes();
  show();
}

function show() {
  if (study && !isSitting()) showHome(study, mistakesToAsk().length);
}

/** Another device may have chosen other rules. */
function refresh() {
  if (isSitting()) return;
  const chosen = studyOf(chosenRules());
  if (chosen) study = chosen;
  else load();
  show();
}

/** @param {ChosenRules} game */
async function chooseRules(game) {
  await fetchStudy(game);
  progress.choose("rules", game);
}

/** @param {string} selector @param {(study: Study) => unknown} act */
function onPress(selector, act) {
  find(selector).onclick = () => study && act(study);
}

onPress("#today", () => sit("today"));
onPress("#test-out", () => sit("test"));
onPress("#one-drill", (study) => openDrills(drillsOf(study), sit));
onPress("#my-chart", openMyChart);
onPress("#rules", ({ game }) => openRules(game, chooseRules).catch(notify));
offerLanguages();
addEventListener("keydown", pressShortcut);
// Meanwhile a table in another tab may have added a mistake.
document.addEventListener("visibilitychange", () => document.hidden || load());
progress.onChange(refresh);
setInterval(show, REDRAW_MS);
load().then(() => {
  if (sittingInAddress()) sit(sittingInAddress());
});
