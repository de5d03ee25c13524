// What hangs on the dealer's last cards, in the same words on the TV and on every phone.

import { el, redraw } from "../shared/dom.js";
import { amount, isolated, listed } from "../shared/words.js";
import { LOCALE, say } from "../words/say.js";
import { shortened } from "./effects.js";

const OR = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const MOST_LETTERS = 32;

/** @param {string[]} endings */
function dealersPart(endings) {
  const totals = endings.map(Number).filter(Boolean).sort();
  // Five totals have room for only one run of three.
  const run = totals.filter((total) =>
    [0, 1, 2].some((back) => [0, 1, 2].every((on) => totals.includes(total - back + on))),
  );
  const hands = totals
    .filter((total) => run.indexOf(total) < 1)
    .map((from) =>
      from === run[0] ? say("outlook-run", { from, to: Math.max(...run) }) : amount(from),
    );
  if (endings.includes("blackjack")) hands.push(say("outlook-blackjack"));
  if (!hands.length) return say("outlook-busts");
  const facts = { totals: OR.format(hands) };
  return endings.includes("bust") ? say("outlook-busts-or", facts) : say("outlook-gets", facts);
}

/** As many as fit on a line, the viewer first. @param {Player[]} players @param {string} [me] */
function names(players, me) {
  let letters = 0;
  const named = players
    .toSorted((a, b) => Number(b.id === me) - Number(a.id === me))
    .filter(({ name }, index) => {
      letters += name.length + 2;
      return !index || letters <= MOST_LETTERS;
    })
    .map(({ name }) => shortened(isolated(name)));
  const count = players.length - named.length;
  return listed(count ? [...named, say("outlook-others", { count })] : named);
}

/** Each case as its two halves, and whether the result has made it true.
 * @param {ShownStep} step @param {string} [me] */
export function outlookCases({ outlook, reading, shown: { dealer, crowd } }, me) {
  const total = dealer?.total ?? 0;
  const isNatural = total === 21 && dealer?.cards.length === 2;
  const ending = total > 21 ? "bust" : isNatural ? "blackjack" : `${total}`;
  // A large party's cut tells only what hangs on the dealer for me.
  const cases = outlook?.cases ?? [];
  if (crowd && !cases.some(({ players }) => players.length)) return [];
  return cases.map(({ dealer: endings, players }) => {
    const facts = { names: names(players, me), count: players.length };
    const mine = () => (players.length ? say("outlook-me") : say("outlook-not-me"));
    const cut = crowd ? mine() : say("outlook-cut", facts);
    return {
      dealer: dealersPart(endings),
      players: outlook?.action === "win" ? say("outlook-win", facts) : cut,
      came: reading && endings.includes(ending),
    };
  });
}

/** @param {HTMLElement} place @param {ReturnType<typeof outlookCases>} cases */
export const showOutlook = (place, cases) =>
  redraw(place, cases, () =>
    cases.map(({ dealer, players, came }) =>
      el("p", came ? "came" : "", el("span", "", dealer), " ", el("b", "", players)),
    ),
  );
