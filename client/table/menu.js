import { button, el, find } from "../shared/dom.js";
import { askName } from "../shared/name.js";
import { commandButton, openSheet } from "../shared/sheet.js";
import { aloneAtTable, openBots } from "./bots.js";
import { mySeat } from "./felt.js";
import { hostControls } from "./hosting.js";
import { preferenceToggles } from "./preferences.js";

/** @param {Scene} scene @param {import("./connection.js").Connection} connection */
export function openMenu(scene, connection) {
  const { table, you } = scene;
  const mine = mySeat(table, you);
  const order = commandButton(connection.send);
  const name = async () => (await askName(you.player?.name)) && !you.player && connection.reopen();
  return openSheet(
    "Menu",
    el(
      "div",
      "choices",
      mine?.extras.includes("sit_out") && order("Sit out", { do: "sit_out" }),
      mine?.extras.includes("sit_in") && order("Sit back in", { do: "sit_in" }),
      mine && !mine.leaving && order("Leave my seat", { do: "leave" }),
      button(you.player ? "Change my name" : "Give my name", name),
      button("History", () => find("#mark").click()),
      (you.host || aloneAtTable(scene)) && button("Bots", () => openBots(table, connection.send)),
    ),
    el("div", "choices", ...preferenceToggles()),
    ...(you.host ? hostControls(scene, connection.send) : []),
  );
}
