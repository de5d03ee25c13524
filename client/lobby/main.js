import { recoveryLink, useRecoveryCode } from "../account/name.js";
import { keepNoticeIn, showNotice } from "../club/notice.js";
import { offerRecovery, withdrawOffer } from "../club/recovery-offer.js";
import { withHostsFiles } from "../hosting/loading.js";
import { offerLanguages } from "../languages/sheet.js";
import { api } from "../shared/api.js";
import { drawCard } from "../shared/card.js";
import { fill, find, redraw, write } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name-tag.js";
import { notify } from "../shared/notices.js";
import { closeSheet } from "../shared/sheet.js";
import { offerClaim, openProfile } from "./profile.js";
import { playBots, playNow } from "./quick-start.js";
import { showLeaderboard, showScores } from "./scores.js";
import { showMyTables, showPublicTables } from "./tables.js";

const REFRESH_MS = 3000;
const WINS_WORTH_KEEPING = 5;

/** @type {Catalogue | undefined} */
let catalogue;

const page = document.body.classList;
const recover = recoveryLink(() => useRecoveryCode().then(refresh));

async function load() {
  /** @type {[Session, Catalogue]} */
  const loaded = await Promise.all([api("session"), catalogue ?? api("presets")]);
  catalogue = loaded[1];
  return loaded;
}

/** @param {Me | null} me */
function showProfile(me) {
  const profile = find("#profile");
  profile.hidden = !me;
  recover.hidden = !!me?.has_recovery_code;
  if (!me) return;
  redraw(profile, [me.id, me.name], () => [avatar(me), nameTag(me)]);
  profile.onclick = () => openProfile(me, refresh);
}

/** @param {Me | null} me @param {Listing[]} myTables */
function considerRecovery(me, myTables) {
  const scores = Object.values(me?.scores ?? {});
  const wins = scores.reduce((sum, score) => sum + score.wins, 0);
  const hadAnEvening = scores.length > 0 && myTables.some(({ evenings }) => evenings);
  const hasEarned = me?.member || hadAnEvening || wins >= WINS_WORTH_KEEPING;
  if (me && hasEarned && !me.has_recovery_code) offerRecovery(me, find("#offer"));
  else withdrawOffer();
}

async function showLobby() {
  const [{ me, members_only, notice = "" }, { presets }] = await load();
  const isOutside = !!members_only && !me?.member;
  if (isOutside) (await import("../account/passphrase.js")).askPassphrase(me, refresh);
  page.toggle("outside", isOutside);
  showNotice(notice);
  showProfile(me);
  offerClaim(me, refresh);
  showScores(me, presets);
  await Promise.all([
    showMyTables(me, presets).then((tables) => considerRecovery(me, tables)),
    !isOutside && showPublicTables(presets),
    !isOutside && showLeaderboard(me, presets),
  ]);
}

/** A failure stays on the page until a later try succeeds. */
async function refresh() {
  const error = await showLobby().catch((failure) => failure);
  page.toggle("banned", error?.cause === "banned");
  if (page.contains("banned")) closeSheet();
  const trouble = find("#trouble");
  trouble.hidden = !error;
  write(trouble, error?.message ?? "");
}

/** A banned player's page asks again only when they come back to it. */
async function keepFresh() {
  const canWait = document.querySelector("dialog[open]") && find("#trouble").hidden;
  if (!document.hidden && !canWait && !page.contains("banned")) await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

/** One way in at a time, so that a double tap opens one table.
 * @param {Record<string, () => Promise<unknown>>} actions by their button's selector */
function offerWaysIn(actions) {
  let busy = false;
  for (const [selector, act] of Object.entries(actions)) {
    const button = find(selector);
    button.onclick = async () => {
      if (busy) return;
      busy = true;
      button.ariaDisabled = "true";
      await act().catch(notify);
      busy = false;
      button.ariaDisabled = null;
    };
  }
}

recover.hidden = true;
find("#offer").append(recover);
keepNoticeIn(find("#strips"));
offerLanguages();
fill(find("#flourish"), ...[null, "DQ", "CK", "HJ", "SA"].map(drawCard));
offerWaysIn({
  "#play-now": playNow,
  "#play-bots": playBots,
  "#host": async () => {
    const form = withHostsFiles(import("./host.js"));
    const [[{ me }, games], { openHosting }] = await Promise.all([load(), form]);
    openHosting(me, games);
  },
});
addEventListener("hashchange", refresh);
// This also fires when the back button brings the page out of the browser's cache.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
keepFresh();
