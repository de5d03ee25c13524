// The table page: frames come in, the scene changes, and every part draws itself from it.

import { tableUrl } from "../shared/api.js";
import { el, find, write } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { closeSheet, notify, openSheet } from "../shared/sheet.js";
import { announce } from "./announcer.js";
import { callForAttention } from "./attention.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { Dock } from "./dock.js";
import { Felt, mySeat } from "./felt.js";
import { openInvitation } from "./invitation.js";
import { Joining } from "./joining.js";
import { openMenu } from "./menu.js";
import { news } from "./news.js";
import { Pacing } from "./pacing.js";
import { pressShortcut } from "./shortcuts.js";
import { showStandings } from "./standings.js";

/** @type {Partial<Scene>} */
const known = { online: false, presence: { away: [], watchers: 0, watching: [] } };
/** @type {RulesText} */
let rules = { title: "Rules", sections: [] };

const connection = new Connection(location.pathname.split("/").at(-1) ?? "", {
  frame: receive,
  online: (online) => showLink(online ? "" : "Reconnecting…"),
  ended(why) {
    closeSheet();
    find("#notices").replaceChildren();
    showLink("Disconnected");
    write(find("#farewell p"), why?.message ?? "This table is no longer open to you.");
    document.body.classList.add("ended");
  },
});
const joining = new Joining(connection);
const felt = new Felt((seat) => joining.take(seat));
const dock = new Dock(connection.send);
const chat = new Chat(connection.send);
const pacing = new Pacing(showStep);

/** There is no scene until the first `state` and `you` have both come. */
const currentScene = () => (known.shown && known.you ? /** @type {Scene} */ (known) : null);

/** @param {Frame} frame */
function receive(frame) {
  switch (frame.type) {
    case "state": {
      const { table, events } = frame;
      const mine = known.you && mySeat(table, known.you);
      known.table = table;
      pacing.follow(table, events, !!mine && table.turn?.seat === mine.seat);
      break;
    }
    case "you":
      welcome(frame);
      break;
    case "presence":
      known.presence = frame;
      break;
    case "rules":
      rules = frame;
      write(find("#game"), frame.title);
      break;
    case "status":
      return showLink(frame.available ? "" : "The server cannot save. Waiting…");
    case "chat":
      if (!frame.replace) for (const { player, text } of frame.lines) felt.speak(player, text);
      return chat.hear(frame.lines, frame.replace);
    case "reaction":
      return felt.speak(frame.player, frame.emoji) || chat.quote(frame.player, frame.emoji);
    case "error":
      if (["too_many", "server_full"].includes(frame.code)) showLink("Waiting for room…");
      return notify(frame.message);
    default:
      return;
  }
  draw();
}

/** @param {You} you */
function welcome(you) {
  known.you = you;
  // The lobby says in the fragment why it sent us here. The key changes when links are replaced.
  const purpose = location.hash;
  connection.key = you.links.key ?? you.links.watch_key;
  history.replaceState(null, "", tableUrl(connection.key));
  // Once for each version, or servers in mid-upgrade could keep the page reloading.
  if (you.version !== find("html").dataset.version && recall("reloaded", "") !== you.version) {
    remember("reloaded", you.version);
    location.reload();
  }
  const seated = known.table && mySeat(known.table, you);
  if (["#sit", "#host"].includes(purpose) && you.player && !seated) connection.send({ do: "sit" });
  if (purpose === "#host") openInvitation(you.links);
}

/** @param {string} trouble empty when all is well */
function showLink(trouble) {
  known.online = !trouble;
  write(find("#link"), trouble || "Connected");
  document.body.classList.toggle("offline", !!trouble);
  draw();
}

/** @param {Table} view @param {TableEvent} [event] */
function showStep(view, event) {
  known.shown = view;
  draw();
  const scene = currentScene();
  if (!event || !scene) return;
  felt.animate(event);
  announce(event, scene);
  const told = news(event);
  if (told) chat.note(told.text);
  if (told?.notable) notify(told.text);
}

function draw() {
  const scene = currentScene();
  if (!scene) return;
  write(find("h1"), scene.table.name);
  felt.show(scene);
  joining.show(scene);
  dock.show(scene, pacing.dealing);
  chat.show(scene);
  showStandings(scene);
  callForAttention(scene);
}

find("#open-invitation").onclick = () => known.you && openInvitation(known.you.links);
find("#open-rules").onclick = () => {
  const sections = rules.sections.flatMap(({ heading, text }) => [
    el("h3", "", heading),
    el("p", "", text),
  ]);
  openSheet(rules.title, el("div", "prose", ...sections));
};
find("#open-menu").onclick = () => {
  const scene = currentScene();
  if (scene) openMenu(scene, connection);
};
addEventListener("keydown", pressShortcut);
