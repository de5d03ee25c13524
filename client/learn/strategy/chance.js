/** @import { Random } from "./types.js" */

/** One of `choices`, which may not be empty, with a chance in proportion to its weight.
 * @template T @param {T[]} choices @param {Random} random @param {(choice: T) => number} [weightOf] */
export function draw(choices, random, weightOf = () => 1) {
  const weights = choices.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  const at = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return choices[Math.max(at, 0)];
}

/** @template T @param {T[]} things @param {Random} random */
export const shuffled = (things, random) =>
  things
    .map((thing) => ({ thing, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ thing }) => thing);
