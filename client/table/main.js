// The table page: frames come in, the scene changes, and every part draws itself from it.

import { Coach } from "../coach/coach.js";
import { Counting } from "../coach/counting.js";
import { Mark } from "../fairness/mark.js";
import { Witness } from "../fairness/witness.js";
import { openHistory } from "../history/drawer.js";
import { Replay } from "../history/replay.js";
import { tableUrl } from "../shared/api.js";
import { find, write } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { closeSheet, notify } from "../shared/sheet.js";
import { announce } from "./announcer.js";
import { callForAttention } from "./attention.js";
import { aloneAtTable } from "./bots.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { Dock } from "./dock.js";
import { Felt, mySeat } from "./felt.js";
import { openInvitation } from "./invitation.js";
import { Joining } from "./joining.js";
import { openMenu } from "./menu.js";
import { news } from "./news.js";
import { Pacing } from "./pacing.js";
import { openRules } from "./rules.js";
import { pressShortcut } from "./shortcuts.js";
import { showStandings } from "./standings.js";

/** @type {Partial<Scene>} */
const known = { online: false, presence: { away: [], watchers: 0, watching: [] } };
/** @type {RulesText} */
let rules = { title: "Rules", sections: [] };

const witness = new Witness();
const key = location.pathname.split("/").at(-1) ?? "";
const connection = new Connection(key, (command) => witness.sign(command), {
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
const coach = new Coach(connection.ask);
const counting = new Counting(connection.ask);
const mark = new Mark(witness);
const pacing = new Pacing(showStep);
const replay = new Replay((event) => {
  draw();
  if (event) felt.animate(event);
});

/** There is no scene until the first `state` and `you` have both come. */
const currentScene = () => (known.shown && known.you ? /** @type {Scene} */ (known) : null);

/** @param {Frame} frame */
function receive(frame) {
  switch (frame.type) {
    case "state": {
      const { table, events } = frame;
      const mine = known.you && mySeat(table, known.you);
      known.table = table;
      witness.seeCards(frame);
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
    case "shoe":
      witness.seeShoes(frame);
      return mark.follow(frame, connection.key);
    case "hint":
    case "review":
      return coach.hear(frame);
    case "count":
      return counting.hear(frame);
    case "error":
      // A question to the coach was overtaken by the game.
      if (!frame.id && frame.code.startsWith("stale")) return;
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
  // The fragment says why we were sent here. The key changes when links are replaced.
  const purpose = location.hash;
  connection.key = you.links.key ?? you.links.watch_key;
  witness.attend(you.links.watch_key);
  history.replaceState(null, "", tableUrl(connection.key));
  // Once for each version, or servers in mid-upgrade could keep the page reloading.
  if (you.version !== find("html").dataset.version && recall("reloaded", "") !== you.version) {
    remember("reloaded", you.version);
    location.reload();
  }
  const seated = known.table && mySeat(known.table, you);
  if (["#sit", "#host"].includes(purpose) && you.player && !seated) connection.send({ do: "sit" });
  if (purpose === "#host") openInvitation(you.links);
  if (/^#replay=\d+$/.test(purpose))
    replay.open(you.links, Number(purpose.split("=")[1])).catch(notify);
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
  if (!replay.showing) {
    felt.animate(event);
    announce(event, scene);
  }
  const told = news(event);
  if (told) chat.note(told.text);
  if (told?.notable) notify(told.text);
}

function draw() {
  const scene = currentScene();
  if (!scene) return;
  write(find("h1"), scene.table.name);
  felt.show(replay.over(scene));
  const { seats, dealer } = scene.shown;
  const clearFelt = seats.length === 1 && !dealer?.cards.length;
  find("#fill-table").hidden = !clearFelt || !aloneAtTable(scene);
  joining.show(scene);
  dock.show(scene, pacing.dealing);
  coach.show(scene);
  counting.show(scene);
  chat.show(scene);
  showStandings(scene);
  callForAttention(scene);
}

/** @param {string} selector @param {(scene: Scene) => unknown} act */
function onPress(selector, act) {
  find(selector).onclick = () => {
    const scene = currentScene();
    if (scene) act(scene);
  };
}

onPress("#open-invitation", ({ you }) => openInvitation(you.links));
onPress("#open-rules", ({ table }) => openRules(rules, table));
onPress("#open-menu", (scene) => openMenu(scene, connection).addEventListener("change", draw));
onPress("#fill-table", () => connection.send({ do: "fill_with_bots" }));
onPress("#mark", (scene) => {
  const watch = (/** @type {number} */ round) => replay.open(scene.you.links, round).catch(notify);
  openHistory(scene, witness.testimony, watch).catch(notify);
});
addEventListener("keydown", pressShortcut);
