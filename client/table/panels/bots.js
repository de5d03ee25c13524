import { choice, field } from "../../shared/sheet.js";
import { isolated } from "../../shared/words.js";

/** @import { Controls } from "./controls.js" */

const STYLES = [
  ["basic", "Plays by the chart"],
  ["exact", "Plays the exact odds"],
  ["counter", "Counts cards"],
  ["dealer", "Mimics the dealer"],
];

/** @param {Controls} controls */
export function openBots(controls) {
  const style = choice(STYLES, "basic");
  /** @param {string} verb */
  const seating = (verb) => () => controls.sending({ do: verb, style: style.value })();

  controls.openGroups("Bots", ({ shown: { seats, seat_count } }) => {
    const why = seats.length === seat_count && "The table is full";
    const removals = seats
      .filter(({ bot }) => bot)
      .map(({ seat, player, leaving }) => ({
        label: `Remove ${isolated(player.name)}`,
        icon: "exit",
        act: controls.sending({ do: "remove_bot", seat }),
        why: leaving && "Leaves after this round",
      }));
    const staying = removals.filter(({ why }) => !why);
    const removeAll = () => staying.map(({ act }) => act());
    return [
      { controls: [], extra: () => [field("Style", style)] },
      {
        controls: [
          { label: "Add a bot", icon: "bot", act: seating("add_bot"), why },
          { label: "Fill the table", icon: "invite", act: seating("fill_with_bots"), why },
          {
            label: "Remove all bots",
            icon: "exit",
            act: removeAll,
            why: !staying.length && "None to remove",
          },
          ...removals,
        ],
      },
    ];
  });
}
