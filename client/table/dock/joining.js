import { ensureName, signUp, useRecoveryCode } from "../../account/name.js";
import { hasRoom, isLockedOut, mySeat, placeInQueue } from "../../live/queries.js";
import { api, leaveFor, tableUrl } from "../../shared/api.js";
import { find, write } from "../../shared/dom.js";
import { notify } from "../../shared/notices.js";
import { say } from "../../words/say.js";
import { hasAsked, Knock } from "./knock.js";

/** My next step towards a seat, if I have one to take. @param {Table} table @param {You} you */
export function stepToSeat(table, you) {
  if (mySeat(table, you)) return you.may_sit ? undefined : "return";
  if (!you.may_sit || you.door === "turned_away") return;
  if (you.door === "newcomer") return you.player && hasAsked(you) ? "wait" : "knock";
  return placeInQueue(table, you) ? "unqueue" : hasRoom(table) ? "sit" : "queue";
}

/** The server remembers the link by which I sat down. @param {Links} links */
async function returnToSeat({ watch_key }) {
  /** @type {{tables: {key: string | null, watch_key: string}[]}} */
  const { tables } = await api("me/tables");
  const key = tables.find((table) => table.watch_key === watch_key)?.key;
  if (!key) throw new Error(say("need-play-link"));
  await leaveFor(tableUrl(key));
}

/** The way from watching to a seat: one name and one click. */
export class Joining {
  #form = find("#join");
  #name = /** @type {HTMLInputElement} */ (find("#join input"));
  #button = find("#join button");
  #recover = find("#recover");
  /** @type {Scene | undefined} */
  #scene;
  #taking = false;
  /** The page came with "Sit down" in sight, so the guard against a new question does not apply. */
  #offeredAtOnce = !this.#form.hidden;

  /** @param {import("../../live/connection.js").Connection} connection
   * @param {import("../../input/presses.js").Presses} presses */
  constructor(connection, presses) {
    this.connection = connection;
    this.presses = presses;
    this.knock = new Knock(connection);
    this.#recover.onclick = async () => (await useRecoveryCode()) && connection.reopen();
    // Enter in the field clicks the button too.
    this.#button.onclick = (click) => {
      // Until the table is known, early.js notes the press.
      if (!this.#scene) return;
      click.preventDefault();
      if (this.#offeredAtOnce || presses.accepts(click)) this.#press();
    };
  }

  /** @param {Scene} scene */
  question({ shown, you }) {
    return stepToSeat(shown, you) ?? "";
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const step = stepToSeat(scene.shown, scene.you);
    // A recovery code may bring back a seat, even at a locked table.
    this.#recover.hidden = !step || !!scene.closed;
    this.#form.hidden = this.#recover.hidden || this.#barred;
    find("label", this.#form).hidden = this.#name.disabled = !!scene.you.player;
    this.#offeredAtOnce &&= step === "sit" && !this.#barred;
    const open = this.#offeredAtOnce || this.presses.open;
    this.#button.ariaDisabled = `${!open || step === "wait"}`;
    const returns = step === "sit" && scene.you.seat_lapsed;
    if (step) write(this.#button, say(`join-${returns ? "return" : step}`));
    this.knock.follow(scene);
    if (!this.#form.matches(".pressed")) return;
    this.#form.classList.remove("pressed");
    if (step === "sit" || step === "queue" || step === "knock") this.#press();
  }

  /** For the chat, where a spectator has no name form. */
  askToComeIn = () => this.#join({ do: "knock" }, ensureName).catch(notify);

  /** @param {number} seat */
  async take(seat) {
    if (this.#taking) return;
    this.#taking = true;
    await this.#join({ do: "sit", seat }, ensureName).catch(notify);
    this.#taking = false;
  }

  get #barred() {
    if (!this.#scene) return true;
    const { shown, you } = this.#scene;
    return isLockedOut(shown, you) && ["sit", "queue"].includes(stepToSeat(shown, you) ?? "");
  }

  #press() {
    this.#offeredAtOnce = false;
    this.presses.awaitAnswer(this.#takeStep().catch(notify));
  }

  async #takeStep() {
    const step = this.#scene && stepToSeat(this.#scene.shown, this.#scene.you);
    if (!this.#scene || !step || step === "wait" || this.#barred) return;
    if (step === "return") return returnToSeat(this.#scene.you.links);
    if (!this.#name.reportValidity()) return;
    await this.#join({ do: step }, () => signUp(this.#name.value).then(() => true));
  }

  /** @param {Command} command @param {() => Promise<unknown>} introduce */
  async #join(command, introduce) {
    if (!this.#scene?.you.player) {
      if (!(await introduce())) return;
      this.connection.reopen();
    }
    const scene = this.#scene;
    if (scene?.you.door === "newcomer") await this.knock.start(scene);
    else await this.connection.send(command);
  }
}
