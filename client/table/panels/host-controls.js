// The host's controls. They are a convenience: the server checks every one.

import { gameForm } from "../../hosting/game-form.js";
import { roundsField } from "../../hosting/rounds-field.js";
import { changeEndsEvening, hasChips, isLastRound, isOwner } from "../../live/queries.js";
import { api, ROOT } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { wholeNumber } from "../../shared/numbers.js";
import { closeSheet, confirmSheet, field, form, openSheet, toggle } from "../../shared/sheet.js";
import { counted, isolated } from "../../shared/words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Control, Controls } from "./controls.js" */

/** @param {Table} table */
const inRound = ({ phase }) => phase !== "waiting" && "After this round";

/** @param {Table} table */
const ended = ({ evening }) => evening.over && "The evening is over";

/** @param {Controls} controls @param {string} title @param {() => Command} command
 * @param {Child[]} fields */
const ask = ({ submit }, title, command, ...fields) =>
  openSheet(
    title,
    form(title, async () => submit(command()), ...fields),
  );

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function roundControls({ shown }, { sending }) {
  const nobodyReady = !shown.seats.some(({ ready }) => ready) && "Nobody is ready";
  return [
    shown.paused
      ? { label: "Resume", icon: "play", act: sending({ do: "resume" }) }
      : { label: "Pause", icon: "pause", act: sending({ do: "pause" }) },
    {
      label: "Deal now",
      icon: "cards",
      act: sending({ do: "deal", round: shown.round }),
      why: ended(shown) || inRound(shown) || (shown.paused && "Resume first") || nobodyReady,
    },
  ];
}

/** Once an evening is over, the number is for the next one. @param {Controls} controls */
function chooseRounds(controls) {
  const { evening, planned_rounds } = controls.scene().shown;
  const { over, played } = evening;
  const rounds = over ? roundsField(planned_rounds) : roundsField(evening.rounds, played + 1);
  const command = () => ({ do: over ? "new_evening" : "configure", rounds: rounds.value() });
  const soFar =
    !over && played > 0 && el("small", "", `This includes the ${counted(played, "round")} so far.`);
  ask(controls, over ? "Start a rematch" : "Set the rounds", command, rounds.element, soFar);
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function eveningControls({ shown, you: { links } }, controls) {
  const tv = new URL(`tv/${links.key ?? links.watch_key}`, ROOT).href;
  const rounds = {
    label: "Number of rounds",
    icon: "cards",
    act: () => chooseRounds(controls),
    why: inRound(shown),
  };
  return [
    {
      label: "Last round",
      icon: "surrender",
      act: controls.sending({ do: "last_round" }),
      why: ended(shown) || (isLastRound(shown) && "It is the last already"),
    },
    ...(shown.stand_in ? [] : [rounds]),
    {
      label: "Open the TV",
      icon: "tv",
      act: () => el("a", { href: tv, target: "_blank" }).click(),
    },
  ];
}

/** @param {Table} table @param {Controls} controls */
export const watchersSwitch = ({ watchers_talk }, { connection }) =>
  toggle("Let those who watch chat and react", watchers_talk, (on) =>
    connection.send({ do: "watchers_talk", on }),
  );

/** @param {Table} table @param {Controls} controls */
export const doorSwitch = ({ needs_approval }, { connection }) =>
  toggle("Newcomers must ask to come in", needs_approval, (on) =>
    connection.send({ do: "require_approval", on }),
  );

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function setUpControls({ shown }, controls) {
  function rename() {
    const name = el("input", { value: controls.scene().shown.name, autofocus: true, dir: "auto" });
    const command = () => ({ do: "rename", name: name.value });
    ask(controls, "Rename the table", command, field("Table name", name));
  }
  async function configure() {
    const game = gameForm(await api("presets"), controls.scene().shown);
    const stacks =
      hasChips(shown) && el("small", "", "Other starting chips give everyone a fresh stack.");
    const change = async () => {
      const command = { do: "configure", ...game.values() };
      if (!changeEndsEvening(controls.scene().shown, hasChips(command)))
        return controls.submit(command);
      const why =
        "Games with chips and without cannot be ranked together. This evening ends now, its result joins the season, and everyone starts afresh.";
      confirmSheet("End the evening", why, () => controls.submit(command));
    };
    openSheet("Change the game", form("Change the game", change, ...game.fields, stacks));
  }
  return [
    {
      label: shown.locked ? "Unlock the seats" : "Lock the seats",
      icon: "lock",
      act: controls.sending({ do: "lock", on: !shown.locked }),
    },
    { label: "Change the game", icon: "sliders", act: configure, why: inRound(shown) },
    { label: "Rename the table", icon: "pencil", act: rename },
  ];
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function endingControls({ shown }, { confirmed }) {
  const kept = shown.evening.played > 0 && !shown.evening.over;
  const afresh = `${kept ? "This evening ends now with no podium, and its result joins the season. " : ""}Every stack and standing will start afresh.`;
  const newLinks =
    "The old links will work only for you and the seated players. Everyone else is sent away.";
  return [
    { ...confirmed("New evening", "refresh", { do: "new_evening" }, afresh), why: inRound(shown) },
    confirmed("Replace the links", "link", { do: "replace_links" }, newLinks),
    confirmed(
      "Close the table",
      "power",
      { do: "close" },
      `The game ends for everyone, for good.${inRound(shown) ? " Hands in play stand, and are settled." : ""} The links will still show the results and the history.`,
    ),
  ].map((control) => ({ ...control, grave: true }));
}

/** @param {Controls} controls @param {Player} person */
function giveChips(controls, { id: player, name }) {
  const chips = el("input", { inputMode: "numeric", value: "100", autofocus: true });
  chips.onfocus = () => chips.select();
  const command = () => {
    const amount = wholeNumber(chips.value);
    if (amount === null) throw new Error("Give a whole number of chips, such as 100.");
    return { do: "grant", player, amount };
  };
  ask(controls, "Give chips", command, field(`Chips for ${isolated(name)}`, chips));
}

/** @param {Scene} scene @param {Controls} controls @param {Player} person @returns {Control[]} */
function personControls({ shown, you }, controls, person) {
  const { sending, confirmed } = controls;
  const { id: player } = person;
  const name = isolated(person.name);
  const unseated = !shown.seats.some((seat) => seat.player.id === player) && "They have no seat";
  const muted = shown.muted.includes(player);
  const chips = {
    label: "Give chips",
    icon: "chip",
    act: () => giveChips(controls, person),
    why: (!hasChips(shown) && "This game has none") || unseated || inRound(shown),
  };
  const owns = isOwner(shown, you);
  if (player === you.player?.id) return owns ? [chips] : [];
  const handOver = `${name} will host in your place.`;
  const removal = `${name} will be sent away from this table, until ${owns ? "you let" : "its own host lets"} them back in.`;
  const mayBeOutside =
    shown.needs_approval && unseated && !shown.queue.some(({ id }) => id === player);
  const letIn = () => {
    closeSheet();
    controls.answerKnock("admit", person);
  };
  return [
    ...(mayBeOutside ? [{ label: "Let in", icon: "check", act: letIn }] : []),
    ...(owns ? [chips] : []),
    {
      label: muted ? "Unmute" : "Mute",
      icon: "chat",
      act: sending({ do: "mute", player, on: !muted }),
    },
    {
      label: "Send to the queue",
      icon: "cup",
      act: sending({ do: "send_to_queue", player }),
      why: unseated || (!shown.queue.length && !shown.locked && "Nobody is waiting"),
    },
    { ...confirmed("Hand over", "crown", { do: "hand_over", player }, handOver), why: unseated },
    { ...confirmed("Remove", "exit", { do: "remove", player }, removal), grave: true },
  ];
}

/** A crowd gets a sheet of its own, in order of name.
 * @param {Scene} scene @param {Controls} controls @returns {Control[]} */
export function peopleControls(scene, controls) {
  const people = everyone(scene, controls);
  const act = () =>
    controls.openGroups("People", (scene) => [
      { controls: everyone(scene, controls).sort((a, b) => a.label.localeCompare(b.label)) },
    ]);
  return people.length > 8
    ? [{ label: `All ${people.length} people`, icon: "invite", act }]
    : people;
}

/** @param {Scene} scene @param {Controls} controls @returns {Control[]} */
function everyone({ shown, presence, you }, controls) {
  const seated = shown.seats.filter(({ bot }) => !bot).map(({ player }) => player);
  const outside = shown.needs_approval ? [...controls.turnedAway.values(), ...shown.knocking] : [];
  const people = new Map(
    [...seated, ...shown.queue, ...outside, ...presence.watching].map((one) => [one.id, one]),
  );
  if (!hasChips(shown) || !isOwner(shown, you)) people.delete(you.player?.id ?? "");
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
    const welcome = `${isolated(person.name)} can use the table's link again.`;
    return { ...confirmed("Let back in", "", { do: "admit", player: person.id }, welcome), person };
  });
