// "Keep dealing me in". The run is kept in storage, so all of a browser's tabs share it.

import { Presses } from "../../input/presses.js";
import { handsPlayed, hasChips, mySeat } from "../../live/queries.js";
import { button, find } from "../../shared/dom.js";
import { DOUBLE_TAP_MS } from "../../shared/double-tap.js";
import { forget, recall, remember } from "../../shared/memory.js";
import { notify, tell } from "../../shared/notices.js";
import { say } from "../../words/say.js";
import { writeToFit } from "../../words/width.js";

const TICK_MS = 500;
const TICKS_TO_READ = 7;
const MOST_UNATTENDED = 5;
const HANDS_BEFORE_IT_IS_OFFERED = 3;

/**
 * @typedef {object} Run
 * @property {string} [game]
 * @property {number} [round] the last that was dealt
 * @property {number} [bet]
 * @property {number} [timedOut] the round of a time-out from before the run
 * @property {string} [sent] the id of the last `ready`, by which any tab can cancel it
 */

/** @param {Table} table @param {Seat} mine @param {You} you @param {Run} run @param {Run} now */
function reasonToStop({ phase }, mine, { time_out }, run, { game, round = 0 }) {
  if (mine.sitting_out) return "stopped-sitting-out";
  if (game !== (run.game ?? game)) return "stopped-new-game";
  if (time_out && time_out.round !== run.timedOut) return "stopped-time-out";
  if (round > (run.round ?? round) + Number(!!mine.hands.length)) return "stopped-missed";
  if (phase !== "waiting" || !run.bet || mine.next_bet) return;
  return run.bet > (mine.chips ?? 0) ? "stopped-no-chips" : "stopped-no-bet";
}

/** Whether I got cards between two views, in a round that may be over by now.
 * @param {Table} before @param {Table} after @param {You} you */
function wasDealtIn(before, after, you) {
  const [was, is] = [mySeat(before, you), mySeat(after, you)];
  if (!was || !is || before.phase !== "waiting") return false;
  return handsPlayed(is) > handsPlayed(was) || (after.phase !== "waiting" && is.hands.length > 0);
}

/** The page sends each `ready` itself, so that its part in the shuffle goes along. */
export class Repeat {
  #button = button("", (click) => this.#press(click), "repeat");
  // Its own guard, so that Stop works while the other buttons wait.
  #presses = new Presses(find("#dock"), () => this.#label());
  /** @type {Scene | undefined} */
  #scene;
  #name = "";
  #ticks = 0;
  #unattended = 0;
  #tappedAt = -Infinity;
  /** From a Stop until the server has answered it. */
  #stopping = false;

  /** @param {import("./dock.js").Dock} dock
   * @param {import("../../live/connection.js").Connection} connection */
  constructor(dock, connection) {
    this.dock = dock;
    this.connection = connection;
    find("#moves").append(this.#button);
    addEventListener("click", () => {
      this.#unattended = 0;
    });
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== `upcard.${this.#name}`) return;
      // Another tab has stopped it, and this one may be the first to reach the server.
      if (newValue === "null") this.#stopNow(false);
      this.#label();
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @returns {Run | null} */
  get #run() {
    return recall(this.#name, null);
  }

  /** @param {Run | null} run */
  set #run(run) {
    remember(this.#name, run);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { shown, you } = scene;
    this.#followLinks(you.links);
    const mine = mySeat(shown, you);
    const waiting = shown.phase === "waiting";
    const isDue = mine && waiting && handsPlayed(mine) >= HANDS_BEFORE_IT_IS_OFFERED;
    if (isDue && !recall("regular", false)) remember("regular", true);
    const { over, started, stage } = shown.evening;
    const hasBetsToRepeat = started && !over && !stage;
    const plays = mine && !mine.sitting_out && you.may_sit;
    this.#button.hidden = !(plays && hasBetsToRepeat && recall("regular", false));
    find("#dock").classList.toggle("repeatable", !this.#button.hidden);
    if (this.#run && !hasBetsToRepeat) this.#run = null;
    this.#label();

    const run = this.#run;
    if (!run) return;
    if (!mine) return this.#end("stopped-no-seat");
    const game = JSON.stringify([shown.preset, shown.rules]);
    const now = { game, round: shown.round - Number(waiting), bet: mine.next_bet || run.bet };
    const why = reasonToStop(shown, mine, you, run, now);
    if (why) this.#end(why);
    // A tab that is behind must not put the run back.
    else if (now.round >= (run.round ?? 0)) this.#run = { ...run, ...now };
  }

  /** A tab that is opened after the links were replaced must find the run. @param {Links} links */
  #followLinks({ watch_key }) {
    const [old, run] = [this.#name, this.#run];
    this.#name = `repeat ${watch_key}`;
    if (old === this.#name || !run) return;
    this.#run = run;
    forget(old);
  }

  #tick() {
    const busy = document.hidden || document.querySelector("dialog[open], #betting input:focus");
    const due = this.#run && !busy && this.#button.offsetParent && this.dock.offersMyLastBet;
    this.#ticks = due ? this.#ticks + 1 : 0;
    this.#button.style.setProperty("--due", `${(100 * this.#ticks) / TICKS_TO_READ}%`);
    if (this.#ticks !== TICKS_TO_READ + 1) return;
    if (this.#unattended++ < MOST_UNATTENDED) this.#dealMeIn();
    else this.#end("stopped-idle");
  }

  #dealMeIn() {
    const id = `again-${Date.now()}`;
    this.#run = { ...this.#run, sent: id };
    // A refusal means that another tab, or the deal, came first.
    this.connection.attempt({ do: "ready", round: this.#scene?.shown.round, id });
  }

  /** It does what the button reads, whatever another tab has done since. @param {MouseEvent} click */
  #press(click) {
    // A busy page may hear of a second tap after the guard's pause, so the taps' own times count.
    if (!this.#presses.accepts(click) || click.timeStamp - this.#tappedAt < DOUBLE_TAP_MS) return;
    if (this.#stopping) return;
    const wasOn = this.#button.matches(".on");
    if (wasOn) this.#stopNow(true);
    else if (this.#scene) this.#start(this.#scene);
    if (wasOn || this.#run) this.#tappedAt = click.timeStamp;
    this.#label();
  }

  /** It repeats only a bet that I have confirmed. @param {Scene} scene */
  #start(scene) {
    const { shown, you, online } = scene;
    if (!online) return notify(say("dock-offline"));
    const bet = mySeat(shown, you)?.next_bet;
    if (hasChips(shown) && (!bet || this.dock.triesAnotherBet)) return notify(say("repeat-no-bet"));
    this.#run = { timedOut: you.time_out?.round };
    this.show(scene);
    if (this.#run && this.dock.offersMyLastBet) this.#dealMeIn();
  }

  /** Takes back whatever is not dealt yet: placed, on its way, or waiting to be sent.
   * @param {boolean} here whether the press was in this tab */
  async #stopNow(here) {
    const sent = this.#run?.sent ?? [];
    this.#run = null;
    const unanswered = this.connection.withdraw(["bet", "ready"], say("repeat-stopped"));
    if (!this.#scene || (!here && !unanswered.length)) return;
    const { shown, you } = this.#scene;
    this.#stopping = true;
    await this.connection.send({ do: "unready", cancels: unanswered.concat(sent).slice(-4) });
    this.#stopping = false;
    this.#label();
    if (wasDealtIn(shown, this.#scene.table, you)) tell(say("repeat-too-late"));
  }

  /** @param {string} why its key */
  #end(why) {
    this.#run = null;
    this.#label();
    tell(say(why, { count: MOST_UNATTENDED }));
  }

  #label() {
    const isOn = this.#stopping || !!this.#run;
    const waits = this.#stopping && !this.#scene?.online;
    const label = say(waits ? "repeat-stop-waits" : isOn ? "repeat-stop" : "repeat-start");
    this.#presses.ask(label + this.#button.hidden);
    this.#button.ariaDisabled = `${!this.#presses.open}`;
    writeToFit(this.#button, label);
    this.#button.classList.toggle("on", isOn);
  }
}
