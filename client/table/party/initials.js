// Two characters for each face in a crowd, no two alike.

const LETTERS = new Intl.Segmenter();

/** The pairs that could stand for a name, the most telling first. @param {string} name */
function choices(name) {
  const [first, ...rest] = [...LETTERS.segment(name)].map(({ segment }) => segment);
  // The table numbers a second Sam as "Sam (2)".
  const last = name.match(/ \((\d+)\)$/)?.[1] ?? name.match(/ ([\p{L}\d])[^ ]*$/u)?.[1];
  const letters = rest.filter((letter) => letter.trim()).map((letter) => letter.toLowerCase());
  const seconds = [...(last ? [last] : []), ...(letters.length ? letters : [""])];
  return seconds.map((second) => first.toUpperCase() + second);
}

/** @param {string[]} names @returns {string[]} in the same order */
export function initials(names) {
  const taken = new Set();
  /** @param {string} pair */
  const claim = (pair) => !taken.has(pair.toLowerCase()) && taken.add(pair.toLowerCase());
  const wishes = names.map(choices);
  // First choices go first, so that nobody loses theirs to another's second choice.
  const granted = wishes.map(([best]) => claim(best));
  return wishes.map((pairs, index) => {
    if (granted[index]) return pairs[0];
    const [{ segment: first }] = LETTERS.segment(pairs[0]);
    const numbered = names.map((_, number) => `${first}${number + 2}`);
    return [...pairs, ...numbered].find(claim) ?? pairs[0];
  });
}
