// Asking for a name, which makes this browser's player.

import { api, whoAmI } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { field, form, openSheet } from "../shared/sheet.js";

export function nameInput(value = "") {
  const input = el("input", { value, required: true, autofocus: true, dir: "auto" });
  input.setAttribute("autocomplete", "nickname");
  return input;
}

const NO_COOKIES = "This browser blocks cookies. Allow them for this site, or use another browser.";

/** `navigator.cookieEnabled` is true in some browsers that keep none. */
function keepsCookies() {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
  document.cookie = "upcard-probe=1; max-age=5; samesite=lax";
  return document.cookie.includes("upcard-probe=");
}

/** Makes this browser's player, or renames it. @param {string} name @param {string} [passphrase] */
export async function giveName(name, passphrase) {
  if (!keepsCookies()) throw new Error(NO_COOKIES);
  const { token } = await api("me", { name, passphrase });
  if (!token || (await whoAmI())) return;
  // The browser did not keep the cookie, so this player could never be used.
  await api("me", undefined, "DELETE", token);
  throw new Error(NO_COOKIES);
}

/** Resolves to whether this browser became another player. */
export const useRecoveryCode = () =>
  import("./recovery.js")
    .then(({ useCode }) => useCode())
    .catch((error) => {
      notify(error);
      return false;
    });

/** @param {() => unknown} press */
export const recoveryLink = (press) => button("I have a recovery code", press, "link");

/** Resolves to whether a name was given, or got back. @returns {Promise<boolean>} */
export function askName(current = "") {
  return new Promise((resolve) => {
    const input = nameInput(current);
    const save = async () => {
      await giveName(input.value);
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet(
      "What shall we call you?",
      form(current ? "Save" : "Continue", save, field("Your name", input)),
      !current && recoveryLink(() => resolve(useRecoveryCode())),
    );
    sheet.addEventListener("close", () => resolve(false));
  });
}

/** Asks the server first, since another tab may have given the name already. */
export const ensureName = async () => Boolean(await whoAmI()) || askName();
