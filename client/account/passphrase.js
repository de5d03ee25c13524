// What the lobby of a server with a passphrase shows in place of its ways in.

import { el, find } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { field, form } from "../shared/sheet.js";
import { say } from "../words/say.js";
import { nameInput, signUp } from "./name.js";

const name = Object.assign(nameInput(), { autofocus: false });
/** @type {HTMLElement | undefined} */
let nameField;
const passphrase = el("input", {
  required: true,
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
  dir: "auto",
});
passphrase.setAttribute("autocorrect", "off");

/** The form is made once, so that a refresh loses nothing typed.
 * @param {Me | null} me @param {() => Promise<void>} joined */
export function askPassphrase(me, joined) {
  nameField ??= field(say("your-name"), name);
  nameField.hidden = name.disabled = !!me;
  if (passphrase.isConnected) return;
  const join = async () => {
    await signUp(name.value, passphrase.value);
    passphrase.value = "";
    await joined();
    absorbSecondTap();
    find("#play-now").focus({ preventScroll: true });
  };
  const about = el("p", "", say("club-about"));
  const gate = form(
    say("club-join"),
    join,
    about,
    nameField,
    field(say("club-passphrase"), passphrase),
  );
  gate.id = "gate";
  find("#welcome h2").after(gate);
}
