import { button, el } from "../shared/dom.js";
import { choice, closeSheet, commandButton, field, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { mySeat, SEATS } from "./felt.js";

const STYLES = [
  ["basic", "Plays by the chart"],
  ["exact", "Plays the exact odds"],
  ["counter", "Counts cards"],
  ["dealer", "Mimics the dealer"],
];

/** Whether I am the only person seated, which lets me manage the bots. @param {Scene} scene */
export const aloneAtTable = ({ table, you }) =>
  !!mySeat(table, you) && table.seats.filter(({ bot }) => !bot).length === 1;

/** @param {Table} table @param {Send} send */
export function openBots({ seats }, send) {
  const style = choice(STYLES, "basic");
  /** @param {string} label @param {string} verb */
  const seating = (label, verb) =>
    button(label, () => {
      closeSheet();
      send({ do: verb, style: style.value });
    });
  const removals = seats
    .filter(({ bot, leaving }) => bot && !leaving)
    .map(({ seat, player }) =>
      commandButton(send)(`Remove ${isolated(player.name)}`, { do: "remove_bot", seat }),
    );
  const room = seats.length < SEATS;
  openSheet(
    "Bots",
    room && field("Style", style),
    room &&
      el(
        "div",
        "choices",
        seating("Add a bot", "add_bot"),
        seating("Fill the table", "fill_with_bots"),
      ),
    el("div", "choices", ...removals),
  );
}
