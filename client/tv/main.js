// The table for a big screen. It only listens: nothing here sends a command.

import "./device/polyfills.js";
import { fetchEvenings } from "../evening/past.js";
import { LiveTable } from "../live/live-table.js";
import { playsForTheWin } from "../live/queries.js";
import { keepAwake } from "../live/wake-lock.js";
import { Moments } from "../moments/moments.js";
import { play } from "../moments/speaker.js";
import { find, write } from "../shared/dom.js";
import { say } from "../words/say.js";
import { inBatches } from "./batches.js";
import { showChat, showReaction } from "./company.js";
import { isCrowd } from "./crowd.js";
import { Cut } from "./cut.js";
import { listenToRemote, offerAnotherCode } from "./device/remote.js";
import { showFinale } from "./finale.js";
import { Invitation } from "./invitation.js";
import { act, isDecidingRound, progress } from "./script.js";
import { Stage } from "./stage.js";
import { Standings } from "./standings.js";
import { Welcome } from "./welcome.js";

const RENAMES_MS = 30_000;
/** @type {Record<string, string[]>} */
const ENDINGS = {
  table_closed: ["farewell-closed", "tv-thanks"],
  banned: ["tv-banned", "tv-banned-why"],
  link_replaced: ["replaced-heading", "tv-new-code"],
};

/** Set once the server has sent the TV away. A closed table may have a last result to show.
 * @type {{words: string[], result?: EveningResult | null} | undefined} */
let ending;

const stage = new Stage(draw);
const cut = new Cut(draw);
const welcome = new Welcome(draw);
const invitation = new Invitation();
const standings = new Standings();
const moments = new Moments(find("#stage"));
const showSoon = inBatches(showStep);
const live = new LiveTable("tv", { hear, showStep: showSoon, showLink, draw: drawSoon, ended });
const { connection, known, pacing } = live;

/** @param {Frame} frame */
function hear(frame) {
  switch (frame.type) {
    case "chat":
      return showChat(frame);
    case "reaction":
      return showReaction(frame, !!known.table && isCrowd(known.table));
    case "notice":
      return write(find("#operator-notice"), frame.text);
    case "error":
      return write(find("#message p"), frame.message);
  }
}

/** @param {string} trouble @param {string} detail */
function showLink(trouble, detail) {
  write(find("#trouble"), detail);
  if (trouble && !live.scene) write(find("#message h2"), trouble);
  // The code may have lapsed in the meantime.
  if (!trouble) invitation.renew();
}

/** @param {Refusal} [why] */
async function ended(why) {
  const code = why?.code ?? "";
  write(find("#trouble"), "");
  let result = known.table?.result;
  if (code === "table_closed" && !result) {
    const past = await fetchEvenings(connection.key, 1).catch(() => null);
    result = past?.evenings[0];
  }
  // A round in play at closing is shown to its end.
  await pacing.rest();
  const words = ENDINGS[code]?.map((key) => say(key)) ?? [say("tv-shut"), why?.message ?? ""];
  ending = { words, result: code === "table_closed" ? result : null };
  invitation.stop();
  document.body.classList.add("ended");
  keepAwake(false);
  draw();
  offerAnotherCode(find(ending.result ? "footer" : "#message"));
  if (ending.result) setInterval(followRenames, RENAMES_MS);
}

/** A closed table has no socket, and the operator may still take down a rude name. */
async function followRenames() {
  const past = await fetchEvenings(connection.key, 1).catch(() => null);
  if (!past || !ending) return;
  write(find("h1"), past.name);
  ending.result = past.evenings[0];
  draw();
  standings.loadSeason(connection.key);
}

/** @param {Scene} scene @param {TableEvent[]} events @param {Partial<ShownStep>} before */
function showStep(scene, events, before) {
  const seated = before.shown?.seats.length ?? Infinity;
  for (const event of events.filter(({ type }) => type === "cut")) {
    cut.announce(event, scene.shown);
    play("blackjack");
  }
  const isLastCall = events.some(({ type }) => type === "last_call");
  if (isLastCall || (scene.outlook && !before.outlook)) play("last_round");
  stage.hear(events, scene.shown);
  draw();
  stage.animate(events);
  moments.show(scene, events);
  if (events.some(({ type }) => type === "names_changed")) standings.loadSeason(connection.key);
  if (act(scene) === "welcome" && scene.shown.seats.length > seated) play("arrive");
}

/** In a crowd, a change that is no step waits for a batch too. */
function drawSoon() {
  const { scene } = live;
  if (scene && isCrowd(scene.shown)) showSoon(scene, [], { ...scene });
  else draw();
}

/** @param {string} name of the act, by which screen.css shows its parts @param {string} label */
function showAct(name, label, isLastRound = false) {
  document.body.dataset.act = name;
  write(find("#round"), label);
  find("#round").classList.toggle("last", isLastRound);
}

/** @param {EveningResult | null | undefined} result @param {string[]} words for when there is none
 * @param {string} label */
function showResult(result, [heading, detail], label) {
  showAct(result ? "finale" : "message", result ? label : "");
  write(find("#message h2"), heading);
  write(find("#message p"), detail);
  if (!result) return;
  showFinale(result);
  standings.showFinal(result, connection.key);
}

/** Whether the felt takes the whole screen. @param {ShownStep} step */
const isFeltOnly = ({ shown, outlook }) => !!outlook || playsForTheWin(shown);

function draw() {
  const { scene } = live;
  if (ending) return showResult(ending.result, ending.words, say("tv-closed"));
  if (!scene) return;
  const { shown } = scene;
  const now = act(scene);
  const showing = cut.covers(scene) && now === "play" ? "cut" : now;
  document.body.classList.toggle("felt-only", isFeltOnly(scene));
  document.body.classList.toggle("in-a-crowd", isCrowd(shown));
  write(find("h1"), shown.name);
  if (showing === "finale") {
    const words = [say("prompt-evening-over"), say("tv-no-result")];
    showResult(shown.result, words, progress(scene));
  } else showAct(showing, progress(scene), isDecidingRound(scene));
  if (showing === "welcome") welcome.show(shown);
  if (showing === "cut") cut.fit();
  if (showing === "play") stage.show(scene);
  // The last round's standings would give away the podium.
  if (showing === "play" && !shown.evening.over) standings.show(shown);
  invitation.show(scene);
}

listenToRemote();
keepAwake(true);
