// Choosing the rules to learn: a game that has a chart, and any house rules.

import { houseRules } from "../../hosting/house-rules.js";
import { withHostsFiles } from "../../hosting/loading.js";
import { api } from "../../shared/api.js";
import { el, write } from "../../shared/dom.js";
import { choice, field, form, openSheet } from "../../shared/sheet.js";
import { knows, say } from "../../words/say.js";

/** These change no answer. */
const BESIDE_THE_POINT = ["min_bet", "max_bet", "starting_chips", "penetration"];

/** An added game goes by its name. @param {ChosenRules} chosen */
export function rulesTitle({ preset, rules }) {
  const game = knows(`game-${preset}`) ? say(`game-${preset}`) : preset;
  return Object.keys(rules).length ? say("game-with-house-rules", { game }) : game;
}

/** @param {ChosenRules} current @param {(chosen: ChosenRules) => Promise<void>} choose */
export async function openRules(current, choose) {
  /** The rules' names are among a host's words. @type {Catalogue} */
  const { presets, rules: kinds } = await withHostsFiles(Promise.resolve()).then(() =>
    api("presets"),
  );
  const games = presets.filter(({ has_chart }) => has_chart);
  const game = choice(
    games.map(({ preset, title }) => [preset, title]),
    current.preset,
  );
  const usual = () => games[game.selectedIndex];
  const [summary, house] = [el("p", "quiet"), houseRules(kinds)];
  /** @type {Rules} */
  let rules = {};

  /** @param {Rules} changes */
  function show(changes) {
    rules = { ...usual().rules, ...changes };
    write(summary, usual().summary);
    const offered = Object.keys(usual().rules).filter((rule) => !BESIDE_THE_POINT.includes(rule));
    house.show(game.value, rules, offered);
  }

  async function save() {
    const changes = Object.entries(rules).filter(([rule, value]) => value !== usual().rules[rule]);
    await choose({ preset: game.value, rules: Object.fromEntries(changes) });
    sheet.close();
  }

  const sheet = openSheet(
    say("learn-rules"),
    form(
      say("button-save"),
      save,
      field(say("form-game"), game),
      summary,
      ...house.fields,
      el("small", "", say("learn-rules-carry")),
    ),
  );
  game.onchange = () => show({});
  show(current.rules);
}
