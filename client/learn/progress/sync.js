// Keeps the server's record and this browser's in step, in the background.

import { ROOT } from "../../shared/api.js";
import { say } from "../../words/say.js";
import { EMPTY, VERSION } from "./record.js";
import { salvage } from "./salvage.js";

/** @import { LocalCopy } from "./local-copy.js" */
/** @import { Keeping } from "./types.js" */

const AFTER_A_CHANGE_MS = 2000;
/** Each write is the whole record, so a drill makes few. */
const BETWEEN_WRITES_MS = 20_000;
const PATIENCE_MS = 20_000;
const MOST_CONFLICTS = 3;
/** A browser finishes a request after its page has gone only if the body is under 64 KiB. */
const KEEPALIVE_LENGTH = 60_000;

/** Rejects with the refusal's code as its `cause`, if there is one.
 * @param {object} [sent] @returns {Promise<any>} */
async function request(sent) {
  const body = JSON.stringify(sent);
  const response = await fetch(new URL("api/me/progress", ROOT), {
    method: sent ? "PUT" : "GET",
    headers: { "Content-Type": "application/json" },
    body,
    keepalive: body?.length < KEEPALIVE_LENGTH,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  // A proxy's own refusal is not JSON.
  if (response.status === 413) throw new Error("", { cause: "too_large" });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message, { cause: answer.code });
  return answer;
}

/** @type {Record<string, () => string>} */
const REFUSALS = {
  outdated: () => say("progress-outdated"),
  banned: () => say("progress-banned"),
  too_many: () => say("progress-later"),
  too_large: () => say("progress-too-large"),
  bad_progress: () => say("progress-not-taken"),
  foreign_origin: () => say("progress-not-taken"),
};
/** After these, reading again shows what to do. */
const CONFLICTS = ["stale_progress", "no_player", "members_only"];

export class Sync {
  /** What the server last said. `revision` is null if it stores nothing for that player.
   * @type {{ player: string | null, revision: string | null } | undefined} */
  #known;
  /** The code of the last failure, until a success. @type {string | undefined} */
  #failure;
  #isRunning = false;
  #mustRead = true;
  #wroteAt = -Infinity;
  #timer = 0;
  #copy;
  #changed;

  /** @param {LocalCopy} copy @param {() => void} changed */
  constructor(copy, changed) {
    this.#copy = copy;
    this.#changed = changed;
  }

  /** @returns {Keeping} */
  get keeping() {
    const { player, isSaved } = this.#copy.kept;
    const why = REFUSALS[this.#copy.isOutdated ? "outdated" : (this.#failure ?? "")]?.();
    if (why) return { state: "refused", why };
    if (!player) return { state: "browser" };
    if (this.#isCurrent && !this.#known?.revision) {
      return { state: "refused", why: say("progress-of-a-guest") };
    }
    if (isSaved) return { state: "saved" };
    return { state: this.#failure ? "offline" : "saving" };
  }

  /** Fetches what other devices have done, and finds out whose browser this is by now. */
  refresh() {
    this.#mustRead = true;
    this.now();
  }

  soon() {
    if (this.#timer || this.#isRunning || !(this.#mustRead || this.#mustWrite)) return;
    const gap = this.#failure ? Infinity : this.#wroteAt + BETWEEN_WRITES_MS - performance.now();
    const wait = Math.min(Math.max(gap, AFTER_A_CHANGE_MS), BETWEEN_WRITES_MS);
    this.#timer = setTimeout(() => this.now(), wait);
  }

  async now() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (let tries = 0; tries < MOST_CONFLICTS; tries++) {
      this.#failure = await this.#exchange().then(
        () => undefined,
        (error) => String(error.cause),
      );
      // A write that got no answer may have been stored.
      if (this.#failure) this.#mustRead = true;
      if (this.#failure ? !CONFLICTS.includes(this.#failure) : !this.#mustRead) break;
    }
    this.#isRunning = false;
    this.#changed();
    // Any other refusal would only be repeated, so it waits for a change.
    if (this.#failure === "too_many" || this.keeping.state !== "refused") this.soon();
  }

  get #isCurrent() {
    return this.#known?.player === this.#copy.kept.player;
  }

  get #mustWrite() {
    const mayWrite = !this.#isCurrent || this.#known?.revision;
    return Boolean(mayWrite) && !this.#copy.kept.isSaved && !this.#copy.isOutdated;
  }

  async #exchange() {
    if (this.#mustRead || !this.#isCurrent) await this.#read();
    if (this.#isCurrent && this.#mustWrite) await this.#write();
  }

  async #read() {
    this.#mustRead = false;
    const before = this.#copy.kept.player;
    const { player, revision, record } = await request();
    if (record?.version > VERSION) throw new Error("", { cause: "outdated" });
    // Another tab has changed the player meanwhile, so this answer may be about the former one.
    if (![before, player].includes(this.#copy.kept.player)) {
      this.#mustRead = true;
      return;
    }
    this.#known = { player, revision };
    this.#copy.belongTo(player);
    if (player) this.#copy.addStored(record ? salvage(record) : EMPTY);
  }

  async #write() {
    const { player, record } = this.#copy.kept;
    this.#wroteAt = performance.now();
    const { revision } = await request({ revision: this.#known?.revision, record });
    this.#known = { player, revision };
    if (this.#isCurrent) this.#copy.addStored(record);
  }
}
