// A name for good: getting a recovery code, using one, and signing out other devices.

import { api, whoAmI } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { copyButton } from "../shared/share.js";
import { closeSheet, confirmSheet, field, form, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { checkStillMe, keepsCookies, NO_COOKIES } from "./name.js";

/** @param {Player} me */
async function showNewCode(me) {
  await checkStillMe(me);
  const { code } = await api("me/recovery", {});
  const input = el("input", { className: "recovery-code", value: code, readOnly: true });
  openSheet(
    "My name for good",
    el("p", "", "Write this code down: it is shown only now. It replaces any earlier one."),
    field("Your recovery code", input),
    copyButton("Copy", input),
    el(
      "small",
      "",
      "On any device, choose “I have a recovery code” and type it in. ",
      `Whoever has it can play as ${isolated(me.name)}, so keep it to yourself.`,
    ),
    button("I have written it down", closeSheet, "primary"),
  );
}

/** Asks first if there is a code to lose. */
export async function getCode() {
  const me = await whoAmI();
  if (!me) throw new Error("This browser has no player. Give a name first.");
  if (!me.has_recovery_code) return showNewCode(me);
  const consequence = "You have a recovery code already. It stops working when you get a new one.";
  confirmSheet("Replace my code", consequence, () => showNewCode(me));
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
    throw new Error(`${NO_COOKIES} Nothing has been used up.`);
  }
  const player = await api("me/claim", { code });
  if ((await whoAmI())?.id !== player.id) throw new Error(NO_COOKIES);
  return player;
}

/** @param {Me | null} me */
function warnOfLoss(me) {
  if (!me) return null;
  const name = isolated(me.name);
  const loss = me.has_recovery_code ? "" : ` ${name} has no recovery code to come back with.`;
  return el("p", "warning", `This browser will stop being ${name}.${loss}`);
}

/** Resolves to whether this browser became another player, once that has been read.
 * @returns {Promise<boolean>} */
export async function useCode() {
  const me = await whoAmI();
  const input = el("input", {
    className: "recovery-code",
    required: true,
    autofocus: true,
    autocomplete: "off",
    spellcheck: false,
  });
  input.setAttribute("autocorrect", "off");
  return new Promise((resolve) => {
    let claimed = false;
    const signIn = async () => {
      const { name } = await claim(input.value);
      openSheet(
        "Welcome back",
        el("p", "", `This browser now plays as ${isolated(name)}.`),
        button("Continue", closeSheet, "primary"),
      ).addEventListener("close", () => resolve(true));
      claimed = true;
    };
    openSheet(
      "I have a recovery code",
      form("Get my name back", signIn, field("Recovery code", input), warnOfLoss(me)),
      el("small", "", "Lost it? The server's operator can give you another."),
    ).addEventListener("close", () => claimed || resolve(false));
  });
}

/** @param {Player} player */
export function signOutOthers(player) {
  const consequence = "Only this browser will still play as you. Your seats and scores stay.";
  confirmSheet("Sign out my other devices", consequence, async () => {
    await checkStillMe(player);
    /** @type {Me} */
    const me = await api("me/sign-out-others", {});
    const advice = me.has_recovery_code
      ? "Your recovery code still works. If anyone else may have it, get a new one."
      : "This browser is now your only way in, so get a recovery code.";
    openSheet(
      "The others are signed out",
      form("Get a new recovery code", () => showNewCode(me), el("p", "", advice)),
    );
  });
}
