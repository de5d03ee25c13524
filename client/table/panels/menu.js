// The menu's first level, which fits a small phone.

import { openPastEvenings } from "../../evening/past.js";
import { aloneAtTable, isOwner, mySeat } from "../../live/queries.js";
import { find } from "../../shared/dom.js";
import { say } from "../../words/say.js";
import { botsControl } from "./bots.js";
import { costOfLeaving } from "./leaving.js";
import { nameGroups, settingsGroups } from "./settings.js";

/** @import { Control, Controls, Group } from "./controls.js" */
/** @typedef {{hostControls: (scene: Scene) => Control[], openHistory: (scene: Scene) => unknown,
 *   draw: () => void}} Page what the menu needs of the page around it */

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

/** What a phone's header and dock give up during play. @returns {Control[]} */
const headerControls = () =>
  [
    { label: say("open-rules"), icon: "rules", selector: "#open-rules" },
    { label: say("open-invite"), icon: "invite", selector: "#open-invitation" },
    { label: say("go-to-lobby"), icon: "cards", selector: "#to-lobby" },
    { label: say("language-pick"), icon: "globe", selector: "#language" },
  ]
    .filter(({ selector }) => !find(selector).offsetParent)
    .map(({ label, icon, selector }) => ({ label, icon, act: () => find(selector).click() }));

/** @param {Scene} scene @param {Controls} controls @param {Page} page @returns {Group[]} */
function groups(scene, controls, { hostControls, openHistory, draw }) {
  const { shown, you } = scene;
  const { submenu } = controls;
  const past = () => openPastEvenings(you.links.watch_key, you.player?.id);
  // The owner has the bots among the people.
  const seatsBots = !isOwner(shown, you) && you.may_sit && aloneAtTable(shown, you);
  return [
    { controls: headerControls(), inOneRow: true },
    { heading: say("menu-hosting"), controls: you.host ? hostControls(scene) : [] },
    {
      heading: you.host ? say("menu-me") : "",
      controls: [
        ...seatControls(scene, controls),
        { label: say("history-title"), icon: "history", act: () => openHistory(scene) },
        { label: say("past-evenings"), icon: "crown", act: past },
        submenu(say("menu-name"), "pencil", nameGroups),
        submenu(say("menu-settings"), "sliders", (now) => settingsGroups(now, draw)),
        ...(seatsBots ? [botsControl(controls)] : []),
      ],
    },
  ];
}

/** @param {Controls} controls @param {Page} page */
export const openMenu = (controls, page) =>
  controls.openGroups(say("menu-title"), (scene) => groups(scene, controls, page));
