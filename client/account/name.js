// Asking for a name, which makes this browser's player.

import { api, whoAmI } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { field, form, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { learnTheRest, say } from "../words/say.js";

export function nameInput(value = "") {
  const input = el("input", { value, required: true, autofocus: true, dir: "auto" });
  input.setAttribute("autocomplete", "nickname");
  return input;
}

/** `navigator.cookieEnabled` is true in some browsers that keep none. */
export function keepsCookies() {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
  document.cookie = "upcard-probe=1; max-age=5; samesite=lax";
  return document.cookie.includes("upcard-probe=");
}

/** Makes this browser's player. One who has signed in meanwhile, in another tab, keeps their name.
 * @param {string} name @param {string} [passphrase] */
export async function signUp(name, passphrase) {
  if (await whoAmI()) {
    if (passphrase !== undefined) await api("me", { passphrase });
    return;
  }
  if (!keepsCookies()) throw new Error(say("no-cookies"));
  const { token } = await api("me", { name, passphrase });
  if (!token || (await whoAmI())) return;
  // The browser did not keep the cookie, so this player could never be used.
  await api("me", undefined, "DELETE", token);
  throw new Error(say("no-cookies"));
}

/** For a sheet about one player, since another tab may have signed in as someone else meanwhile.
 * @param {Player} player */
export async function checkStillMe({ id, name }) {
  if ((await whoAmI())?.id === id) return;
  throw new Error(say("no-longer-me", { name: isolated(name) }));
}

/** @param {Player} player @param {string} name */
async function rename(player, name) {
  await checkStillMe(player);
  await api("me", { name });
}

/** Resolves to whether this browser became another player.
 * @param {(player: Player) => unknown} [signedIn] */
export const useRecoveryCode = (signedIn) =>
  Promise.all([import("./recovery.js"), learnTheRest()])
    .then(([{ useCode }]) => useCode(signedIn))
    .catch((error) => {
      notify(error);
      return false;
    });

/** @param {() => unknown} press */
export const recoveryLink = (press) => button(say("recovery-have"), press, "link");

/** Resolves to whether a name was given, or got back.
 * @param {Player | null} [current] whom to rename @returns {Promise<boolean>} */
export function askName(current) {
  return new Promise((resolve) => {
    const input = nameInput(current?.name);
    const save = async () => {
      await (current ? rename(current, input.value) : signUp(input.value));
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet(
      say("ask-name"),
      form(
        current ? say("button-save") : say("button-continue"),
        save,
        field(say("your-name"), input),
      ),
      !current && recoveryLink(() => resolve(useRecoveryCode())),
    );
    sheet.addEventListener("close", () => resolve(false));
  });
}

/** Asks the server first, since another tab may have given the name already. */
export const ensureName = async () => Boolean(await whoAmI()) || askName();
