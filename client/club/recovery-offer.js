// A recovery code is offered once, to a player who has something to lose.

import { whoAmI } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { notify } from "../shared/notices.js";
import { isFinale, mySeat } from "../table/queries.js";
import { dismissButton } from "./notice.js";

export const WINS_WORTH_KEEPING = 5;
/** An offer that went sooner than this was not read, and may come again on another page. */
const READING_MS = 5000;

/** @type {HTMLElement | undefined} */
let offer;
/** Whom this page has thought about already. */
let considered = "";

export const withdrawOffer = () => offer?.remove();

/** @param {Player} player */
const isDue = ({ id }) => id !== considered && id !== recall("offeredRecovery", "");

/** @param {Me} me @param {HTMLElement} place */
export function offerRecovery(me, place) {
  if (!isDue(me) || me.has_recovery_code) return;
  considered = me.id;
  const note = () => remember("offeredRecovery", me.id);
  const answer = () => {
    note();
    withdrawOffer();
  };
  const accept = () =>
    import("./recovery.js").then(({ getCode }) => getCode()).then(answer, notify);
  withdrawOffer();
  offer = el(
    "div",
    "strip offer",
    el("p", "", "Keep your name and scores, even on a new phone."),
    button("Get a code", accept),
    dismissButton("No thanks", answer),
  );
  place.append(offer);
  setTimeout(() => offer?.offsetParent && !document.hidden && note(), READING_MS);
}

/** Never in mid-hand, nor while the deal counts down. @param {Scene} scene */
function isCalm({ shown, table, you }) {
  const waiting = shown.phase === "waiting" && table.phase === "waiting";
  return waiting && !table.deadline && !mySeat(shown, you)?.ready;
}

let asking = false;

/** @param {Scene} scene is kept up to date by the page @param {HTMLElement} place */
export async function offerAtTable(scene, place) {
  const { shown, you } = scene;
  if (!you.player || !isCalm(scene)) return withdrawOffer();
  const placed = shown.result?.standings.some(({ player }) => player.id === you.player?.id);
  const wins = mySeat(shown, you)?.score.wins ?? 0;
  const hasEarned = shown.evening.over ? placed && isFinale(scene) : wins >= WINS_WORTH_KEEPING;
  if (!hasEarned || asking || !isDue(you.player)) return;
  asking = true;
  const me = await whoAmI().catch(() => null);
  asking = false;
  if (me && isCalm(scene)) offerRecovery(me, place);
  considered = you.player.id;
}
