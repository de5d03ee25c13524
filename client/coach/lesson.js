import { button, el } from "../shared/dom.js";
import { scoreboard } from "../shared/scoreboard.js";
import { openSheet } from "../shared/sheet.js";
import { cardText } from "../shared/words.js";

const TAGS = [
  ["2 3 4 5 6", "+1"],
  ["7 8 9", "0"],
  ["10 J Q K A", "−1"],
];

/** @param {string} standing how the count or my answers stand now, if at all */
export function openLesson(standing) {
  const sheet = openSheet(
    "Counting with Hi-Lo",
    standing && el("h3", "", standing),
    el("p", "", "Start from 0 at each shuffle, and add up every card that you see, in any hand."),
    scoreboard(["Card", "Counts"], TAGS),
    el(
      "p",
      "",
      `So ${cardText(["S5", "HK", "D3", "C8"])} make +1. Carry this running count from round to ` +
        "round. The dealer's hole card counts once it is turned.",
    ),
    el(
      "p",
      "",
      "Divide it by the decks left for the true count. From about +2, the tens and aces to come " +
        "favour you, and a counter bets more.",
    ),
    button("Got it", () => sheet.close(), "primary"),
  );
}
