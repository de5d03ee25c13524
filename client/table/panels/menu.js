// The menu, from what is wanted most often to what cannot be undone.

import { askName, useRecoveryCode } from "../../account/name.js";
import { openPastEvenings } from "../../evening/past.js";
import { aloneAtTable, isOwner, mySeat } from "../../live/queries.js";
import { find } from "../../shared/dom.js";
import { coachToggles, pageToggles } from "../../shared/preferences.js";
import { say } from "../../words/say.js";
import { openBots } from "./bots.js";
import {
  doorSwitch,
  endingControls,
  eveningControls,
  peopleControls,
  removedControls,
  roundControls,
  setUpControls,
  watchersSwitch,
} from "./host-controls.js";
import { costOfLeaving } from "./leaving.js";

/** @import { Control, Controls, Group } from "./controls.js" */

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
function seatControls(scene, { sending, confirmed }) {
  const { shown, you } = scene;
  const mine = mySeat(shown, you);
  const why = !you.may_sit ? say("why-watch-link") : !mine && say("why-no-seat");
  const cost = costOfLeaving(scene);
  const leave = { label: say("leave-seat"), icon: "exit", act: sending({ do: "leave" }) };
  return [
    mine?.sitting_out
      ? { label: say("sit-in"), icon: "undo", act: sending({ do: "sit_in" }), why }
      : { label: say("sit-out"), icon: "cup", act: sending({ do: "sit_out" }), why },
    {
      ...(cost ? confirmed(leave.label, leave.icon, { do: "leave" }, cost) : leave),
      why: why || (mine?.leaving && say("why-you-leave")),
    },
  ];
}

/** The socket is still the old player's, who would otherwise keep a seat that nobody can use.
 * @param {Controls} controls */
async function useCode({ scene, connection }) {
  const leave = (/** @type {Player} */ { id }) => {
    const { table, you } = scene();
    if (mySeat(table, you) && id !== you.player?.id) connection.attempt({ do: "leave" });
  };
  if (await useRecoveryCode(leave)) connection.reopen();
}

/** @param {Scene} scene @param {Controls} controls @returns {Group[]} */
function groups(scene, controls) {
  const { shown, you } = scene;
  /** @param {typeof roundControls} part */
  const ifHost = (part) => (you.host ? part(scene, controls) : []);
  const owns = isOwner(shown, you);
  /** @param {typeof roundControls} part */
  const ifOwner = (part) => (owns ? part(scene, controls) : []);
  const name = async () =>
    (await askName(you.player)) && !you.player && controls.connection.reopen();
  const bots = {
    label: say("bots-title"),
    icon: "bot",
    act: () => openBots(controls),
    why: !owns && !(you.may_sit && aloneAtTable(shown, you)) && say("why-host-only"),
  };
  const getCode = async () => (await import("../../account/recovery.js")).getCode();
  const past = () => openPastEvenings(you.links.watch_key, you.player?.id);
  return [
    {
      heading: say("menu-me"),
      controls: [
        ...seatControls(scene, controls),
        { label: you.player ? say("change-name") : say("give-name"), icon: "pencil", act: name },
        { label: say("history-title"), icon: "history", act: () => find("#mark").click() },
        ...(you.player ? [{ label: say("recovery-get"), icon: "lock", act: getCode }] : []),
        { label: say("recovery-have"), icon: "undo", act: () => useCode(controls) },
      ],
    },
    {
      heading: say("menu-evening"),
      controls: [
        ...ifHost(eveningControls),
        { label: say("past-evenings"), icon: "crown", act: past },
      ],
    },
    {
      heading: say("menu-table"),
      controls: [...ifHost(roundControls), bots, ...ifOwner(setUpControls)],
    },
    {
      heading: say("menu-people"),
      controls: ifHost(peopleControls),
      extra: () => (owns ? [doorSwitch(shown, controls), watchersSwitch(shown, controls)] : []),
      state: [shown.needs_approval, shown.watchers_talk],
    },
    { heading: say("menu-removed"), controls: ifOwner(removedControls) },
    { heading: say("menu-coach"), controls: [], extra: coachToggles },
    { heading: say("menu-device"), controls: [], extra: pageToggles },
    { heading: say("menu-grave"), controls: ifOwner(endingControls) },
  ];
}

/** @param {Controls} controls */
export const openMenu = (controls) =>
  controls.openGroups(say("menu-title"), (scene) => groups(scene, controls));
