// A closed table has no socket. All that its link still shows comes over HTTP, and changes nothing.

import { fetchEvenings, openPastEvenings, share } from "../evening/past.js";
import { downloadLink, resultInFull, seasonTable } from "../evening/report.js";
import { drawVerdict } from "../fairness/mark.js";
import { judge } from "../fairness/verdict.js";
import { openHistory } from "../history/drawer.js";
import { fetchHistory, LONG_LOOK } from "../live/past-rounds.js";
import { whoAmI } from "../shared/api.js";
import { button, el, fill, find, write } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { say } from "../words/say.js";

/** @param {Past} past @param {Testimony} testimony */
function lastShoe({ rounds, shoes }, testimony) {
  const shoe = shoes.find(({ number }) => number === rounds[0]?.shoe);
  return (
    shoe &&
    el("div", "last-shoe", say("closed-last-shoe"), drawVerdict(judge(shoe, rounds, testimony)))
  );
}

/**
 * @param {string} key @param {import("../fairness/witness.js").Witness} witness
 * @param {import("./replay.js").Replay} replay
 * @returns {Promise<You>} the visitor, as the felt needs them for a replay
 */
export async function showClosedTable(key, witness, replay) {
  const [records, past, player] = await Promise.all([
    fetchEvenings(key, 1),
    fetchHistory(key, LONG_LOOK),
    whoAmI(),
  ]);
  const { name, watch_key, evenings } = records;
  witness.attend(watch_key);
  const [result] = evenings;
  const me = player?.id;
  const links = /** @type {Links} */ ({ key: null, watch_key, source: "request" });
  const you = /** @type {You} */ ({ player, links, may_sit: false, host: false });
  const watch = (/** @type {number} */ round) => replay.open(links, round).catch(notify);

  write(find("h1"), name);
  document.title = say("tab-title", { table: name });
  fill(
    find("#finale"),
    result
      ? el("div", "report", ...resultInFull(result, me), seasonTable(records, me))
      : el("p", "plaque", say("closed-no-evening")),
    el(
      "div",
      "afterword",
      find("#last-round"),
      lastShoe(past, witness.testimonyOn(past.shoes)),
      result && downloadLink(watch_key, result),
      find("#farewell a"),
    ),
  );
  fill(
    find("#records"),
    button(say("history-title"), () => openHistory(you, witness, watch).catch(notify)),
    result && button(say("past-evenings"), () => openPastEvenings(key, me).catch(notify)),
    result && button(say("button-share"), () => share(result, name)),
  );
  write(find("#replay-close"), say("replay-done"));
  document.body.classList.add("closed");
  replay.openLinked(links, location.hash);
  return you;
}
