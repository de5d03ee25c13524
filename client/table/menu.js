import { button, el } from "../shared/dom.js";
import { askName } from "../shared/name.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { mySeat } from "./felt.js";

/** @param {Scene} scene @param {import("./connection.js").Connection} connection */
export function openMenu({ table, you }, connection) {
  const mine = mySeat(table, you);
  /** @param {string} label @param {Command} command */
  const order = (label, command) =>
    button(label, () => {
      closeSheet();
      connection.send(command);
    });
  const rename = async () => (await askName(you.player?.name)) && connection.reopen();
  openSheet(
    "Menu",
    el(
      "div",
      "choices",
      mine && !mine.leaving && order("Leave my seat", { do: "leave" }),
      button(you.player ? "Change my name" : "Give my name", rename),
    ),
  );
}
