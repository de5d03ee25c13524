// The host's controls. They are a convenience: the server checks every one.

import { gameForm } from "../../hosting/game-form.js";
import { roundsField } from "../../hosting/rounds-field.js";
import { changeEndsEvening, hasChips, isLastRound, isOwner } from "../../live/queries.js";
import { api, ROOT } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { wholeNumber } from "../../shared/numbers.js";
import { closeSheet, confirmSheet, field, form, openSheet, toggle } from "../../shared/sheet.js";
import { isolated } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { openInvitation } from "./invitation.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Control, Controls } from "./controls.js" */

/** @param {Table} table */
const inRound = ({ phase }) => phase !== "waiting" && say("why-in-round");

/** @param {Table} table */
const ended = ({ evening }) => evening.over && say("prompt-evening-over");

/** @param {Controls} controls @param {string} title @param {() => Command} command
 * @param {Child[]} fields */
const ask = ({ submit }, title, command, ...fields) =>
  openSheet(
    title,
    form(title, async () => submit(command()), ...fields),
  );

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function roundControls({ shown }, { sending }) {
  const nobodyReady = !shown.seats.some(({ ready }) => ready) && say("why-nobody-ready");
  return [
    shown.paused
      ? { label: say("host-resume"), icon: "play", act: sending({ do: "resume" }) }
      : { label: say("host-pause"), icon: "pause", act: sending({ do: "pause" }) },
    {
      label: say("deal-now"),
      icon: "cards",
      act: sending({ do: "deal", round: shown.round }),
      why: ended(shown) || inRound(shown) || (shown.paused && say("why-paused")) || nobodyReady,
    },
  ];
}

/** Once an evening is over, the number is for the next one. @param {Controls} controls */
function chooseRounds(controls) {
  const { evening, planned_rounds } = controls.scene().shown;
  const { over, played } = evening;
  const rounds = over ? roundsField(planned_rounds) : roundsField(evening.rounds, played + 1);
  const command = () => ({ do: over ? "new_evening" : "configure", rounds: rounds.value() });
  const soFar = !over && played > 0 && el("small", "", say("rounds-so-far", { count: played }));
  ask(controls, over ? say("start-rematch") : say("rounds-set"), command, rounds.element, soFar);
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function eveningControls({ shown, you: { links } }, controls) {
  const tv = new URL(`tv/${links.key ?? links.watch_key}`, ROOT).href;
  const rounds = {
    label: say("rounds-number"),
    icon: "cards",
    act: () => chooseRounds(controls),
    why: inRound(shown),
  };
  return [
    {
      label: say("last-round"),
      icon: "surrender",
      act: controls.sending({ do: "last_round" }),
      why: ended(shown) || (isLastRound(shown) && say("why-last-round")),
    },
    ...(shown.host === shown.owner ? [rounds] : []),
    {
      label: say("open-tv"),
      icon: "tv",
      act: () => el("a", { href: tv, target: "_blank" }).click(),
    },
  ];
}

/** @param {Table} table @param {Controls} controls */
export const watchersSwitch = ({ watchers_talk }, { connection }) =>
  toggle(say("allow-watchers-chat"), watchers_talk, (on) =>
    connection.send({ do: "watchers_talk", on }),
  );

/** @param {Table} table @param {Controls} controls */
export const doorSwitch = ({ needs_approval }, { connection }) =>
  toggle(say("require-knock"), needs_approval, (on) =>
    connection.send({ do: "require_approval", on }),
  );

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function setUpControls({ shown }, controls) {
  function rename() {
    const name = el("input", { value: controls.scene().shown.name, autofocus: true, dir: "auto" });
    const command = () => ({ do: "rename", name: name.value });
    ask(controls, say("rename-table"), command, field(say("table-name"), name));
  }
  async function configure() {
    const game = gameForm(await api("presets"), controls.scene().shown);
    const stacks = hasChips(shown) && el("small", "", say("change-stacks-note"));
    const change = async () => {
      const command = { do: "configure", ...game.values() };
      if (!changeEndsEvening(controls.scene().shown, hasChips(command)))
        return controls.submit(command);
      const why = say("end-evening-warning");
      confirmSheet(say("end-evening"), why, () => controls.submit(command));
    };
    const fields = form(say("change-game"), change, ...game.fields, stacks);
    fields.addEventListener("change", () => {
      if (stacks) stacks.hidden = !hasChips(game.values());
    });
    openSheet(say("change-game"), fields);
  }
  return [
    {
      label: shown.locked ? say("unlock-seats") : say("lock-seats"),
      icon: "lock",
      act: controls.sending({ do: "lock", on: !shown.locked }),
    },
    { label: say("change-game"), icon: "sliders", act: configure, why: inRound(shown) },
    { label: say("rename-table"), icon: "pencil", act: rename },
  ];
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function endingControls({ shown }, controls) {
  const { confirmed } = controls;
  const kept = shown.evening.played > 0 && !shown.evening.over;
  const afresh = sentences(kept && say("new-evening-ends"), say("new-evening-warning"));
  const newLinks = say("replace-links-warning");
  return [
    {
      ...confirmed(say("new-evening"), "refresh", { do: "new_evening" }, afresh),
      why: inRound(shown),
    },
    confirmed(say("replace-links"), "link", { do: "replace_links" }, newLinks, () =>
      openInvitation(controls),
    ),
    confirmed(
      say("close-table"),
      "power",
      { do: "close" },
      sentences(say("close-warning"), inRound(shown) && say("close-settles"), say("close-keeps")),
    ),
  ].map((control) => ({ ...control, grave: true }));
}

/** @param {Controls} controls @param {Player} person */
function giveChips(controls, { id: player, name }) {
  const chips = el("input", { inputMode: "numeric", value: "100", autofocus: true });
  chips.onfocus = () => chips.select();
  const command = () => {
    const amount = wholeNumber(chips.value);
    if (amount === null) throw new Error(say("give-whole-chips"));
    return { do: "grant", player, amount };
  };
  ask(
    controls,
    say("give-chips"),
    command,
    field(say("chips-for", { name: isolated(name) }), chips),
  );
}

/** @param {Scene} scene @param {Controls} controls @param {Player} person @returns {Control[]} */
function personControls({ shown, you }, controls, person) {
  const { sending, confirmed } = controls;
  const { id: player } = person;
  const name = isolated(person.name);
  const unseated = !shown.seats.some((seat) => seat.player.id === player) && say("why-they-stand");
  const muted = shown.muted.includes(player);
  const chips = {
    label: say("give-chips"),
    icon: "chip",
    act: () => giveChips(controls, person),
    why: (!hasChips(shown) && say("why-no-chips")) || unseated || inRound(shown),
  };
  const owns = isOwner(shown, you);
  if (player === shown.owner || player === shown.host) return owns ? [chips] : [];
  const toQueue = {
    label: say("send-to-queue"),
    icon: "cup",
    act: sending({ do: "send_to_queue", player }),
    why: unseated || (!shown.queue.length && !shown.locked && say("why-no-queue")),
  };
  const handOver = say("hand-over-warning", { name });
  const removal = say(owns ? "remove-warning" : "remove-warning-stand-in", { name });
  const mayBeOutside =
    shown.needs_approval && unseated && !shown.queue.some(({ id }) => id === player);
  const letIn = () => {
    closeSheet();
    controls.answerKnock("admit", person);
  };
  return [
    ...(mayBeOutside ? [{ label: say("let-in"), icon: "check", act: letIn }] : []),
    ...(owns ? [chips] : []),
    {
      label: muted ? say("host-unmute") : say("host-mute"),
      icon: "chat",
      act: sending({ do: "mute", player, on: !muted }),
    },
    ...(owns ? [toQueue] : []),
    {
      ...confirmed(say("hand-over"), "crown", { do: "hand_over", player }, handOver),
      why: unseated,
    },
    { ...confirmed(say("host-remove"), "exit", { do: "remove", player }, removal), grave: true },
  ];
}

/** A crowd gets a sheet of its own, in order of name.
 * @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function peopleControls(scene, controls) {
  const people = everyone(scene, controls);
  const act = () =>
    controls.openGroups(say("menu-people"), (scene) => [
      { controls: everyone(scene, controls).sort((a, b) => a.label.localeCompare(b.label)) },
    ]);
  return people.length > 8
    ? [{ label: say("all-people", { count: people.length }), icon: "invite", act }]
    : people;
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
function everyone({ shown, presence, you }, controls) {
  const seated = shown.seats.filter(({ bot }) => !bot).map(({ player }) => player);
  const outside = shown.needs_approval ? [...controls.turnedAway.values(), ...shown.knocking] : [];
  const people = new Map(
    [...seated, ...shown.queue, ...outside, ...presence.watching].map((one) => [one.id, one]),
  );
  if (!hasChips(shown) || !isOwner(shown, you))
    for (const host of [shown.host, shown.owner]) people.delete(host ?? "");
  // Who watches is told a moment after who was removed.
  for (const { id } of shown.removed ?? []) people.delete(id);
  return [...people.values()].map((person) => ({
    label: person.name,
    person,
    act: () =>
      controls.openGroups(person.name, (scene) => [
        { controls: personControls(scene, controls, person) },
      ]),
  }));
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export const removedControls = ({ shown }, { confirmed }) =>
  (shown.removed ?? []).map((person) => {
    const welcome = say("let-back-in-note", { name: isolated(person.name) });
    return {
      ...confirmed(say("let-back-in"), "", { do: "admit", player: person.id }, welcome),
      person,
    };
  });
