// The profile sheet: renaming, moving to another device, recovery, and being forgotten.

import { askName, checkStillMe, recoveryLink, useRecoveryCode } from "../account/name.js";
import { api, ROOT } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { forget } from "../shared/memory.js";
import { notify } from "../shared/notices.js";
import { localOnlyWarning, qrCode, shareableLink } from "../shared/share.js";
import { confirmSheet, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";

/** In the fragment, the code reaches no log and no proxy. */
const CLAIM = "#claim=";
/** The player's name in base64url, and a secret. A chat program may have left more after it. */
const CODE = /^([\w-]+)\.[\w-]{22}/;

const recovery = () => import("../account/recovery.js");

/** @param {Me} me */
async function offerTransfer(me) {
  await checkStillMe(me);
  const { code, seconds, root = ROOT, local_only, needs_public_url } = await api("me/transfer", {});
  const url = `${root}${CLAIM}${code}`;
  const terms = `It works once, within ${Math.round(seconds / 60)} minutes.`;
  openSheet(
    "Use another device",
    el("p", "", `Whoever opens this link plays as ${isolated(me.name)}. ${terms}`),
    local_only ? localOnlyWarning(needs_public_url) : qrCode(url),
    shareableLink("Your link", url),
  );
}

/** @param {Me} me @param {() => Promise<void>} changed */
export function openProfile(me, changed) {
  const askToForget = () =>
    confirmSheet("Forget me", "Your name, scores and seats will be deleted for good.", () =>
      checkStillMe(me)
        .then(() => api("me", undefined, "DELETE"))
        .then(() => forget("accuracy", "testimony", "practice", "practiceKey", "places"))
        .then(changed),
    );
  openSheet(
    me.name,
    button("Change my name", () => askName(me).then(changed)),
    button("Use another device", () => offerTransfer(me).catch(notify)),
    button("Get a recovery code", () =>
      recovery()
        .then(({ getCode }) => getCode())
        .catch(notify),
    ),
    button("Sign out my other devices", () =>
      recovery().then(({ signOutOthers }) => signOutOthers(me), notify),
    ),
    button("Forget me", askToForget),
    recoveryLink(() => useRecoveryCode().then(changed)),
  );
}

/** The server checks the whole code, so a code with a forged name is refused. @param {string} pasted */
function readCode(pasted) {
  const [code, encoded] = pasted.match(CODE) ?? [];
  if (!code || encoded.length % 4 === 1) return null;
  const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  const name = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return { code, name: isolated(name) };
}

/** Asks first, since anyone can send such a link. @param {Me | null} me @param {() => Promise<void>} changed */
export function offerClaim(me, changed) {
  if (!location.hash.startsWith(CLAIM)) return;
  const offer = readCode(location.hash.slice(CLAIM.length));
  history.replaceState(null, "", ROOT);
  if (!offer) return notify("That link was cut short. Make a new one on your other device.");
  const loss = me ? ` It will stop being ${isolated(me.name)}.` : "";
  confirmSheet("Play here too", `This browser will play as ${offer.name}.${loss}`, async () => {
    await (await recovery()).claim(offer.code);
    await changed();
  });
}
