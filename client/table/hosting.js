// The host's controls. They are a convenience: the server checks every one.

import { api } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { gameForm } from "../shared/game-form.js";
import { nameTag } from "../shared/name.js";
import { closeSheet, commandButton, field, form, notify, openSheet } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */

/** @param {Scene} scene @param {Send} send */
export function hostControls({ table, you, presence }, send) {
  const waiting = table.phase === "waiting";

  const order = commandButton(send);

  /** @param {string} title @param {() => Command} command @param {Child[]} fields */
  const ask = (title, command, ...fields) =>
    openSheet(
      title,
      form(title, async () => (await send(command())) && closeSheet(), ...fields),
    );

  /** @param {string} label @param {Command} command @param {string} consequence */
  const confirmed = (label, command, consequence) =>
    button(label, () => ask(label, () => command, el("p", "", consequence)));

  function rename() {
    const name = el("input", { value: table.name, autofocus: true, dir: "auto" });
    ask("Rename the table", () => ({ do: "rename", name: name.value }), field("Table name", name));
  }

  async function configure() {
    const game = gameForm(await api("presets"), table);
    ask("Change the game", () => ({ do: "configure", ...game.values() }), ...game.fields);
  }

  /** @param {string} player */
  function grant(player) {
    const chips = el("input", { type: "number", value: "100", autofocus: true });
    ask(
      "Give chips",
      () => ({ do: "grant", player, amount: Number(chips.value) }),
      field("Chips", chips),
    );
  }

  /** @param {Player} person */
  function openPerson({ id: player, name }) {
    const seated = table.seats.some((seat) => seat.player.id === player);
    const muted = table.muted.includes(player);
    const others = player !== you.player?.id && [
      order(muted ? "Unmute" : "Mute", { do: "mute", player, on: !muted }),
      seated &&
        confirmed(
          "Hand over",
          { do: "hand_over", player },
          `${isolated(name)} will host in your place.`,
        ),
      confirmed(
        "Remove",
        { do: "remove", player },
        `${isolated(name)} will be sent away from this table.`,
      ),
    ];
    const chips =
      seated && waiting && "min_bet" in table.rules && button("Give chips", () => grant(player));
    openSheet(name, el("div", "choices", chips, ...(others || [])));
  }

  const present = [
    ...table.seats.filter(({ bot }) => !bot).map(({ player }) => player),
    ...table.queue,
    ...presence.watching,
  ];
  const people = new Map(present.map((person) => [person.id, person]));
  if (!waiting || !("min_bet" in table.rules)) people.delete(you.player?.id ?? "");

  return [
    el("h3", "", "Host"),
    el(
      "div",
      "choices",
      table.paused ? order("Resume", { do: "resume" }) : order("Pause", { do: "pause" }),
      order(table.locked ? "Unlock the seats" : "Lock the seats", {
        do: "lock",
        on: !table.locked,
      }),
      button("Rename the table", rename),
      confirmed(
        "Replace the links",
        { do: "replace_links" },
        "The old links will stop working. Seated players stay.",
      ),
      confirmed("Close the table", { do: "close" }, "The game will end for everyone, for good."),
      waiting && button("Change the game", () => configure().catch(notify)),
      waiting &&
        confirmed(
          "New evening",
          { do: "new_evening" },
          "Every stack and standing will start afresh.",
        ),
      waiting &&
        table.seats.some(({ ready }) => ready) &&
        order("Deal now", { do: "deal", round: table.round }),
    ),
    people.size > 0 && el("h3", "", "People"),
    el(
      "div",
      "choices",
      ...[...people.values()].map((person) => button(nameTag(person), () => openPerson(person))),
    ),
  ];
}
