const STAKES = ["starting_chips", "min_bet", "max_bet"];

/** The stakes, and if asked the changed house rules, as far as the next game takes them.
 * @param {Preset[]} presets @param {{preset: string, rules: Rules}} current @param {string} next */
export function carriedRules(presets, { preset, rules }, next, withHouseRules = true) {
  const [usual, taken] = [preset, next].map(
    (name) => presets.find((one) => one.preset === name)?.rules ?? {},
  );
  return Object.fromEntries(
    Object.entries(rules).filter(
      ([rule, value]) =>
        rule in taken && (STAKES.includes(rule) || (withHouseRules && value !== usual[rule])),
    ),
  );
}
