// A newcomer's side of the host's door: ask once, and the page does the rest.

import { hasRoom, mySeat, placeInQueue } from "../../live/queries.js";
import { forget, recall, remember } from "../../shared/memory.js";
import { notify, tell } from "../../shared/notices.js";
import { say } from "../../words/say.js";
import { chime } from "./attention.js";

/** Whoever comes back later than this has to ask again. */
const WISH_MS = 3 * 3600_000;

/** @param {You} you */
const linkOf = ({ links }) => links.key ?? links.watch_key;

/** Kept in storage, so that it outlasts a reload. @param {You} you */
export function hasAsked(you) {
  const { link, at } = recall("knock", { link: "", at: 0 });
  return link === linkOf(you) && Date.now() - at < WISH_MS;
}

export class Knock {
  /** The `you` under which the last knock went. Each new socket brings another.
   * @type {You | undefined} */
  #knockedAs;

  /** @param {import("../../live/connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /** @param {Scene} scene */
  async start(scene) {
    remember("knock", { link: linkOf(scene.you), at: Date.now() });
    this.#knockedAs = undefined;
    await this.follow(scene);
  }

  /** @param {Scene} scene */
  async follow({ table, you, online, closed }) {
    if (!online || closed || !you.player || !hasAsked(you)) return;
    if (you.door === "admitted") return this.#comeIn(table, you);
    if (you.door === "turned_away" || !(you.may_sit || table.watchers_talk)) return;
    const isListed = table.knocking.some(({ id }) => id === you.player?.id);
    const isDue = !isListed && this.#knockedAs !== you;
    this.#knockedAs = isListed ? undefined : you;
    const refusal = isDue && (await this.connection.attempt({ do: "knock" }));
    // The view that turns me away may come just before the `you` that says so.
    if (!refusal || refusal.code === "needs_approval") return;
    forget("knock");
    notify(refusal.message);
  }

  /** @param {Table} table @param {You} you */
  async #comeIn(table, you) {
    forget("knock");
    if (mySeat(table, you) || placeInQueue(table, you)) return;
    chime();
    tell(you.may_sit ? say("let-in-to-play") : say("let-in-to-chat"));
    if (!you.may_sit) return;
    // Others who were admitted at the same moment may take the last seat first.
    const refusal = hasRoom(table) ? await this.connection.attempt({ do: "sit" }) : undefined;
    if (!hasRoom(table) || refusal?.code === "table_full") this.connection.send({ do: "queue" });
    else if (refusal && refusal.code !== "already_seated") notify(refusal.message);
  }
}
