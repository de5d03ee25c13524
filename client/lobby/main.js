import { api, tableUrl, whoAmI } from "../shared/api.js";
import { drawCard } from "../shared/card.js";
import { fill, find } from "../shared/dom.js";
import { askName, avatar, ensureName, nameTag } from "../shared/name.js";
import { notify } from "../shared/sheet.js";
import { openHosting } from "./hosting.js";
import { showLeaderboard, showScores } from "./scores.js";
import { watchTables } from "./tables.js";

/** @returns {Promise<Preset[]>} */
const loadPresets = async () => (await api("presets")).presets;

async function greet() {
  const [me, presets] = await Promise.all([whoAmI(), loadPresets()]);
  const profile = find("#profile");
  profile.hidden = !me;
  if (me) {
    fill(profile, avatar(me), nameTag(me));
    profile.onclick = () => askName(me.name).then(greet).catch(notify);
  }
  showScores(me, presets);
  await showLeaderboard(presets);
}

async function playNow() {
  if (await ensureName()) location.assign(`${tableUrl((await api("play-now", {})).key)}#sit`);
}

async function host() {
  openHosting(...(await Promise.all([whoAmI(), loadPresets()])));
}

fill(find("#flourish"), ...[null, "DQ", "CK", "HJ", "SA"].map(drawCard));
find("#play-now").onclick = () => playNow().catch(notify);
find("#host").onclick = () => host().catch(notify);
greet().catch(notify);
addEventListener("pageshow", ({ persisted }) => persisted && greet().catch(notify));
watchTables();
