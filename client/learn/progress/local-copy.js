// This browser's copy of the record, which its tabs share, and whose it is.

import { forget, recall, remember } from "../../shared/memory.js";
import { EMPTY, isSame, merge, VERSION } from "./record.js";
import { DEVICE, salvage } from "./salvage.js";

/** @import { ProgressRecord } from "./types.js" */
/**
 * `player` is null until there is a name. `isSaved` says that the server has all of the record.
 * @typedef {{ player: string | null, device: string, record: ProgressRecord, isSaved: boolean }} Kept
 */

const MOST_ASIDE = 3;

/** @param {string | null} player @returns {Kept} */
const fresh = (player) => ({
  player,
  device: (Math.random() * 36 ** 6).toString(36).split(".")[0],
  record: EMPTY,
  isSaved: false,
});

/** @param {any} found @returns {Kept} */
function checked(found) {
  if (typeof found?.player !== "string" && found?.player !== null) return fresh(null);
  const { player, device, record, isSaved } = found;
  return {
    ...fresh(player),
    ...(typeof device === "string" && DEVICE.test(device) && { device }),
    record: salvage(record),
    isSaved: isSaved === true,
  };
}

export class LocalCopy {
  kept = fresh(null);
  /** A newer page has written there, so this one keeps its changes to itself. */
  isOutdated = false;
  #isWriting = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {ProgressRecord} change */
  add(change) {
    this.#keep({ ...this.kept, record: merge(this.kept.record, change), isSaved: false });
  }

  /** @param {ProgressRecord} stored what the server has */
  addStored(stored) {
    const record = merge(this.kept.record, stored);
    const isSaved = isSame(record, stored);
    if (isSaved === this.kept.isSaved && isSame(record, this.kept.record)) return;
    this.#keep({ ...this.kept, record, isSaved });
  }

  /** Takes in what other tabs have done: answered, used a recovery code, or been forgotten. */
  reread() {
    this.#write();
    /** @type {any} */
    const found = recall("progress", null);
    this.isOutdated = found?.record?.version > VERSION;
    if (!this.isOutdated) this.#take(checked(found), found !== null);
    this.#changed();
    /** @type {unknown} */
    const claimed = recall("claimed", null);
    if (typeof claimed !== "string" || this.isOutdated) return;
    forget("claimed");
    this.belongTo(claimed);
  }

  /**
   * Progress made with no name joins the name. A former player's is out of sight from here on, and
   * what the server never got of it waits for their return.
   * @param {string | null} player
   */
  belongTo(player) {
    const former = this.kept;
    if (player === former.player || this.isOutdated) return;
    const found = [recall("progressAside", [])].flat().map(checked);
    const own = found.find((one) => player && one.player === player) ?? fresh(player);
    const others = found.filter((one) => one.player && one !== own);
    if (former.player && !former.isSaved) others.push(former);
    if (others.length) remember("progressAside", others.slice(-MOST_ASIDE));
    else forget("progressAside");
    this.#keep(
      former.player ? own : { ...former, player, record: merge(former.record, own.record) },
    );
  }

  /** @param {Kept} stored @param {boolean} isThere */
  #take(stored, isThere) {
    const isMine = isThere && stored.player === this.kept.player;
    const record = isMine ? merge(this.kept.record, stored.record) : stored.record;
    this.kept = stored;
    // Two tabs wrote at the same moment.
    if (!isSame(record, stored.record)) this.add(record);
  }

  /** One answer makes several changes, which are written together. @param {Kept} kept */
  #keep(kept) {
    this.kept = kept;
    this.#isWriting = true;
    queueMicrotask(() => this.#write());
    this.#changed();
  }

  #write() {
    if (this.#isWriting && !this.isOutdated) remember("progress", this.kept);
    this.#isWriting = false;
  }
}
