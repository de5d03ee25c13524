// Before the first deal: the names of those who have come.

import { hasChips } from "../live/queries.js";
import { Clock } from "../seats/clock.js";
import { portrait } from "../seats/seat.js";
import { el, find, icon, redraw, write } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { teamMark } from "../shared/team.js";
import { inARow } from "../words/joining.js";
import { say } from "../words/say.js";
import { isCrowd } from "./crowd.js";
import { shrinkToFit } from "./device/measure.js";

/** Of a larger crowd the newest are named, and while nobody comes they all take turns. */
const MOST_NAMED = 30;
const MOST_NAMED_ABOVE_RULES = 20;
/** Fewer, so that first and last names are whole. */
const NAMED_IN_A_CROWD = 15;
const TURN_MS = 5000;

/** @param {Table} table */
function status(table) {
  const { seats, queue, paused, deadline, evening } = table;
  if (paused) return say("prompt-paused");
  if (!seats.length) return say("tv-empty");
  const who = say(queue.length ? "tv-with-queue" : "count-players", {
    count: seats.length,
    queued: queue.length,
  });
  if (!evening.started) return inARow(who, say("tv-host-starts"));
  const start = hasChips(table)
    ? say("tv-bet")
    : say("tv-press-ready", { button: say("deal-me-in") });
  return inARow(who, deadline ? say("tv-dealing-soon") : start);
}

/** @param {Table} table */
function showRules({ evening: { stage } }) {
  const list = find("#rules");
  list.hidden = !stage;
  document.body.classList.toggle("with-rules", !!stage);
  if (!stage) return;
  const { rounds } = stage;
  const rules = [
    say("knockout-rule-stages", { rounds }),
    say("knockout-rule-bets"),
    say("knockout-rule-comeback"),
  ];
  redraw(list, rounds, () => rules.map((rule) => el("li", "", rule)));
  shrinkToFit(list);
}

export class Welcome {
  #clock = new Clock();
  /** By player. Each is made once, so that it pops in once. @type {Map<string, HTMLElement>} */
  #tags = new Map();

  /** Everyone's id. The last are in sight. @type {string[]} */
  #order = [];
  #timer = 0;

  /** @param {() => void} changed asks for `show` */
  constructor(changed) {
    this.changed = changed;
    find("#countdown").append(this.#clock.element);
  }

  /** @param {Table} table */
  show(table) {
    showRules(table);
    const most = table.evening.stage ? MOST_NAMED_ABOVE_RULES : MOST_NAMED;
    const seats = this.#named(table.seats, isCrowd(table) ? NAMED_IN_A_CROWD : most);
    const list = find("#arrivals");
    for (const [id, tag] of this.#tags) {
      if (seats.some(({ player }) => player.id === id)) continue;
      tag.remove();
      this.#tags.delete(id);
    }
    for (const seat of seats) {
      const { player, ready, team } = seat;
      const tag = this.#tags.get(player.id) ?? list.appendChild(el("li"));
      this.#tags.set(player.id, tag);
      tag.classList.toggle("ready", ready);
      redraw(tag, [player, ready, team], () => [
        teamMark(team) ?? portrait(seat),
        nameTag(player),
        ready && icon("check"),
      ]);
    }
    write(find("#countdown span"), status(table));
    this.#clock.run(table.deadline, table.turn_seconds);
    shrinkToFit(list);
  }

  /** @param {Seat[]} seats @param {number} most */
  #named(seats, most) {
    const byId = new Map(seats.map((seat) => [seat.player.id, seat]));
    const stayed = this.#order.filter((id) => byId.has(id));
    this.#order = [...new Set([...stayed, ...byId.keys()])];
    if (stayed.length < seats.length || !this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = seats.length > most ? setTimeout(() => this.#turn(most), TURN_MS) : 0;
    }
    return this.#order.slice(-most).flatMap((id) => byId.get(id) ?? []);
  }

  /** @param {number} most */
  #turn(most) {
    const unseen = Math.max(0, this.#order.length - most);
    this.#order.push(...this.#order.splice(0, Math.min(most, unseen)));
    this.#timer = 0;
    this.changed();
  }
}
