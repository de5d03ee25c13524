// When a table offers a recovery code, since a guest may never see the lobby.

import {
  isDue,
  offerRecovery,
  WINS_WORTH_KEEPING,
  withdrawOffer,
} from "../../club/recovery-offer.js";
import { isFinale, mySeat } from "../../live/queries.js";
import { whoAmI } from "../../shared/api.js";

/** Never in mid-hand, nor while the deal counts down. @param {Scene} scene */
function isCalm({ shown, table, you }) {
  const waiting = shown.phase === "waiting" && table.phase === "waiting";
  return waiting && !table.deadline && !mySeat(shown, you)?.ready;
}

/** Whose profile this page has fetched, which it does once. */
let askedAbout = "";

/** @param {Scene} scene is kept up to date by the page @param {HTMLElement} place */
export async function offerAtTable(scene, place) {
  const { shown, you } = scene;
  if (!you.player || !isCalm(scene)) return withdrawOffer();
  const placed = shown.result?.standings.some(({ player }) => player.id === you.player?.id);
  const wins = mySeat(shown, you)?.score.wins ?? 0;
  const hasEarned = shown.evening.over ? placed && isFinale(scene) : wins >= WINS_WORTH_KEEPING;
  if (!hasEarned || askedAbout === you.player.id || !isDue(you.player)) return;
  askedAbout = you.player.id;
  const me = await whoAmI().catch(() => null);
  if (me && isCalm(scene)) offerRecovery(me, place);
}
