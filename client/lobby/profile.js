// The profile sheet: renaming, moving to another device, recovery, and being forgotten.

import { askName, checkStillMe, recoveryLink, useRecoveryCode } from "../account/name.js";
import { api, ROOT } from "../shared/api.js";
import { setAddress } from "../shared/back.js";
import { button, el } from "../shared/dom.js";
import { forget } from "../shared/memory.js";
import { notify } from "../shared/notices.js";
import { localOnlyWarning, qrCode, shareableLink } from "../shared/share.js";
import { confirmSheet, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { sentences } from "../words/joining.js";
import { say } from "../words/say.js";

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
  const terms = { name: isolated(me.name), minutes: Math.round(seconds / 60) };
  openSheet(
    say("other-device"),
    el("p", "", say("transfer-terms", terms)),
    local_only ? localOnlyWarning(needs_public_url) : qrCode(url),
    shareableLink(say("transfer-link"), url),
  );
}

/** @param {Me} me @param {() => Promise<void>} changed */
export function openProfile(me, changed) {
  const askToForget = () =>
    confirmSheet(say("forget-me"), say("forget-warning"), () =>
      checkStillMe(me)
        .then(() => api("me", undefined, "DELETE"))
        .then(() =>
          forget(
            "accuracy",
            "testimony",
            "hinted",
            "mistakes",
            "lastResult",
            "progress",
            "progressAside",
            "claimed",
          ),
        )
        .then(changed),
    );
  openSheet(
    me,
    button(say("change-name"), () => askName(me).then(changed)),
    button(say("other-device"), () => offerTransfer(me).catch(notify)),
    button(say("recovery-get"), () =>
      recovery()
        .then(({ getCode }) => getCode())
        .catch(notify),
    ),
    button(say("sign-out"), () =>
      recovery().then(({ signOutOthers }) => signOutOthers(me), notify),
    ),
    button(say("forget-me"), askToForget),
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
  setAddress(ROOT);
  if (!offer) return notify(say("transfer-cut-short"));
  const loss = me && say("transfer-loss", { name: isolated(me.name) });
  const consequence = sentences(say("transfer-as", { name: offer.name }), loss);
  confirmSheet(say("transfer-accept"), consequence, async () => {
    await (await recovery()).claim(offer.code);
    await changed();
  });
}
