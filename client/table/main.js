// The table page: frames come in, the scene changes, and every part draws itself from it.

import { keepNoticeIn, showNotice } from "../club/notice.js";
import { Coach } from "../coach/coach.js";
import { Counting } from "../coach/counting.js";
import { deckInBrief, describeDeck } from "../fairness/deck.js";
import { Mark } from "../fairness/mark.js";
import { Witness } from "../fairness/witness.js";
import { openHistory } from "../history/drawer.js";
import { Replay } from "../history/replay.js";
import { Moments } from "../moments/moments.js";
import { tableUrl } from "../shared/api.js";
import { find, write } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { recall, remember } from "../shared/memory.js";
import { notify, tell } from "../shared/notices.js";
import { keepAwake } from "../shared/wake-lock.js";
import { callForAttention, chime } from "./attention.js";
import { Dock } from "./dock/dock.js";
import { stepToSeat } from "./dock/joining.js";
import { pressShortcut } from "./dock/shortcuts.js";
import { announce } from "./felt/announcer.js";
import { Felt } from "./felt/felt.js";
import { Following } from "./felt/following.js";
import { Pacing } from "./felt/pacing.js";
import { Connection } from "./net/connection.js";
import { aboutTheEnd, concerns, lostSinceLastVisit, myEvent, news, notePlace } from "./news.js";
import { Chat } from "./panels/chat.js";
import { offerAtTable } from "./panels/code-offer.js";
import { Controls } from "./panels/controls.js";
import { sayFarewell } from "./panels/farewell.js";
import { openInvitation } from "./panels/invitation.js";
import { askBeforeTheLobby } from "./panels/leaving.js";
import { openMenu } from "./panels/menu.js";
import { RulesSheet } from "./panels/rules.js";
import { showStandings } from "./panels/standings.js";
import {
  aloneAtTable,
  awaitsMe,
  isFinale,
  isLastRound,
  mySeat,
  placeInQueue,
  roundLabel,
} from "./queries.js";

/** @type {Partial<Scene>} */
const known = { online: false, presence: { away: [], watchers: 0, watching: [] } };

const witness = new Witness();
const key = location.pathname.split("/").at(-1) ?? "";
const connection = new Connection(key, (command) => witness.sign(command), {
  frame: receive,
  link: showLink,
  ended(why) {
    if (why?.code === "table_closed") return showClosing(why);
    pacing.catchUp();
    showLink("Disconnected");
    sayFarewell(why, currentScene());
  },
});
const dock = new Dock(connection);
const felt = new Felt((seat) => dock.joining.take(seat), draw);
const moments = new Moments(find("#felt"));
const following = new Following(draw);
const controls = new Controls(() => /** @type {Scene} */ (known), connection);
const rules = new RulesSheet();
const chat = new Chat(connection.send, () => connection.reopen(), dock.joining.askToComeIn);
const coach = new Coach(connection.ask);
const counting = new Counting(connection.ask);
const mark = new Mark(witness);
const pacing = new Pacing(showStep);
const replay = new Replay((events) => {
  draw();
  felt.animate(events);
});
/** Loaded as the evening nears its end. @type {import("../evening/finale.js").Finale | undefined} */
let finale;
/** Loaded for a host who approves newcomers. @type {import("./door/door.js").Door | undefined} */
let door;
/** Set once the page shows a closed table's records. @type {You | undefined} */
let lateVisitor;

/** There is no scene until the first `state` and `you` have both come. */
const currentScene = () => (known.shown && known.you ? /** @type {Scene} */ (known) : null);

/** @param {Frame} frame */
function receive(frame) {
  switch (frame.type) {
    case "state": {
      const { table, events } = frame;
      const { shown } = known;
      known.table = table;
      witness.seeCards(frame);
      pacing.follow(table, events, !!known.you && awaitsMe(table, known.you));
      if (document.hidden) pacing.catchUp();
      if (known.shown !== shown) return;
      break;
    }
    case "you":
      welcome(frame);
      break;
    case "presence":
      known.presence = frame;
      break;
    case "rules": {
      const change = rules.hear(frame);
      if (change) tell(change);
      const deck = describeDeck(frame.dealing);
      if (deck && deck !== describeDeck(witness.dealing)) tell(deckInBrief(frame.dealing));
      witness.dealing = frame.dealing;
      const size = deck && ` · ${frame.dealing?.deck.length} cards`;
      return write(find("#game"), frame.title + size);
    }
    case "chat":
      if (!frame.replace) for (const { player, text } of frame.lines) felt.speak(player, text);
      return chat.hear(frame.lines, frame.replace);
    case "reaction":
      felt.speak(frame.player, frame.emoji, true);
      return chat.quote(frame.player, frame.emoji);
    case "shoe":
      witness.seeShoes(frame);
      return mark.follow(frame, connection.key);
    case "hint":
    case "review":
      return coach.hear(frame);
    case "count":
      return counting.hear(frame);
    case "notice":
      return showNotice(frame.text);
    case "error":
      // The game moved on before the coach could answer, which needs no notice.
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
  const justLoaded = !known.you;
  if (known.you?.player && !you.player) tell("This device was signed out. You are watching now.");
  known.you = you;
  // The lobby or a shared link says in the fragment what to do on arrival.
  const purpose = location.hash;
  // The key changes when the host replaces the links.
  connection.key = you.links.key ?? you.links.watch_key;
  witness.attend(you.links.watch_key);
  history.replaceState(null, "", tableUrl(connection.key));
  // Reload only once for each version: in mid-upgrade, the servers' versions differ.
  if (you.version !== find("html").dataset.version && recall("reloaded", "") !== you.version) {
    remember("reloaded", you.version);
    location.reload();
  }
  const step = known.table && you.player && stepToSeat(known.table, you);
  const comesToPlay = ["#sit", "#host", "#practise"].includes(purpose);
  if (comesToPlay && (step === "sit" || step === "queue")) connection.send({ do: step });
  const scene = currentScene();
  const lost = justLoaded && !purpose && scene && lostSinceLastVisit(scene);
  if (lost) tell(lost);
  draw();
  if (purpose === "#host") openInvitation(controls);
  if (purpose === "#practise") counting.practise();
  replay.openLinked(you.links, purpose);
}

/** The last round is shown to its end, and then what the table leaves behind. @param {Refusal} why */
async function showClosing(why) {
  known.closed = true;
  showLink("");
  write(find("#link"), "Closed");
  document.body.classList.remove("online");
  if (currentScene()) tell("The table is closing.");
  const loading = import("../evening/closed.js");
  await pacing.rest();
  const trouble = await loading
    .then(async ({ showClosedTable }) => {
      lateVisitor = await showClosedTable(connection.key, witness, replay);
    })
    .catch(() => "Its results could not be loaded. Reload to try again.");
  sayFarewell({ ...why, message: trouble ?? why.message }, currentScene());
  draw();
}

/** @param {string} trouble empty when all is well */
function showLink(trouble, detail = trouble) {
  Object.assign(known, { online: !trouble, trouble: detail });
  if (!currentScene()) write(find("#detail"), detail);
  write(find("#link"), trouble || "Connected");
  document.body.classList.toggle("offline", !!trouble);
  document.body.classList.toggle("online", !trouble);
  draw();
}

/** @param {Moment} moment @param {TableEvent[]} events */
function showStep(moment, events) {
  const before = known.shown;
  const wasFinale = !!before && isFinale(/** @type {Moment} */ (known));
  Object.assign(known, moment);
  const scene = currentScene();
  if (!scene) return;
  const { shown, you } = scene;
  const timeOut = before && myEvent("timeout", events, before, you);
  const stoppedDealing = !!timeOut && dock.noteTimeOut();
  // After the insurance offer, the hand is still mine to play.
  if (timeOut && timeOut.action !== "decline" && scene.timedOutIn !== before.round) {
    const { hands, turn } = mySeat(before, you) ?? {};
    scene.timedOutIn = before.round;
    scene.timedOutWith = turn ? hands?.[turn.hand].cards : undefined;
  }
  draw();
  if (before && placeInQueue(before, you) && mySeat(shown, you)) chime();
  for (const text of before ? concerns(before, shown, you, events, stoppedDealing) : []) tell(text);
  if (isFinale(scene) && !wasFinale) chat.uncoverFelt();
  const end = before && aboutTheEnd(before, shown);
  if (end) tell(end);
  if (!replay.showing) felt.animate(events);
  moments.show(scene, events, replay.showing);
  for (const event of events) {
    if (!replay.showing) announce(event, scene);
    const told = news(event, shown);
    if (told) chat.note(told.text);
    if (told?.notable) tell(told.text);
  }
}

/** @param {Scene} scene */
async function showFinale(scene) {
  if (scene.closed) return;
  if (finale) return finale.show(isFinale(scene) ? scene : undefined);
  if (!scene.online || !(scene.table.evening.over || isLastRound(scene.table))) return;
  const { Finale } = await import("../evening/finale.js");
  finale ??= new Finale(connection.send);
  draw();
}

/** @param {Scene} scene */
async function showDoor({ table, you, online }) {
  if (!door && online && you.host && table.needs_approval) {
    const { Door } = await import("./door/door.js");
    door ??= new Door(controls, find("#strips"));
  }
  door?.show();
}

function draw() {
  if (lateVisitor) {
    const replayed = replay.seenBy(lateVisitor);
    if (replayed) felt.show(replayed);
    return;
  }
  const scene = currentScene();
  if (!scene) return;
  write(find("h1"), scene.table.name);
  write(find("#round"), roundLabel(scene));
  find("#round").classList.toggle("last", roundLabel(scene) === "Last round");
  following.show(scene);
  felt.show(replay.over(scene));
  showFinale(scene).catch(() => {
    if (isFinale(scene)) notify("The result could not be loaded. Reload to see it.");
  });
  const { seats, dealer } = scene.shown;
  const clearFelt = seats.length === 1 && !dealer?.cards.length;
  find("#fill-table").hidden =
    !clearFelt || !scene.you.may_sit || !aloneAtTable(scene.shown, scene.you);
  dock.show(scene);
  showDoor(scene).catch(() => notify("The door could not be loaded. Reload to see who knocks."));
  offerAtTable(scene, find("#strips"));
  controls.refresh();
  coach.show(scene);
  counting.show(scene);
  chat.show(scene);
  if (!find("#company").hidden) showStandings(scene);
  notePlace(scene);
  keepAwake(!connection.ended && !!mySeat(scene.shown, scene.you));
  if (callForAttention(scene)) chat.uncoverFelt();
}

/** @param {string} selector @param {(scene: Scene, click: MouseEvent) => unknown} act */
function onPress(selector, act) {
  find(selector).onclick = (click) => {
    const scene = currentScene();
    if (scene) act(scene, click);
  };
}

keepNoticeIn(find("#strips"));
onPress("#open-invitation", () => openInvitation(controls));
onPress("#open-rules", ({ table }) => rules.open(table));
onPress("#open-menu", () => openMenu(controls).addEventListener("change", draw));
onPress("#fill-table", () => {
  absorbSecondTap();
  connection.send({ do: "fill_with_bots" });
});
onPress("#mark", (scene) => {
  const watch = (/** @type {number} */ round) => replay.open(scene.you.links, round).catch(notify);
  openHistory(scene.you, witness.testimony, watch, scene).catch(notify);
});
onPress("#to-lobby", (scene, click) => askBeforeTheLobby(click, scene, controls));
// The standings are drawn only while they are in sight.
new MutationObserver(draw).observe(find("#company"), { attributeFilter: ["hidden"] });
addEventListener("keydown", pressShortcut);
document.addEventListener("visibilitychange", () => pacing.catchUp());
