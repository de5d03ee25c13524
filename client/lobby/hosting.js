import { api, tableUrl } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { nameInput } from "../shared/name.js";
import { field, form, openSheet, toggle } from "../shared/sheet.js";

/** @param {Me | null} me @param {Preset[]} presets */
export function openHosting(me, presets) {
  const myName = nameInput();
  const tableName = el("input", { placeholder: "Optional", dir: "auto" });
  let listed = false;
  const open = async () => {
    if (!me) await api("me", { name: myName.value });
    const name = tableName.value.trim() || undefined;
    const { key } = await api("tables", { name, private: !listed, preset: presets[0].preset });
    location.assign(`${tableUrl(key)}#host`);
  };
  openSheet(
    "Host a table",
    form(
      "Open the table",
      open,
      !me && field("Your name", myName),
      field("Table name", tableName),
      toggle("List it in the lobby, for anyone to join", listed, (on) => {
        listed = on;
      }),
    ),
  );
}
