// The table for a big screen. It only listens: nothing here sends a command.

import { ranking } from "../evening/ranking.js";
import { Connection } from "../live/connection.js";
import { Pacing } from "../live/pacing.js";
import { Moments } from "../moments/moments.js";
import { play } from "../moments/speaker.js";
import { api, ROOT } from "../shared/api.js";
import { find, write } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { keepAwake } from "../shared/wake-lock.js";
import { showChat, showReaction } from "./company.js";
import { showFinale } from "./finale.js";
import { Invitation } from "./invitation.js";
import { listenToRemote, offerAnotherCode } from "./remote.js";
import { act, progress } from "./script.js";
import { Stage } from "./stage.js";
import { Standings } from "./standings.js";
import { Welcome } from "./welcome.js";

/** @type {Record<string, string[]>} */
const ENDINGS = {
  table_closed: ["The table has closed", "Thanks for playing."],
  banned: ["This browser is banned", "The operator has banned its player from this server."],
  link_replaced: ["This link was replaced", "Ask the host for the new code."],
};

/** @type {Partial<Scene>} */
const known = { online: false, presence: { away: [], watchers: 0, watching: [] } };
/** Set once the server has sent the TV away. A closed table may have a last result to show.
 * @type {{words: string[], result?: EveningResult | null} | undefined} */
let ending;

const stage = new Stage(draw);
const welcome = new Welcome();
const invitation = new Invitation();
const standings = new Standings();
const moments = new Moments(find("#stage"));
const pacing = new Pacing(showStep);
const connection = new Connection(location.pathname.split("/").at(-1) ?? "", (same) => same, {
  frame: receive,
  link: showLink,
  ended: end,
});

const currentScene = () => (known.shown && known.you ? /** @type {Scene} */ (known) : null);

/** @param {Frame} frame */
function receive(frame) {
  switch (frame.type) {
    case "state":
      known.table = frame.table;
      pacing.follow(frame.table, frame.events, false);
      if (document.hidden) pacing.catchUp();
      return;
    case "you":
      followLinks(frame);
      // The TV is nobody's, even in the host's own browser.
      known.you = { ...frame, player: null };
      return draw();
    case "presence":
      known.presence = frame;
      return draw();
    case "chat":
      return showChat(frame);
    case "reaction":
      return showReaction(frame);
    case "notice":
      return write(find("#operator-notice"), frame.text);
    case "error":
      return write(find("#message p"), frame.message);
  }
}

/** @param {You} you */
function followLinks({ links, version }) {
  // The key changes when the host replaces the links.
  connection.key = links.key ?? links.watch_key;
  history.replaceState(null, "", new URL(`tv/${connection.key}`, ROOT));
  // Reload only once for each version: in mid-upgrade, the servers' versions differ.
  if (version !== find("html").dataset.version && recall("reloaded", "") !== version) {
    remember("reloaded", version);
    location.reload();
  }
}

/** @param {string} trouble empty when all is well */
function showLink(trouble, detail = trouble) {
  known.online = !trouble;
  write(find("#trouble"), detail);
  if (trouble && !currentScene()) write(find("#message h2"), trouble);
  // The code may have lapsed in the meantime.
  if (!trouble) invitation.renew();
}

/** @param {Refusal} [why] */
async function end(why) {
  const code = why?.code ?? "";
  write(find("#trouble"), "");
  let result = known.table?.result;
  if (code === "table_closed" && !result) {
    const past = await api(`tables/${connection.key}/evenings?limit=1`).catch(() => null);
    result = past?.evenings[0];
  }
  // A round in play at closing is shown to its end.
  await pacing.rest();
  const words = ENDINGS[code] ?? ["This table is no longer open", why?.message ?? ""];
  ending = { words, result: code === "table_closed" ? result : null };
  invitation.stop();
  document.body.classList.add("ended");
  keepAwake(false);
  draw();
  offerAnotherCode();
}

/** @param {ShownStep} moment @param {TableEvent[]} events */
function showStep(moment, events) {
  const seated = known.shown?.seats.length ?? Infinity;
  Object.assign(known, moment);
  const scene = currentScene();
  if (!scene) return;
  stage.hear(events);
  draw();
  stage.animate(events);
  moments.show(scene, events);
  if (act(scene) === "welcome" && scene.shown.seats.length > seated) play("arrive");
}

/** @param {string} name of the act, by which screen.css shows its parts @param {string} label */
function showAct(name, label) {
  document.body.dataset.act = name;
  write(find("#round"), label);
  find("#round").classList.toggle("last", label === "Last round");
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

function draw() {
  if (ending) return showResult(ending.result, ending.words, "Table closed");
  const scene = currentScene();
  if (!scene) return;
  const { shown } = scene;
  write(find("h1"), shown.name);
  invitation.show(scene);
  const now = act(scene);
  if (now === "finale") {
    const words = ["The evening is over", "Nobody played, so there is no result."];
    return showResult(shown.result, words, progress(scene));
  }
  showAct(now, progress(scene));
  if (now === "welcome") return welcome.show(shown);
  stage.show(scene);
  // The last round's standings would give away the podium.
  if (!shown.evening.over) standings.show(ranking(shown));
}

listenToRemote();
keepAwake(true);
document.addEventListener("visibilitychange", () => pacing.catchUp());
