// A player's identity: its name, its way to another device, and its end.

import { api, ROOT } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { forget } from "../shared/memory.js";
import { askName } from "../shared/name.js";
import { qrCode, shareableLink } from "../shared/share.js";
import { closeSheet, form, notify, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";

/** In the fragment, the code reaches no log and no proxy. */
const CLAIM = "#claim=";

/** @param {string} title @param {string} consequence @param {() => Promise<unknown>} act */
const confirm = (title, consequence, act) =>
  openSheet(
    title,
    form(title, () => act().then(closeSheet), el("p", "", consequence)),
  );

async function offerTransfer() {
  const { code, seconds, root = ROOT } = await api("me/transfer", {});
  const url = `${root}${CLAIM}${code}`;
  const terms = `It works once, within ${Math.round(seconds / 60)} minutes.`;
  openSheet(
    "Use another device",
    el("p", "", `Whoever opens this link plays as you. ${terms}`),
    qrCode(url),
    shareableLink("Your link", url),
  );
}

/** @param {Me} me @param {() => Promise<void>} changed */
export function openProfile(me, changed) {
  const askToForget = () =>
    confirm("Forget me", "Your name, scores and seats will be deleted for good.", () =>
      api("me", undefined, "DELETE")
        .then(() => forget("accuracy", "testimony"))
        .then(changed),
    );
  openSheet(
    me.name,
    button("Change my name", () => askName(me.name).then(changed)),
    button("Use another device", () => offerTransfer().catch(notify)),
    button("Forget me", askToForget),
  );
}

/** Asks first, since anyone can send such a link. @param {Me | null} me @param {() => Promise<void>} changed */
export function offerClaim(me, changed) {
  if (!location.hash.startsWith(CLAIM)) return;
  const code = location.hash.slice(CLAIM.length);
  history.replaceState(null, "", ROOT);
  const loss = me ? ` It will stop being ${isolated(me.name)}.` : "";
  confirm("Play here too", `This browser will become the player who made the link.${loss}`, () =>
    api("me/claim", { code }).then(changed),
  );
}
