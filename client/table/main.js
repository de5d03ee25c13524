// The table page: frames come in, the scene changes, and every part draws itself from it.

import { keepNoticeIn, showNotice } from "../club/notice.js";
import { deckInBrief, describeDeck } from "../fairness/deck.js";
import { Witness } from "../fairness/witness.js";
import { pressShortcut } from "../input/shortcuts.js";
import { offerLanguages } from "../languages/sheet.js";
import { LiveTable } from "../live/live-table.js";
import {
  aloneAtTable,
  isFinale,
  myEvent,
  mySeat,
  placeInQueue,
  roundLabel,
  seatedCount,
  showsLastRound,
} from "../live/queries.js";
import { keepAwake } from "../live/wake-lock.js";
import { find, write } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { notify, tell } from "../shared/notices.js";
import { inARow } from "../words/joining.js";
import { say } from "../words/say.js";
import { callForAttention, chime } from "./dock/attention.js";
import { Dock } from "./dock/dock.js";
import { stepToSeat } from "./dock/joining.js";
import { announce } from "./felt/announcer.js";
import { Felt } from "./felt/felt.js";
import { Following } from "./felt/following.js";
import { Later } from "./later.js";
import { Chat } from "./panels/chat.js";

import { sayFarewell } from "./panels/farewell.js";
import { askBeforeTheLobby } from "./panels/leaving.js";
import { RulesSheet } from "./panels/rules.js";

const witness = new Witness();
const live = new LiveTable("t", {
  sign: (command) => witness.sign(command),
  hear,
  greeted,
  showStep,
  showLink,
  draw,
  ended(why) {
    if (why?.code === "table_closed") return showClosing(why);
    pacing.catchUp();
    live.setTrouble(say("link-ended"));
    sayFarewell(why, live.scene);
  },
});
const { connection, known, pacing } = live;
const dock = new Dock(connection);
const felt = new Felt((seat) => dock.joining.take(seat), draw);
const following = new Following(draw);

const rules = new RulesSheet();
const chat = new Chat(connection.send, () => connection.reopen(), dock.joining.askToComeIn);
const later = new Later(({ Extras }) => {
  const extras = new Extras(live, witness, dock, (events) => {
    draw();
    felt.animate(events);
  });
  felt.party.ladder = extras.ladder;
  const { scene } = live;
  // Moments are found by comparing a step with the one before.
  if (scene) extras.moments.show(scene, []);
  queueMicrotask(draw);
  return extras;
});
witness.onView = (frame) => later.use(({ mark }) => mark.see(frame, known.you));
witness.onRestore = () => tell(say("news-restored"));
/** Set once the page shows a closed table's records. @type {You | undefined} */
let lateVisitor;

/** @param {Frame} frame */
function hear(frame) {
  switch (frame.type) {
    case "state":
      return witness.seeCards(frame);
    case "rules": {
      const change = rules.hear(frame, known.table?.preset);
      if (change) tell(change);
      const deck = describeDeck(frame.dealing);
      if (deck && deck !== describeDeck(witness.dealing)) tell(deckInBrief(frame.dealing));
      witness.dealing = frame.dealing;
      const size = deck && say("deck-size", { count: frame.dealing?.deck.length });
      return write(find("#game"), inARow(frame.title, size));
    }
    case "chat":
      if (!frame.replace) for (const { player, text } of frame.lines) felt.speak(player, text);
      return chat.hear(frame.lines, frame.replace);
    case "reaction":
      felt.speak(frame.player, frame.emoji, true);
      return known.table?.crowd ? chat.count(frame.emoji) : chat.quote(frame.player, frame.emoji);
    case "shoe":
      witness.seeShoes(frame);
      return later.use(({ mark }) => mark.follow(frame, connection.key));
    case "proof":
      return later.use(({ mark }) => mark.hear(frame));
    case "hint":
    case "review":
      return later.extras?.coach.hear(frame);
    case "count":
      return later.extras?.counting.hear(frame);
    case "notice":
      return showNotice(frame.text);
    case "error":
      // The game moved on before the coach could answer, which needs no notice.
      if (!frame.id && frame.code.startsWith("stale")) return;
      if (["too_many", "server_full"].includes(frame.code)) live.setTrouble(say("link-no-room"));
      return notify(frame.message);
  }
}

/** The lobby or a shared link says in the fragment what to do on arrival.
 * @param {You} you @param {You | undefined} before @param {string} purpose */
function greeted(you, before, purpose) {
  if (before?.player && !you.player) tell(say("news-signed-out"));
  witness.attend(you.links.watch_key);
  const step = known.table && you.player && stepToSeat(known.table, you);
  const comesToPlay = ["#sit", "#host", "#bots"].includes(purpose);
  if (comesToPlay && (step === "sit" || step === "queue")) connection.send({ do: step });
  if (purpose === "#host") later.use((extras) => extras.openInvitation());
  // Anyone can put the fragment on a link, so it fills only an empty table of my own.
  if (purpose === "#bots" && you.host && known.table && !seatedCount(known.table))
    later.use((extras) => extras.addSevenBots());
  later.use(({ replay }) => replay.openLinked(you.links, purpose));
}

/** The last round is shown to its end, and then what the table leaves behind. @param {Refusal} why */
async function showClosing(why) {
  known.closed = true;
  live.setTrouble("");
  write(find("#link"), say("state-closed"));
  document.body.classList.remove("online");
  if (live.scene) tell(say("news-closing"));
  await pacing.rest();
  await later.demand(async (extras) => {
    lateVisitor = await extras.showClosedTable();
  });
  const message = lateVisitor ? why.message : say("closed-not-loaded");
  sayFarewell({ ...why, message }, live.scene);
  draw();
}

/** @param {string} trouble @param {string} detail */
function showLink(trouble, detail) {
  if (!live.scene) write(find("#detail"), detail);
  write(find("#link"), trouble || say("link-connected"));
  document.body.classList.toggle("offline", !!trouble);
  document.body.classList.toggle("online", !trouble);
  draw();
}

/** @param {Scene} scene @param {TableEvent[]} events @param {Partial<ShownStep>} last */
function showStep(scene, events, last) {
  const before = last.shown;
  const wasFinale = !!before && isFinale(/** @type {ShownStep} */ (last));
  const { shown, you } = scene;
  if (before && myEvent("timeout", events, before, you)) dock.noteTimeOut();
  draw();
  if (before && placeInQueue(before, you) && mySeat(shown, you)) chime();
  later.use(({ tellNews }) => tellNews({ before, shown, you, events }, chat));
  if (isFinale(scene) && !wasFinale) chat.uncoverFelt();
  const replaying = later.extras?.replay.showing;
  if (!replaying) felt.animate(events);
  later.extras?.moments.show(scene, events, replaying);
  if (later.extras?.lastCall.hear(scene, events)) chat.uncoverFelt();
  for (const event of events) {
    if (!replaying) announce(event, scene);
    if (event.type === "names_changed") {
      find("#announcer").replaceChildren();
      later.extras?.finale.loadSeason();
    }
  }
}

function draw() {
  const replay = later.extras?.replay;
  if (lateVisitor) {
    const replayed = replay?.seenBy(lateVisitor);
    if (replayed) felt.show(replayed);
    return;
  }
  const { scene } = live;
  if (!scene) return;
  write(find("h1"), scene.table.name);
  write(find("#round"), roundLabel(scene));
  find("#round").classList.toggle("last", showsLastRound(scene));
  const { length: count } = scene.shown.queue;
  write(find("#queueing"), scene.you.host && count ? say("count-queueing", { count }) : "");
  following.show(scene);
  felt.show(replay?.over(scene) ?? scene);
  const alone = seatedCount(scene.shown) === 1;
  const clearFelt = alone && !scene.shown.dealer?.cards.length;
  find("#fill-table").hidden =
    !clearFelt || !scene.you.may_sit || !aloneAtTable(scene.shown, scene.you);
  const seated = scene.you.may_sit && !!mySeat(scene.shown, scene.you);
  document.body.classList.toggle(
    "playing",
    seated && scene.shown.evening.started && !connection.ended && !isFinale(scene),
  );
  document.body.classList.toggle("alone", alone);
  dock.show(scene);
  later.extras?.show(scene);
  chat.show(scene);
  keepAwake(!connection.ended && !!mySeat(scene.shown, scene.you));
  if (callForAttention(scene)) chat.uncoverFelt();
  const { earlyPress } = window;
  window.earlyPress = undefined;
  earlyPress?.click();
}

/** @param {string} selector @param {(scene: Scene, click: MouseEvent) => unknown} act */
function onPress(selector, act) {
  find(selector).onclick = (click) => {
    const { scene } = live;
    if (scene) act(scene, click);
    else window.earlyPress = find(selector);
  };
}

keepNoticeIn(find("#strips"));
onPress("#open-invitation", () => later.demand((extras) => extras.openInvitation()));
onPress("#open-rules", ({ table }) => later.demand((extras) => extras.openRules(rules, table)));
onPress("#open-menu", () => later.demand((extras) => extras.openMenu()));
onPress("#fill-table", () => {
  absorbSecondTap();
  connection.send({ do: "fill_with_bots" });
});
onPress("#mark", (scene) => later.demand((extras) => extras.openHistory(scene)));
onPress("#to-lobby", (scene, click) => askBeforeTheLobby(click, scene, connection));
// The standings are drawn only while they are in sight.
new MutationObserver(draw).observe(find("#company"), { attributeFilter: ["hidden"] });
offerLanguages();
addEventListener("keydown", pressShortcut);
