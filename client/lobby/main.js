import { api, tableUrl, whoAmI } from "../shared/api.js";
import { drawCard } from "../shared/card.js";
import { fill, find } from "../shared/dom.js";
import { avatar, ensureName, nameTag } from "../shared/name.js";
import { notify } from "../shared/sheet.js";
import { openHosting } from "./hosting.js";
import { offerClaim, openProfile } from "./profile.js";
import { showLeaderboard, showScores } from "./scores.js";
import { showMyTables, watchTables } from "./tables.js";

const load = () => Promise.all([whoAmI(), /** @type {Promise<Catalogue>} */ (api("presets"))]);

async function showPlayer() {
  const [me, { presets }] = await load();
  const profile = find("#profile");
  profile.hidden = !me;
  if (me) {
    fill(profile, avatar(me), nameTag(me));
    profile.onclick = () => openProfile(me, refresh);
  }
  offerClaim(me, refresh);
  showScores(me, presets);
  await Promise.all([showMyTables(me), showLeaderboard(presets)]);
}

const refresh = () => showPlayer().catch(notify);

async function playNow() {
  if (await ensureName()) location.assign(`${tableUrl((await api("play-now", {})).key)}#sit`);
}

fill(find("#flourish"), ...[null, "DQ", "CK", "HJ", "SA"].map(drawCard));
find("#play-now").onclick = () => playNow().catch(notify);
find("#host").onclick = () => load().then((loaded) => openHosting(...loaded), notify);
// `pageshow` also fires when the back button brings the page out of the browser's cache.
addEventListener("pageshow", refresh);
addEventListener("hashchange", refresh);
watchTables();
