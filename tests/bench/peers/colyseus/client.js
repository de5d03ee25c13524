import { Decoder } from "@colyseus/schema";
import { post } from "../../generator/post.js";
import { Socket } from "../../generator/socket.js";
import { Table } from "../../generator/table.js";
import { sightOf } from "../classic.js";
import { newFelt } from "./state.js";

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const [MSGPACK_SHORT_STRING, MSGPACK_UINT32] = [0xa0, 0xce];

export default class ColyseusTable extends Table {
  /** @type {Socket[]} */
  #players = [];
  #decoder = new Decoder(newFelt());
  /** @type {string | undefined} */
  #roomId;

  async open() {
    const { players, spectators } = this.shape;
    for (let n = 0; n < spectators; n++) await this.#join();
    for (let n = 0; n < players; n++) this.#players.push(await this.#join(`Player ${n}`));
    for (let seat = 0; seat < players; seat++) await this.command(seat, "sit");
  }

  /** @param {number} seat @param {string} verb */
  send(seat, verb) {
    const message = Buffer.allocUnsafe(verb.length + 7);
    message[0] = ROOM_DATA;
    message[1] = MSGPACK_SHORT_STRING | verb.length;
    message.write(verb, 2);
    message[verb.length + 2] = MSGPACK_UINT32;
    message.writeUInt32BE(this.sight.turn?.id ?? this.sight.round, verb.length + 3);
    this.#players[seat].send(message);
  }

  /** @param {Buffer} update */
  read(update) {
    this.#decoder.decode(update, { offset: 1 });
    this.sight = sightOf(this.#decoder.state);
  }

  /** @param {string} [name] @returns {Promise<Socket>} */
  async #join(name) {
    const { port } = this.shape;
    const isFirst = this.#roomId === undefined;
    const route = isFirst ? "create/classic" : `joinById/${this.#roomId}`;
    const { processId, roomId, sessionId } = await post(port, `/matchmake/${route}`, { name });
    this.#roomId = roomId;
    const listener = { plays: name !== undefined, seen: 0 };
    return new Promise((resolve) => {
      const path = `/${processId}/${roomId}?sessionId=${sessionId}`;
      const socket = new Socket(port, path, undefined, (frame) => {
        if (frame[0] === ROOM_STATE_PATCH) this.saw(listener, frame);
        else if (frame[0] === JOIN_ROOM) socket.send(Buffer.of(JOIN_ROOM));
        else if (frame[0] === ROOM_STATE) {
          if (isFirst) this.read(frame);
          resolve(socket);
        } else throw new Error(`refused: ${frame}`);
      });
    });
  }
}
