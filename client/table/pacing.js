// The server settles a round in one frame. This spreads it out again, a card at a time.

/** @typedef {{view: Table, event?: TableEvent, pause: number}} Step */

const DEAL_MS = 190;
const DEALER_MS = 750;
const RESULT_MS = 550;
/** The furthest that the felt may trail the game, and the same when the next move is mine. */
const LAG_MS = 4500;
const LAG_ON_MY_TURN_MS = 1300;

/**
 * The view after one more event. Stacks and scores are left for the frame's own view.
 * @param {Table} before @param {TableEvent} event @param {Table} final
 */
function advance(before, event, final) {
  const view = structuredClone(before);
  view.turn = view.deadline = null;
  view.phase = "playing";
  const seat = view.seats.find(({ seat }) => seat === event.seat);
  const index = event.hand ?? 0;
  const { card = null, total = null, soft } = event;
  if (event.type === "deal") {
    view.dealer = final.dealer && { cards: [], total: null };
    for (const each of view.seats) {
      const dealt = final.seats.find(({ seat }) => seat === each.seat)?.hands[0];
      each.hands = dealt ? [{ cards: [], total: null, bet: dealt.bet }] : [];
      each.net = each.insurance = null;
    }
  }
  const hand = event.seat === undefined ? view.dealer : seat?.hands[index];
  if (!hand) return view;
  if (event.type === "card") hand.cards.push(card);
  if (event.type === "reveal") hand.cards[hand.cards.indexOf(null)] = card;
  if (total) Object.assign(hand, { total, soft });
  if (event.type === "outcome") hand.outcome = event.outcome;
  if (event.action === "double" && hand.bet) hand.bet *= 2;
  if (event.action === "split") {
    hand.total = null;
    seat?.hands.splice(index + 1, 0, { ...hand, cards: hand.cards.splice(1) });
  }
  return view;
}

/** @param {Table} before @param {TableEvent[]} events @param {Table} final @returns {Step[]} */
export function stepsBetween(before, events, final) {
  const dealing = events.some(({ type }) => type === "deal");
  const lastCard = events.findLastIndex(({ type }) => type === "card" || type === "reveal");
  let view = before;
  let cardsSeen = 0;
  const steps = events.map((event, position) => {
    view = position > lastCard ? final : advance(view, event, final);
    let pause = position === lastCard + 1 && position && final.phase === "waiting" ? RESULT_MS : 0;
    if (event.type === "card" || event.type === "reveal") {
      const dealers = event.seat === undefined;
      const drawn = !dealing || event.type === "reveal" || (view.dealer?.cards.length ?? 0) > 2;
      if (dealers && drawn && (final.dealer?.total || event.type === "reveal")) pause = DEALER_MS;
      else if (cardsSeen) pause = dealing ? DEAL_MS : RESULT_MS;
      cardsSeen++;
    }
    return { view, event, pause };
  });
  return [...steps, { view: final, pause: 0 }];
}

export class Pacing {
  /** @type {Step[]} */
  #steps = [];
  /** @type {Table | undefined} */
  #latest;
  #timer = 0;

  /** @param {(view: Table, event?: TableEvent) => void} show */
  constructor(show) {
    this.show = show;
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  /** @param {Table} table @param {TableEvent[]} events @param {boolean} myTurn */
  follow(table, events, myTurn) {
    this.#steps.push(...stepsBetween(this.#latest ?? table, events, table));
    this.#latest = table;
    const lag = this.#steps.reduce((sum, { pause }) => sum + pause, 0);
    const haste = Math.min(1, (myTurn ? LAG_ON_MY_TURN_MS : LAG_MS) / lag);
    for (const step of this.#steps) step.pause *= haste;
    if (document.hidden) this.catchUp();
    else if (!this.#timer) this.#play();
  }

  /** Whether the opening cards of a round are still to come. */
  get dealing() {
    return this.#steps.some(({ event }) => event?.type === "card" && event.seat !== undefined);
  }

  catchUp() {
    this.#play(Infinity);
  }

  /** Shows every step that is due within `elapsed`, so that a late timer loses no more time. */
  #play(elapsed = 0) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    while (this.#steps.length && this.#steps[0].pause <= elapsed) {
      const [{ view, event, pause }] = this.#steps.splice(0, 1);
      elapsed -= pause;
      this.show(view, event);
    }
    if (!this.#steps.length) return;
    const since = performance.now();
    const { pause } = this.#steps[0];
    this.#timer = setTimeout(() => this.#play(Math.max(pause, performance.now() - since)), pause);
  }
}
