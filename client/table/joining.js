import { api, whoAmI } from "../shared/api.js";
import { find, write } from "../shared/dom.js";
import { ensureName } from "../shared/name.js";
import { notify } from "../shared/sheet.js";
import { DOUBLE_TAP_MS } from "./dock.js";
import { hasRoom, mySeat } from "./felt.js";

const LABELS = { sit: "Sit down", queue: "Join the queue", unqueue: "Leave the queue" };

/** The way from watching to a seat: one name and one click. */
export class Joining {
  #form = find("#join");
  #name = /** @type {HTMLInputElement} */ (find("#join input"));
  /** @type {keyof typeof LABELS} */
  #step = "sit";
  #named = false;
  #busy = false;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      // Another tab may have given a name already, and must not get a twin.
      const introduce = async () => (await whoAmI()) ?? api("me", { name: this.#name.value });
      this.#join({ do: this.#step }, introduce);
    };
  }

  /** @param {Scene} scene */
  show({ table, you }) {
    const queued = table.queue.some(({ id }) => id === you.player?.id);
    const barred = table.locked && !you.host && !queued;
    this.#named = !!you.player;
    this.#step = queued ? "unqueue" : hasRoom(table) ? "sit" : "queue";
    this.#form.hidden = !!mySeat(table, you) || !you.may_sit || barred;
    find("label", this.#form).hidden = this.#name.disabled = this.#named;
    write(find("button", this.#form), LABELS[this.#step]);
  }

  /** @param {number} seat */
  take(seat) {
    this.#join({ do: "sit", seat }, ensureName);
  }

  /** @param {Command} command @param {() => Promise<unknown>} introduce */
  async #join(command, introduce) {
    if (this.#busy) return;
    this.#busy = true;
    const known = this.#named || (await introduce().catch(notify));
    if (known && !this.#named) this.connection.reopen();
    if (known) await this.connection.send(command);
    // "Join the queue" turns into "Leave the queue" under the same finger.
    if (command.do.endsWith("queue"))
      await new Promise((passed) => setTimeout(passed, DOUBLE_TAP_MS));
    this.#busy = false;
  }
}
