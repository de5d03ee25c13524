// The menu, from what is wanted most often to what cannot be undone.

import { askName, useRecoveryCode } from "../../account/name.js";
import { openPastEvenings } from "../../evening/past.js";
import { aloneAtTable, isOwner, mySeat } from "../../live/queries.js";
import { find } from "../../shared/dom.js";
import { coachToggles, pageToggles } from "../../shared/preferences.js";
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
  const why = !you.may_sit ? "Not on a watch link" : !mine && "You have no seat";
  const cost = costOfLeaving(scene);
  const leave = { label: "Leave my seat", icon: "exit", act: sending({ do: "leave" }) };
  return [
    mine?.sitting_out
      ? { label: "Sit back in", icon: "undo", act: sending({ do: "sit_in" }), why }
      : { label: "Sit out", icon: "cup", act: sending({ do: "sit_out" }), why },
    {
      ...(cost ? confirmed(leave.label, leave.icon, { do: "leave" }, cost) : leave),
      why: why || (mine?.leaving && "You leave after this round"),
    },
  ];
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
    label: "Bots",
    icon: "bot",
    act: () => openBots(controls),
    why: !owns && !(you.may_sit && aloneAtTable(shown, you)) && "Only for the host",
  };
  const getCode = async () => (await import("../../account/recovery.js")).getCode();
  const useCode = async () => (await useRecoveryCode()) && controls.connection.reopen();
  const past = () => openPastEvenings(you.links.watch_key, you.player?.id);
  return [
    {
      heading: "Me",
      controls: [
        ...seatControls(scene, controls),
        { label: you.player ? "Change my name" : "Give my name", icon: "pencil", act: name },
        { label: "History", icon: "history", act: () => find("#mark").click() },
        ...(you.player ? [{ label: "Get a recovery code", icon: "lock", act: getCode }] : []),
        { label: "I have a recovery code", icon: "undo", act: useCode },
      ],
    },
    {
      heading: "The evening",
      controls: [...ifHost(eveningControls), { label: "Past evenings", icon: "crown", act: past }],
    },
    { heading: "The table", controls: [...ifHost(roundControls), bots, ...ifOwner(setUpControls)] },
    {
      heading: "People",
      controls: ifHost(peopleControls),
      extra: () => (owns ? [doorSwitch(shown, controls), watchersSwitch(shown, controls)] : []),
      state: [shown.needs_approval, shown.watchers_talk],
    },
    { heading: "Removed", controls: ifOwner(removedControls) },
    { heading: "The coach", controls: [], extra: coachToggles },
    { heading: "This device", controls: [], extra: pageToggles },
    { heading: "Cannot be undone", controls: ifOwner(endingControls) },
  ];
}

/** @param {Controls} controls */
export const openMenu = (controls) =>
  controls.openGroups("Menu", (scene) => groups(scene, controls));
