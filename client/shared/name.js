import { api, whoAmI } from "./api.js";
import { button, el } from "./dom.js";
import { notify } from "./notices.js";
import { field, form, openSheet } from "./sheet.js";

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
  import("../account/recovery.js")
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

/** Isolated and clipped, so that no name can reorder or cover its neighbours.
 * @param {{name: string}} named */
export function nameTag({ name }) {
  // The number that tells two players apart is the last thing to be clipped.
  const [, stem, number] = name.match(/^(.+)( \(\d+\))$/) ?? [];
  return number
    ? el("bdi", "name numbered", el("span", "", stem), number)
    : el("bdi", "name", name);
}

/** The colour follows the id, which nobody can choose. @param {Player} player */
export function avatar({ id, name }) {
  const [initial] = new Intl.Segmenter().segment(name);
  const disc = el("span", { className: "avatar", ariaHidden: "true" }, initial?.segment);
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  disc.style.setProperty("--hue", `${hue}`);
  return disc;
}
