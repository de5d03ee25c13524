// Choosing a game, its rules and its clock. The server describes the rules, and checks them.

import { api } from "./api.js";
import { el, fill } from "./dom.js";
import { choice, field, toggle } from "./sheet.js";
import { houseEdge } from "./words.js";

const TYPING_MS = 400;
const CLOCKS = [10, 15, 30, 60, 120];

/** @param {Rules} rules changed in place @param {string} rule @param {RuleKind} kind */
function control(rules, rule, { type, label, least, most, whole, choices = [] }) {
  /** @param {boolean | number | string} value */
  const set = (value) => Object.assign(rules, { [rule]: value });
  if (type === "switch") return toggle(label, !!rules[rule], set);
  const range = { min: `${least}`, max: `${most}`, step: whole ? "1" : "any", required: true };
  const input =
    type === "choice"
      ? choice(
          choices.map((value) => [value, value]),
          rules[rule],
        )
      : el("input", { type, value: `${rules[rule]}`, ...range });
  input.name = rule;
  input.oninput = () => set(type === "number" ? Number(input.value) : input.value);
  // The browser can only point at a wrong value that is in sight.
  input.oninvalid = () => input.closest("details")?.setAttribute("open", "");
  return field(label, input);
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
    [...seconds.map((each) => [`${each}`, `${each} s`]), ["null", "None"]],
    current.turn_seconds,
  );
  const summary = el("p", "quiet");
  const controls = el("div", "choices");
  const houseRules = el("details", {}, el("summary", {}, "House rules"), controls);
  const edge = el("p", { className: "quiet edge", role: "status" });
  let rules = { ...current.rules };
  let { coach } = current;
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
  const show = () => {
    summary.textContent = chosen().summary;
    const taken = Object.keys(chosen().rules);
    houseRules.hidden = !taken.length;
    fill(controls, ...taken.map((rule) => control(rules, rule, kinds[rule])));
    showEdge();
  };
  game.onchange = () => {
    rules = { ...chosen().rules };
    show();
  };
  show();

  return {
    fields: [
      el("div", "game-row", field("Game", game), field("Turn clock", clock)),
      summary,
      houseRules,
      edge,
      toggle("Allow the coach", coach, (on) => {
        coach = on;
      }),
    ],
    values: () => ({ preset: game.value, rules, coach, turn_seconds: JSON.parse(clock.value) }),
  };
}
