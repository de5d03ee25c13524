import { ROOT } from "../shared/api.js";
import { setServerTime } from "./clock.js";

const QUIET_MS = 3000;
const PATIENCE_MS = 1200;
const PROBE_MS = 600;
/** A background tab does everything this many times less often. */
const HIDDEN_SLOWDOWN = 5;

const slowdown = () => (document.hidden ? HIDDEN_SLOWDOWN : 1);

/**
 * One table's socket, kept alive. A dead socket can read as open for minutes, so only an answer
 * counts as life. Commands wait in the outbox until they are answered, and survive a reconnect.
 */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, {text: string, settle: (accepted: boolean) => void}>} */
  #outbox = new Map();
  /** @type {Refusal | undefined} */
  #lastRefusal;
  #online = false;
  #ended = false;
  #attempts = 0;
  #nextAttemptAt = 0;
  #askedAt = 0;
  #roundTrip = 0;
  /** The next ping, the end of our patience or the next probe: only one is ever due. */
  #timer = 0;

  /**
   * @param {string} key
   * @param {{frame(frame: Frame): void, online(online: boolean): void, ended(why?: Refusal): void}} on
   */
  constructor(key, on) {
    this.key = key;
    this.on = on;
    const wake = () => (this.#online ? this.#ping() : this.#probe());
    addEventListener("online", wake);
    addEventListener("offline", () => this.#lost());
    document.addEventListener("visibilitychange", wake);
    this.reopen();
  }

  /** Resolves to whether the server accepted it. @type {Send} */
  send = (command) =>
    new Promise((settle) => {
      // crypto.randomUUID is missing on a plain-HTTP address.
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      const text = JSON.stringify({ ...command, id });
      this.#outbox.set(id, { text, settle });
      this.#transmit(text);
    });

  /** Also the way to take up a new identity, which is fixed at the handshake. */
  reopen() {
    const old = this.#socket;
    const socket = new WebSocket(new URL(`ws/${this.key}`, ROOT).href.replace("http", "ws"));
    this.#socket = socket;
    old?.close();
    const wait = Math.min(PATIENCE_MS * 2 ** this.#attempts++, 10_000);
    this.#nextAttemptAt = performance.now() + wait;
    this.#askedAt = 0;
    this.#after(wait, this.#lost);
    socket.onopen = () => {
      for (const { text } of this.#outbox.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => socket === this.#socket && this.#closed(code);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "heartbeat" && this.#askedAt) {
      this.#roundTrip = performance.now() - this.#askedAt;
    }
    if ("now" in frame) setServerTime(frame.now);
    this.#askedAt = 0;
    this.#after(QUIET_MS * slowdown(), this.#ping);
    if (frame.type === "you") this.#attempts = this.#nextAttemptAt = 0;
    if (frame.type === "error") this.#lastRefusal = frame;
    else this.#setOnline(true);

    const id = "id" in frame ? (frame.id ?? "") : "";
    const waiting = this.#outbox.get(id);
    if (waiting && frame.type === "error" && frame.code === "unavailable") {
      setTimeout(() => this.#outbox.has(id) && this.#transmit(waiting.text), 1000);
    } else {
      this.#outbox.delete(id);
      waiting?.settle(frame.type === "ack");
    }
    this.on.frame(frame);
  }

  /** @param {string} text */
  #transmit(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    if (this.#askedAt || !this.#online) return;
    this.#askedAt = performance.now();
    this.#after(PATIENCE_MS + 2 * Math.min(this.#roundTrip, 3000), this.#lost);
  }

  #ping() {
    this.#transmit('{"do":"ping"}');
  }

  /** @param {number} code */
  #closed(code) {
    if (code < 4000) return this.#lost();
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#setOnline(false);
    this.on.ended(this.#lastRefusal);
  }

  /** The socket is kept meanwhile: if it was only slow, its next frame ends the search. */
  #lost() {
    this.#setOnline(false);
    this.#probe();
  }

  /** Looks for the server by HTTP, because browsers delay new sockets after a few have failed. */
  async #probe() {
    if (this.#ended) return;
    this.#after(PROBE_MS * slowdown(), this.#probe);
    const signal = AbortSignal.timeout(PROBE_MS * 5);
    const answer = await fetch(new URL("healthz", ROOT), { signal, cache: "no-store" }).catch(
      () => {},
    );
    const due = performance.now() >= this.#nextAttemptAt;
    if (answer?.ok && due && !this.#online && !this.#ended) this.reopen();
  }

  /** @param {number} delay @param {() => void} step */
  #after(delay, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => step.call(this), delay);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.#online) return;
    this.#online = online;
    this.on.online(online);
  }
}
