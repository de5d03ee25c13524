import { Contributor } from "./contributor.js";
import { post } from "./post.js";
import { Socket, startsWith } from "./socket.js";
import { commandId, newToken } from "./upcard.js";

/**
 * @typedef {object} Guest
 * @property {number} seat
 * @property {Socket} socket
 * @property {Contributor} contributor
 * @property {(seq: number) => void} [acknowledged]
 */

/** A party table whose guests act independently. It knows when all its sockets have seen a move. */
export class PartyTable {
  /** @type {Guest[]} */
  guests = [];
  /** @type {any} */
  view;
  key = "";
  /** Of one guest's frames, without the few bytes that frame each. */
  bytesToOnePhone = 0;
  /** By `seq` and `Date.now()`, which another process can compare. @type {Record<number, number>} */
  firstArrivals = {};
  /** @type {(frame: any) => void} */
  onFrame = () => {};

  #port;
  #seq = -1;
  #sockets = 0;
  /** @type {import("./contributor.js").NextShoe | undefined} */
  #nextShoe;
  /** @type {Map<number, {sockets: number, all: PromiseWithResolvers<number>}>} by seq */
  #arrivals = new Map();

  /** @param {number} port */
  constructor(port) {
    this.#port = port;
  }

  /** @param {number} guests @param {number} spectators @param {string} [key] else a new table */
  async open(guests, spectators, key) {
    const tokens = [];
    for (let n = 0; n < guests; n++) tokens.push(await newToken(this.#port, `Guest ${n + 1}`));
    const game = { preset: "party", rules: { starting_chips: 100_000 } };
    this.key = key ?? (await post(this.#port, "/api/tables", game, tokens[0])).key;
    for (let n = 0; n < spectators; n++) await this.#connect();
    for (const [seat, token] of tokens.entries()) {
      const guest = /** @type {Guest} */ ({ seat, contributor: new Contributor() });
      guest.socket = await this.#connect(token, guest);
      this.guests.push(guest);
    }
    for (const guest of this.guests) {
      await this.#send(guest, { do: "sit", seat: guest.seat, ...guest.contributor.pledge() });
    }
  }

  /** @param {Guest} guest */
  seatOf(guest) {
    return this.view.seats.find((/** @type {{seat: number}} */ one) => one.seat === guest.seat);
  }

  /** @param {Guest} guest */
  bet(guest) {
    const amount = this.seatOf(guest).next_bet === 10 ? 25 : 10;
    return this.#send(guest, { do: "bet", round: this.view.round, amount });
  }

  /** @param {Guest} guest */
  ready(guest) {
    const share = guest.contributor.ready(this.#nextShoe);
    return this.#send(guest, { do: "ready", round: this.view.round, ...share });
  }

  /** Draws to 17, as the other loads do. @param {Guest} guest */
  move(guest) {
    const { turn, hands } = this.seatOf(guest);
    return this.#send(guest, { do: hands[turn.hand].total < 17 ? "hit" : "stand", turn: turn.id });
  }

  /**
   * An ack follows the frame that shows its command.
   * @param {Guest} guest @param {object} command
   * @returns {Promise<{sent: number, seen: number}>} by `performance.now()`
   */
  async #send(guest, command) {
    const sent = performance.now();
    guest.socket.send(JSON.stringify({ ...command, id: commandId() }));
    /** @type {number} */
    const seq = await new Promise((resolve) => {
      guest.acknowledged = resolve;
    });
    return { sent, seen: await this.#arrival(seq).all.promise };
  }

  /** @param {number} seq */
  #arrival(seq) {
    let arrival = this.#arrivals.get(seq);
    if (!arrival) {
      /** @type {any} */
      const all = {};
      all.promise = new Promise((resolve) => {
        all.resolve = resolve;
      });
      arrival = { sockets: 0, all };
      this.#arrivals.set(seq, arrival);
      this.#arrivals.delete(seq - 1000);
    }
    return arrival;
  }

  /** @param {string} [token] @param {Guest} [guest] @returns {Promise<Socket>} */
  #connect(token, guest) {
    let seq = -1;
    this.#sockets++;
    return new Promise((resolve) => {
      const socket = new Socket(this.#port, `/ws/${this.key}?frames=changes`, token, (frame) => {
        if (guest?.seat === 0) this.bytesToOnePhone += frame.length;
        if (startsWith(frame, '{"type":"changes"') || startsWith(frame, '{"type":"state"')) {
          const greeted = seq >= 0;
          seq = Number(/"seq":(\d+)/.exec(frame.toString("latin1", 0, 48))?.[1]);
          if (seq > this.#seq) this.#read(JSON.parse(frame.toString()));
          const arrival = this.#arrival(seq);
          if (!greeted) resolve(socket);
          else if (++arrival.sockets === this.#sockets) arrival.all.resolve(performance.now());
        } else if (startsWith(frame, '{"type":"ack"')) guest?.acknowledged?.(seq);
        else if (startsWith(frame, '{"type":"error"')) throw new Error(`refused: ${frame}`);
        else if (guest?.seat === 0 && startsWith(frame, '{"type":"shoe"')) {
          this.#nextShoe = JSON.parse(frame.toString()).next;
        }
      });
    });
  }

  /** Only the first copy of a frame is decoded. @param {any} frame */
  #read(frame) {
    this.#seq = frame.seq;
    this.firstArrivals[frame.seq] = Date.now();
    if (frame.type === "state") this.view = frame.table;
    else {
      const changed = new Map(frame.seats.map((/** @type {any} */ seat) => [seat.seat, seat]));
      const seats = this.view.seats.map((/** @type {any} */ seat) =>
        changed.has(seat.seat) ? { ...seat, ...changed.get(seat.seat) } : seat,
      );
      this.view = { ...this.view, ...frame.table, seats };
    }
    this.onFrame({ events: frame.events, table: this.view });
  }
}
