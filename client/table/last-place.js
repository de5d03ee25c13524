// Whether I had a seat or a place in the queue when this browser was last at a table.

import { mySeat, placeInQueue } from "../live/queries.js";
import { recall, remember } from "../shared/memory.js";
import { say } from "../words/say.js";

const TABLES_KEPT = 8;
const LOST_WHILE_AWAY = { seat: "news-seat-lost", queue: "news-queue-lost" };

/** @param {Scene} scene */
const myPlace = ({ shown, you }) =>
  mySeat(shown, you) ? "seat" : placeInQueue(shown, you) ? "queue" : null;

/** @param {Scene} scene */
const whoAndWhere = ({ you }) => `${you.player?.id} ${you.links.watch_key}`;

/** @returns {Record<string, "seat" | "queue">} */
const places = () => recall("places", {});

/** Kept in storage, because a phone may unload the page while its owner is away.
 * @param {Scene} scene */
export function notePlace(scene, place = myPlace(scene)) {
  const { [whoAndWhere(scene)]: noted = null, ...others } = places();
  if (place === noted) return;
  const kept = [...Object.entries(others), ...(place ? [[whoAndWhere(scene), place]] : [])];
  remember("places", Object.fromEntries(kept.slice(-TABLES_KEPT)));
}

/** For a page that has just loaded. @param {Scene} scene */
export function lostSinceLastVisit(scene) {
  const place = places()[whoAndWhere(scene)];
  return place && !myPlace(scene) ? say(LOST_WHILE_AWAY[place]) : undefined;
}
