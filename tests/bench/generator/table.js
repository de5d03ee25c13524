/**
 * @typedef {object} Shape who comes to each table
 * @property {number} port
 * @property {number} players
 * @property {number} spectators
 * @property {number} [spectatorPort] another node, which they reach first, so that it owns the table
 * @property {string} [query] for the socket's address, in place of the page's
 *
 * @typedef {object} Sight what a player goes by
 * @property {number} round
 * @property {{id: number, seat: number, total: number} | null} turn
 * @property {boolean[]} ready by seat
 *
 * @typedef {object} Listener one socket's part in the count
 * @property {boolean} plays
 * @property {number} seen
 *
 * @typedef {object} Arrival when an update had reached them all, by `performance.now()`
 * @property {number} players
 * @property {number} sockets
 */

/**
 * The people at one table, who make one move at a time and check that all of them see it.
 * A subclass speaks one server's protocol.
 */
export class Table {
  /** Of all tables together. */
  static moves = 0;
  static rounds = 0;

  /** @type {Sight} */
  sight = { round: 1, turn: null, ready: [] };
  #updates = 0;
  #latest = Buffer.alloc(0);
  #playersWaiting = 0;
  #socketsWaiting = 0;
  #playersReachedAt = 0;
  /** @type {((arrival: Arrival) => void) | undefined} */
  #arrived;

  /** @param {Shape} shape */
  constructor(shape) {
    this.shape = shape;
  }

  /** Makes the table, connects everybody and seats the players. @abstract */
  async open() {}

  /** @abstract @param {number} _seat @param {string} _verb */
  send(_seat, _verb) {}

  /** Brings `sight` up to date. @abstract @param {Buffer} _update */
  read(_update) {}

  /** Whatever this server's clients send when the table has been quiet for a while. */
  keepAlive() {}

  async move() {
    const { round, turn, ready } = this.sight;
    const arrival = await (turn
      ? this.command(turn.seat, turn.total < 17 ? "hit" : "stand")
      : this.command(ready.indexOf(false), "ready"));
    Table.moves++;
    Table.rounds += this.sight.round - round;
    return arrival;
  }

  /** @param {number} seat @param {string} verb @returns {Promise<Arrival>} */
  command(seat, verb) {
    this.#playersWaiting = this.shape.players;
    this.#socketsWaiting = this.shape.players + this.shape.spectators;
    this.send(seat, verb);
    return new Promise((resolve) => {
      this.#arrived = resolve;
    });
  }

  /** @param {number} rounds */
  async play(rounds) {
    const until = this.sight.round + rounds;
    while (this.sight.round < until) await this.move();
  }

  /** A table left with only some players ready would soon be dealt without the others. */
  async rest() {
    while (!this.sight.turn && this.sight.ready.includes(true)) await this.move();
  }

  /**
   * Only the first copy of an update is decoded. The others must be the same bytes.
   * @param {Listener} listener @param {Buffer} update
   */
  saw(listener, update) {
    const arrived = this.#arrived;
    if (!arrived) throw new Error(`an update that no move caused: ${update}`);
    if (++listener.seen > this.#updates) {
      if (this.#socketsWaiting < this.shape.players + this.shape.spectators) {
        throw new Error("two updates for one move");
      }
      this.#updates++;
      this.#latest = Buffer.from(update);
      this.read(this.#latest);
    } else if (!update.equals(this.#latest)) throw new Error("two sockets saw different updates");

    if (listener.plays && --this.#playersWaiting === 0) this.#playersReachedAt = performance.now();
    if (--this.#socketsWaiting > 0) return;
    this.#arrived = undefined;
    arrived({ players: this.#playersReachedAt, sockets: performance.now() });
  }
}
