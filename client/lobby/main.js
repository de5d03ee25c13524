import { api, whoAmI } from "../shared/api.js";
import { drawCard } from "../shared/card.js";
import { fill, find, redraw } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name.js";
import { notify } from "../shared/notices.js";
import { openHosting } from "./host-form.js";
import { offerClaim, openProfile } from "./profile.js";
import { playNow, practise } from "./quick-start.js";
import { showLeaderboard, showScores } from "./scores.js";
import { showMyTables, showPublicTables } from "./tables.js";

const REFRESH_MS = 3000;

/** @type {Catalogue | undefined} */
let catalogue;

async function load() {
  /** @type {[Me | null, Catalogue]} */
  const loaded = await Promise.all([whoAmI(), catalogue ?? api("presets")]);
  catalogue = loaded[1];
  return loaded;
}

async function showPlayer() {
  const [me, { presets }] = await load();
  const profile = find("#profile");
  profile.hidden = !me;
  if (me) {
    redraw(profile, [me.id, me.name], () => [avatar(me), nameTag(me)]);
    profile.onclick = () => openProfile(me, refresh);
  }
  offerClaim(me, refresh);
  showScores(me, presets);
  await Promise.all([showMyTables(me), showLeaderboard(presets)]);
}

/** A failure stays on the page until a later try succeeds. */
async function refresh() {
  const results = await Promise.allSettled([showPlayer(), showPublicTables()]);
  const failure = results.find((result) => result.status === "rejected")?.reason.message;
  const trouble = find("#trouble");
  trouble.hidden = !failure;
  redraw(trouble, failure ?? "", () => [failure]);
}

async function keepFresh() {
  const canWait = document.querySelector("dialog[open]") && find("#trouble").hidden;
  if (!document.hidden && !canWait) await refresh();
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

fill(find("#flourish"), ...[null, "DQ", "CK", "HJ", "SA"].map(drawCard));
offerWaysIn({
  "#play-now": playNow,
  "#practise": practise,
  "#host": async () => openHosting(...(await load())),
});
addEventListener("hashchange", refresh);
// This also fires when the back button brings the page out of the browser's cache.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
keepFresh();
