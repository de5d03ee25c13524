// The page of someone whom the table has sent away for good.

import { mySeat } from "../../live/queries.js";
import { result } from "../../seats/result.js";
import { find, write } from "../../shared/dom.js";
import { clearNotices } from "../../shared/notices.js";
import { closeSheet } from "../../shared/sheet.js";

/** @type {Record<string, string>} */
const HEADINGS = {
  table_closed: "The table has closed",
  banned: "You are banned",
  link_replaced: "This link was replaced",
};

/** Closing a table settles its round, so there may be a last result.
 * @param {Refusal | undefined} why @param {Scene | null} scene */
export function sayFarewell(why, scene) {
  closeSheet();
  clearNotices();
  const mine = scene?.closed && mySeat(scene.shown, scene.you);
  const last = mine && mine.hands.length > 0 && mine;
  write(find("#farewell h2"), HEADINGS[why?.code ?? ""] ?? "You are no longer at this table");
  write(find("#farewell p"), why?.message ?? "This table is no longer open to you.");
  write(find("#last-round"), last ? `Your last round: ${result(last, scene.shown).join(" ")}` : "");
  document.body.classList.add("ended");
}
