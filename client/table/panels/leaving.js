// Going away with chips at stake asks first.

import { isBuiltIn } from "../../fairness/dealing.js";
import { mySeat, staked } from "../../live/queries.js";
import { leaveFor, ROOT } from "../../shared/api.js";
import { confirmSheet } from "../../shared/sheet.js";
import { amount } from "../../shared/words.js";

/** What leaving my seat now would mean, if it needs saying. @param {Scene} scene */
export function costOfLeaving({ shown, you }) {
  const mine = you.may_sit && mySeat(shown, you);
  if (!mine || mine.leaving) return;
  if (shown.phase === "waiting") {
    const bet = mine.ready && mine.next_bet;
    return bet ? `Your bet of ${amount(bet)} will be taken back, and your seat freed.` : undefined;
  }
  if (!mine.hands.length) return;
  const chips = staked(mine);
  const stake = chips ? `You have ${amount(chips)} chips on the table. ` : "";
  const fate = isBuiltIn(shown.preset) ? "stand as it is" : "be finished for you";
  return `${stake}Your hand will ${fate}, and its result will count.`;
}

/** For a click on the link to the lobby. A player with a stake gives up the seat, so that the
 * others need not wait for their clock.
 * @param {MouseEvent} click @param {Scene} scene @param {import("./controls.js").Controls} controls */
export function askBeforeTheLobby(click, scene, { submit }) {
  const cost = scene.online && costOfLeaving(scene);
  if (!cost) return;
  click.preventDefault();
  confirmSheet("Leave the table", cost, () =>
    submit({ do: "leave" }).then(() => leaveFor(ROOT.href)),
  );
}
