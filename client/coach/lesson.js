// How to count, for the table and for the trainer.

import { el } from "../shared/dom.js";
import { scoreboard } from "../shared/scoreboard.js";
import { cardText, gain, isolated } from "../shared/words.js";
import { say } from "../words/say.js";

const TAGS = { "2 3 4 5 6": 1, "7 8 9": 0, "10 J Q K A": -1 };

export const runningCountLesson = () => [
  el("p", "", say("lesson-start")),
  scoreboard(
    [say("lesson-card"), say("lesson-counts")],
    Object.entries(TAGS).map(([cards, tag]) => [isolated(cards), gain(tag)]),
  ),
  el("p", "", say("lesson-carry", { cards: cardText(["S5", "HK", "D3", "C8"]) })),
];
