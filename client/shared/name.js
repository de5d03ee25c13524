import { api, whoAmI } from "./api.js";
import { el } from "./dom.js";
import { field, form, openSheet } from "./sheet.js";

export function nameInput(value = "") {
  const input = el("input", { value, required: true, autofocus: true, dir: "auto" });
  input.setAttribute("autocomplete", "nickname");
  return input;
}

/** Resolves to whether a name was given. @returns {Promise<boolean>} */
export function askName(current = "") {
  return new Promise((resolve) => {
    const input = nameInput(current);
    const save = async () => {
      await api("me", { name: input.value });
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet(
      "What shall we call you?",
      form(current ? "Save" : "Continue", save, field("Your name", input)),
    );
    sheet.addEventListener("close", () => resolve(false));
  });
}

/** Asks the server first, since another tab may have given the name already. */
export const ensureName = async () => Boolean(await whoAmI()) || askName();

/** Isolated and clipped, so that no name can reorder or cover its neighbours.
 * @param {{name: string}} named */
export const nameTag = ({ name }) => el("bdi", "name", name);

/** The colour follows the id, which nobody can choose. @param {Player} player */
export function avatar({ id, name }) {
  const disc = el("span", { className: "avatar", ariaHidden: "true" }, [...name][0]);
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  disc.style.setProperty("--hue", `${hue}`);
  return disc;
}
