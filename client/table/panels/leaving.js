// Going away with chips at stake asks first.

import { isBuiltIn } from "../../fairness/dealing.js";
import { mySeat, staked } from "../../live/queries.js";
import { leaveFor, ROOT } from "../../shared/api.js";
import { closeSheet, confirmSheet } from "../../shared/sheet.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";

/** What leaving my seat now would mean, if it needs saying. @param {Scene} scene */
export function costOfLeaving({ shown, you }) {
  const mine = you.may_sit && mySeat(shown, you);
  if (!mine || mine.leaving) return;
  if (shown.phase === "waiting") {
    const bet = mine.ready && mine.next_bet;
    return bet ? say("leave-bet", { chips: bet }) : undefined;
  }
  if (!mine.hands.length) return;
  const chips = staked(mine);
  const fate = say(isBuiltIn(shown.preset) ? "leave-stands" : "leave-finished");
  return sentences(chips > 0 && say("leave-stake", { chips }), fate);
}

/** For a click on the link to the lobby. A player with a stake gives up the seat, so that the
 * others need not wait for their clock.
 * @param {MouseEvent} click @param {Scene} scene
 * @param {import("../../live/connection.js").Connection} connection */
export function askBeforeTheLobby(click, scene, connection) {
  const cost = scene.online && costOfLeaving(scene);
  if (!cost) return;
  click.preventDefault();
  confirmSheet(say("leave-table"), cost, async () => {
    const refusal = await connection.attempt({ do: "leave" });
    if (refusal) throw new Error(refusal.message);
    closeSheet();
    await leaveFor(ROOT.href);
  });
}
