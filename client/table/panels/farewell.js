// The page of someone whom the table has sent away for good.

import { mySeat } from "../../live/queries.js";
import { result } from "../../seats/result.js";
import { find, write } from "../../shared/dom.js";
import { clearNotices } from "../../shared/notices.js";
import { closeSheet } from "../../shared/sheet.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";

/** @type {Record<string, string>} */
const HEADINGS = {
  table_closed: "farewell-closed",
  banned: "banned-heading",
  link_replaced: "replaced-heading",
};

/** Closing a table settles its round, so there may be a last result.
 * @param {Refusal | undefined} why @param {Scene | null} scene */
export function sayFarewell(why, scene) {
  closeSheet();
  clearNotices();
  const mine = scene?.closed && mySeat(scene.shown, scene.you);
  const last = mine && mine.hands.length > 0 && mine;
  write(find("#farewell h2"), say(HEADINGS[why?.code ?? ""] ?? "farewell-gone"));
  write(find("#farewell p"), why?.message ?? say("farewell-shut"));
  write(
    find("#last-round"),
    last ? say("farewell-last-round", { result: sentences(...result(last, scene.shown)) }) : "",
  );
  // The menu is gone.
  find("header").append(find("#language"));
  document.body.classList.add("ended");
}
