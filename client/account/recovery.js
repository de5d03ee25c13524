// A name for good: getting a recovery code, using one, and signing out other devices.

import { api, whoAmI } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { forget, remember } from "../shared/memory.js";
import { copyButton } from "../shared/share.js";
import { closeSheet, confirmSheet, field, form, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { sentences } from "../words/joining.js";
import { say } from "../words/say.js";
import { checkStillMe, keepsCookies } from "./name.js";

/** @param {Player} me */
async function showNewCode(me) {
  await checkStillMe(me);
  const { code } = await api("me/recovery", {});
  const input = el("input", {
    className: "recovery-code",
    dir: "ltr",
    value: code,
    translate: false,
    readOnly: true,
  });
  openSheet(
    say("recovery-title"),
    el("p", "", say("recovery-write-down")),
    field(say("recovery-yours"), input),
    copyButton(say("button-copy"), input),
    el("small", "", say("recovery-how", { name: isolated(me.name) })),
    button(say("recovery-written"), closeSheet, "primary"),
  );
}

/** @type {Promise<void> | undefined} */
let getting;

/** A second tap joins the first: it would otherwise cover the new code, or replace it. */
export function getCode() {
  getting ??= askOrShow().finally(() => {
    getting = undefined;
  });
  return getting;
}

/** Asks first if there is a code to lose. */
async function askOrShow() {
  const me = await whoAmI();
  if (!me) throw new Error(say("no-player-here"));
  if (!me.has_recovery_code) return showNewCode(me);
  const consequence = say("recovery-replace-warning");
  confirmSheet(say("recovery-replace"), consequence, () => showNewCode(me));
}

/** An extension or a proxy may drop the server's cookies, and leave the page's own alone. */
async function returnsCookies() {
  await api("cookie-check", {});
  return (await api("cookie-check", {})).returned;
}

/** Makes this browser the player whose code it is. Some codes work only once, so cookies are tried first.
 * @param {string} code @returns {Promise<Player>} */
export async function claim(code) {
  if (!keepsCookies() || !(await returnsCookies())) {
    throw new Error(sentences(say("no-cookies"), say("code-not-spent")));
  }
  const former = await whoAmI().catch(() => null);
  const player = await api("me/claim", { code });
  if ((await whoAmI())?.id !== player.id) throw new Error(say("no-cookies"));
  // The trainer then stops showing the former player's progress, even with no connection.
  remember("claimed", player.id);
  if (former && former.id !== player.id) forget("mistakes");
  return player;
}

/** @param {Me | null} me */
function warnOfLoss(me) {
  if (!me) return null;
  const name = isolated(me.name);
  const forGood = !me.has_recovery_code && say("recovery-no-way-back", { name });
  return el("p", "warning", sentences(say("recovery-loss", { name }), forGood));
}

/** Resolves to whether this browser became another player, once that has been read.
 * @param {(player: Player) => unknown} [signedIn] is told at once
 * @returns {Promise<boolean>} */
export async function useCode(signedIn) {
  const me = await whoAmI();
  const input = el("input", {
    className: "recovery-code",
    dir: "ltr",
    required: true,
    autofocus: true,
    autocomplete: "off",
    spellcheck: false,
  });
  input.setAttribute("autocorrect", "off");
  return new Promise((resolve) => {
    let claimed = false;
    const signIn = async () => {
      const { id, name } = await claim(input.value);
      signedIn?.({ id, name });
      openSheet(
        say("recovery-welcome"),
        el("p", "", say("recovery-done", { name: isolated(name) })),
        button(say("button-continue"), closeSheet, "primary"),
      ).addEventListener("close", () => resolve(true));
      claimed = true;
    };
    openSheet(
      say("recovery-have"),
      form(say("recovery-use"), signIn, field(say("recovery-field"), input), warnOfLoss(me)),
      el("small", "", say("recovery-lost")),
    ).addEventListener("close", () => claimed || resolve(false));
  });
}

/** @param {Player} player */
export function signOutOthers(player) {
  const consequence = say("sign-out-warning");
  confirmSheet(say("sign-out"), consequence, async () => {
    await checkStillMe(player);
    /** @type {Me} */
    const me = await api("me/sign-out-others", {});
    const advice = me.has_recovery_code ? say("sign-out-has-code") : say("sign-out-no-code");
    openSheet(
      say("sign-out-done"),
      form(say("recovery-get-new"), () => showNewCode(me), el("p", "", advice)),
    );
  });
}
