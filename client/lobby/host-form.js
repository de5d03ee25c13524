import { nameInput, signUp } from "../account/name.js";
import { gameForm } from "../hosting/game-form.js";
import { roundsField } from "../hosting/rounds-field.js";
import { api, leaveFor, tableUrl } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { field, form, openSheet, toggle } from "../shared/sheet.js";

/** @param {Me | null} me @param {Catalogue} catalogue */
export function openHosting(me, catalogue) {
  const myName = nameInput();
  const nameField = field("Your name", myName);
  const tableName = el("input", { placeholder: "Optional", dir: "auto" });
  const game = gameForm(catalogue, { ...catalogue.presets[0], turn_seconds: 30, coach: true });
  const rounds = roundsField(null);
  let listed = false;
  const open = async () => {
    if (nameField.isConnected) await signUp(myName.value);
    // The name is settled, even if the table is refused.
    nameField.remove();
    const name = tableName.value.trim() || undefined;
    const table = { name, private: !listed, rounds: rounds.value(), ...game.values() };
    const { key } = await api("tables", table);
    await leaveFor(`${tableUrl(key)}#host`);
  };
  openSheet(
    "Host a table",
    form(
      "Open the table",
      open,
      !me && nameField,
      field("Table name", tableName),
      rounds.element,
      ...game.fields,
      toggle("List it in the lobby, for anyone to join", listed, (on) => {
        listed = on;
      }),
    ),
  );
}
