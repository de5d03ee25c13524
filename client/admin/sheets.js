// What the operator can do to a table or a player.

import { button, el, fill } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { copyButton } from "../shared/share.js";
import { closeSheet, confirmSheet, field, form, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { counted } from "./counted.js";
import { entry } from "./list.js";
import { ask } from "./requests.js";

/** @import { AdminPlayer, AdminTable } from "../protocol.js" */

const CLOSING = "A round in play is settled, and everyone must leave. This cannot be undone.";

/** @param {string} news */
function done(news) {
  closeSheet();
  notify(news);
  document.dispatchEvent(new Event("acted"));
}

/** @param {string} route @param {string} name */
function rename(route, name) {
  const input = el("input", { value: name, required: true, autofocus: true, dir: "auto" });
  const save = async () => {
    const renamed = await ask(`${route}/rename`, { name: input.value });
    done(`Renamed to ${isolated(renamed.name)}.`);
  };
  openSheet(`Rename ${isolated(name)}`, form("Save", save, field("New name", input)));
  input.select();
}

/** @param {string} title @param {string} whose @param {AdminTable[]} tables */
const close = (title, whose, tables) =>
  confirmSheet(title, `${isolated(whose)}: ${CLOSING}`, async () => {
    for (const { id } of tables) await ask(`tables/${id}/close`, {});
    done(`Closed ${counted(tables.length, "table")}.`);
  });

/** @param {Player} player */
const ban = ({ id, name }) =>
  confirmSheet(
    "Ban",
    `${isolated(name)} loses their seats at once, and is told. Their name and chat are taken ` +
      "down, and their tables leave the lobby and pass to other players. " +
      "You can undo the ban under Players.",
    async () => {
      await ask(`players/${id}/ban`, { on: true });
      done(`${isolated(name)} is banned, and their tables are out of the lobby.`);
    },
  );

/** @param {Player} player */
async function liftBan({ id, name }) {
  await ask(`players/${id}/ban`, { on: false });
  done(`${isolated(name)} is no longer banned.`);
}

/** @param {Player} player */
async function showRecoveryCode({ id, name }) {
  const { code } = await ask(`players/${id}/recovery`, {});
  const input = el("input", { id: "code", value: code, readOnly: true, ariaLabel: "The code" });
  const advice =
    `It works once, within two days, and whoever enters it becomes ${isolated(name)}. They open the lobby, ` +
    "and press “I have a recovery code”.";
  openSheet("Recovery code", input, copyButton("Copy", input), el("p", "", advice));
}

/** One request at a time: a second recovery code would cancel the first.
 * @param {string} label @param {() => Promise<unknown>} act */
function action(label, act) {
  const element = button(label, async () => {
    if (element.ariaDisabled) return;
    element.ariaDisabled = "true";
    await act().catch(notify);
    element.ariaDisabled = null;
  });
  return element;
}

/** @param {AdminPlayer} player */
const factsOf = ({ member, played, id }) =>
  [member && "Member", counted(played, "hand"), `id ${id}`].filter(Boolean);

/** @param {AdminPlayer} player @param {AdminTable[]} tables */
function openPlayer(player, tables) {
  const { id, name, banned } = player;
  const hosted = tables.filter(({ owner, closed }) => owner?.id === id && !closed);
  const closeAll = `Close their ${counted(hosted.length, "table")}`;
  const actions = el(
    "div",
    "actions",
    button("Rename", () => rename(`players/${id}`, name)),
    banned ? action("Undo the ban", () => liftBan(player)) : button("Ban", () => ban(player)),
    !banned && action("Make a recovery code", () => showRecoveryCode(player)),
    hosted.length > 0 && button(closeAll, () => close(closeAll, name, hosted)),
  );
  openSheet(isolated(name), el("p", "quiet", factsOf(player).join(" · ")), actions);
}

/** @param {string} list @param {AdminPlayer} player @param {() => AdminTable[]} tables */
export const playerEntry = (list, player, tables, role = "") =>
  entry(`${list}-${player.id}`, player, player.banned ? "Banned" : role, factsOf(player), () =>
    openPlayer(player, tables()),
  );

/** @param {AdminTable} table @param {() => AdminTable[]} tables */
export function openTable(table, tables) {
  const { id, name, host, owner, closed } = table;
  const people = el("div", { id: "people" }, "Loading…");
  const actions = el(
    "div",
    "actions",
    button("Rename", () => rename(`tables/${id}`, name)),
    !closed && button("Close the table", () => close("Close the table", name, [table])),
    host && button("Ban the host", () => ban(host)),
  );
  openSheet(isolated(name), actions, el("h3", "", "Here now, or lately"), people);
  /** @type {Record<string, string>} */
  const roles =
    host?.id === owner?.id
      ? { [`${host?.id}`]: "Host" }
      : { [`${host?.id}`]: "Standing in as host", [`${owner?.id}`]: "Owner, away" };
  /** @param {AdminPlayer} player */
  const row = (player) => playerEntry("at", player, tables, roles[player.id]);
  ask(`tables/${id}/players`).then(
    ({ players }) => fill(people, ...players.map(row), !players.length && "Nobody."),
    (error) => fill(people, error.message),
  );
}
