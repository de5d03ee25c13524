// Choosing a game, its rules and its clock. The server describes the rules, and checks them.

import { api } from "../shared/api.js";
import { el, fill, find, write } from "../shared/dom.js";
import { wholeNumber } from "../shared/numbers.js";
import { choice, field, toggle } from "../shared/sheet.js";
import { houseEdge } from "../shared/words.js";
import { say } from "../words/say.js";
import { carriedRules } from "./carried-rules.js";

const TYPING_MS = 400;
const CLOCKS = [10, 15, 20, 30, 60, 120];

/** @param {RuleKind} kind @param {number} value @param {(value: number) => void} set */
function numberInput({ least = 0, most = 0, whole }, value, set) {
  // A share is typed in per cent, which needs no decimal mark.
  const scale = whole ? 1 : 100;
  const input = el("input", { inputMode: "numeric", value: `${Math.round(value * scale)}` });
  input.oninput = () => {
    const number = (wholeNumber(input.value.replace("%", "")) ?? Number.NaN) / scale;
    const fits = number >= least && number <= most;
    const range = { least: least * scale, most: most * scale };
    input.setCustomValidity(fits ? "" : say("number-range", range));
    if (fits) set(number);
  };
  return input;
}

/** @param {Rules} rules changed in place @param {string} rule @param {RuleKind & {labels?: string[]}} kind */
function control(rules, rule, kind) {
  /** @param {boolean | number | string} value */
  const set = (value) => Object.assign(rules, { [rule]: value });
  const { type, label, whole, choices = [], labels = choices } = kind;
  if (type === "switch") return toggle(label, !!rules[rule], set);
  if (type === "choice") {
    const options = choices.map((value, index) => [value, labels[index]]);
    const select = Object.assign(choice(options, rules[rule]), { name: rule });
    select.oninput = () => set(select.value);
    const chooser = field(label, select);
    chooser.classList.add("wide");
    return chooser;
  }
  const input = Object.assign(numberInput(kind, Number(rules[rule]), set), { name: rule });
  // The browser can only point at a wrong value that is in sight.
  input.oninvalid = () => input.closest("details")?.setAttribute("open", "");
  return field(whole ? label : say("in-percent", { rule: label }), input);
}

/**
 * @param {Catalogue} catalogue
 * @param {{preset: string, rules: Rules, turn_seconds: number | null, coach: boolean}} current
 */
export function gameForm({ presets, rules: kinds }, current) {
  const game = choice(
    presets.map(({ preset, title }) => [preset, title]),
    current.preset,
  );
  const seconds = [...new Set([...CLOCKS, current.turn_seconds ?? 30])];
  const clock = choice(
    [
      ...seconds.map((each) => [`${each}`, say("clock-seconds", { seconds: each })]),
      ["null", say("clock-none")],
    ],
    current.turn_seconds,
  );
  const summary = el("p", "quiet");
  const controls = el("div", "choices");
  const houseRules = el("details", {}, el("summary", {}, say("house-rules")), controls);
  // Otherwise they open out of sight, under the form's button.
  houseRules.ontoggle = () => houseRules.scrollIntoView({ block: "nearest" });
  const edge = el("p", { className: "quiet edge", role: "status" });
  let rules = { ...current.rules };
  let { coach, preset } = current;
  /** @param {string} name */
  const isAtOnce = (name) => presets.some((each) => each.preset === name && each.all_at_once);
  let inTurns = isAtOnce(preset) ? "vegas" : preset;
  let edgeTimer = 0;

  const showEdge = () => {
    edge.textContent = "";
    clearTimeout(edgeTimer);
    const timer = setTimeout(async () => {
      if (!edge.isConnected || houseRules.hidden || controls.querySelector(":invalid")) return;
      const answer = await api("strategy", { preset: game.value, rules }).catch(() => null);
      if (answer && timer === edgeTimer) edge.textContent = houseEdge(answer.house_edge_pct);
    }, TYPING_MS);
    edgeTimer = timer;
  };
  controls.oninput = showEdge;

  const chosen = () => presets[game.selectedIndex];
  const clockField = field("", clock);
  const paces = [say("pace-turns"), say("pace-party")].map((label, atOnce) =>
    toggle(label, false, () => {
      game.value = atOnce ? "party" : inTurns;
      change();
    }),
  );
  const show = () => {
    const party = isAtOnce(preset);
    for (const [atOnce, pace] of paces.entries()) {
      Object.assign(find("input", pace), {
        type: "radio",
        name: "pace",
        checked: party === !!atOnce,
      });
    }
    write(find("span", clockField), party ? say("round-clock") : say("turn-clock"));
    summary.textContent = chosen().summary;
    const taken = Object.keys(chosen().rules);
    houseRules.hidden = !taken.length;
    fill(controls, ...taken.map((rule) => control(rules, rule, kinds[rule])));
    showEdge();
  };
  const change = () => {
    const party = isAtOnce(game.value);
    const newPace = party || isAtOnce(preset);
    rules = { ...chosen().rules, ...carriedRules(presets, { preset, rules }, game.value, newPace) };
    if (newPace && clock.value === (party ? "30" : "20")) clock.value = party ? "20" : "30";
    preset = game.value;
    if (!party) inTurns = preset;
    show();
  };
  game.onchange = change;
  show();

  return {
    fields: [
      el(
        "div",
        { className: "choices", role: "radiogroup", ariaLabel: say("pace-label") },
        ...paces,
      ),
      el("div", "game-row", field(say("form-game"), game), clockField),
      summary,
      houseRules,
      edge,
      toggle(say("allow-coach"), coach, (on) => {
        coach = on;
      }),
    ],
    values: () => ({ preset: game.value, rules, coach, turn_seconds: JSON.parse(clock.value) }),
  };
}
