// The table page: frames come in, the scene changes, and every part draws itself from it.

import { api, whoAmI } from "../shared/api.js";
import { el, find, write } from "../shared/dom.js";
import { ensureName } from "../shared/name.js";
import { closeSheet, notify, openSheet } from "../shared/sheet.js";
import { Connection } from "./connection.js";
import { Dock } from "./dock.js";
import { Felt, mySeat } from "./felt.js";
import { openInvitation } from "./invitation.js";
import { openMenu } from "./menu.js";
import { Pacing } from "./pacing.js";

/** @type {Partial<Scene>} */
const known = { online: false, presence: { away: [], watchers: 0, watching: [] } };
/** @type {RulesText} */
let rules = { title: "", sections: [] };

const connection = new Connection(location.pathname.split("/").at(-1) ?? "", {
  frame: receive,
  online(online) {
    known.online = online;
    write(find("#link"), online ? "Connected" : "Reconnecting…");
    document.body.classList.toggle("offline", !online);
    draw();
  },
  ended(why) {
    closeSheet();
    write(find("#link"), "Disconnected");
    write(find("#farewell p"), why?.message ?? "This table is no longer open to you.");
    document.body.classList.add("ended");
  },
});
const { send } = connection;
const felt = new Felt((seat) => sit(seat).catch(notify));
const dock = new Dock(send);
const pacing = new Pacing((view, event) => {
  known.shown = view;
  draw();
  if (event) felt.animate(event);
});

/** There is no scene until the first `state` and `you` have both come. */
const currentScene = () => (known.shown && known.you ? /** @type {Scene} */ (known) : null);

/** @param {Frame} frame */
function receive(frame) {
  if (frame.type === "state") {
    const { table, events } = frame;
    known.table = table;
    const mine = known.you && mySeat(table, known.you);
    pacing.follow(table, events, !!mine && table.turn?.seat === mine.seat);
  } else if (frame.type === "you") welcome(frame);
  else if (frame.type === "presence") known.presence = frame;
  else if (frame.type === "rules") rules = frame;
  else if (frame.type === "error" && frame.id) notify(frame.message);
  if (frame.type !== "heartbeat") draw();
}

/** @param {You} you */
function welcome(you) {
  known.you = you;
  if (you.version !== find("html").dataset.version) location.reload();
  // The lobby says in the fragment why it sent us here.
  const purpose = location.hash;
  history.replaceState(null, "", location.pathname);
  const seated = known.table && mySeat(known.table, you);
  if (["#sit", "#host"].includes(purpose) && you.player && !seated) send({ do: "sit" });
  if (purpose === "#host") openInvitation(you.links);
}

function draw() {
  const scene = currentScene();
  if (!scene) return;
  write(find("h1"), scene.table.name);
  write(find("#game"), rules.title);
  document.title = `${scene.table.name} · Upcard`;
  find("#stranger").hidden = nameInput.disabled = !!scene.you.player;
  felt.show(scene);
  dock.show(scene, pacing.dealing);
}

/** @param {number} [seat] */
async function sit(seat) {
  if (!known.you?.player) {
    if (!(await ensureName())) return;
    connection.reopen();
  }
  await send({ do: "sit", seat });
}

const nameInput = /** @type {HTMLInputElement} */ (find("#stranger input"));
let joining = false;

find("#join").onsubmit = async (event) => {
  event.preventDefault();
  if (joining) return;
  joining = true;
  try {
    if (!known.you?.player && !(await whoAmI())) await api("me", { name: nameInput.value });
    await sit();
  } catch (error) {
    notify(/** @type {Error} */ (error));
  }
  joining = false;
};
find("#open-invitation").onclick = () => known.you && openInvitation(known.you.links);
find("#open-rules").onclick = () =>
  openSheet(
    rules.title || "Rules",
    el(
      "div",
      { className: "prose", tabIndex: 0 },
      ...rules.sections.flatMap(({ heading, text }) => [el("h3", "", heading), el("p", "", text)]),
    ),
  );
find("#open-menu").onclick = () => {
  const scene = currentScene();
  if (scene) openMenu(scene, connection);
};
