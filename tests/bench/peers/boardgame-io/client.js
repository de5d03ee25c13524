import { post } from "../../generator/post.js";
import { Socket, startsWith } from "../../generator/socket.js";
import { Table } from "../../generator/table.js";
import { sightOf } from "../classic.js";

// Socket.IO's packets, straight on a WebSocket with no polling first.
const PATH = "/socket.io/?EIO=4&transport=websocket";
const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/classic,", "42/classic,"];
const [UPDATE, SYNC] = [`${EVENT}["update"`, `${EVENT}["sync"`];

/** @typedef {{playerID: string, credentials: string}} Player */

export default class BoardgameTable extends Table {
  /** @type {(Player & {socket: Socket})[]} */
  #players = [];
  #matchID = "";
  #stateID = 0;

  async open() {
    const { port, players, spectators } = this.shape;
    this.#matchID = (await post(port, "/games/classic/create", { numPlayers: players })).matchID;
    for (let n = 0; n < spectators; n++) await this.#connect();
    for (let seat = 0; seat < players; seat++) {
      const playerID = String(seat);
      const joining = { playerID, playerName: `Player ${seat}` };
      const joined = await post(port, `/games/classic/${this.#matchID}/join`, joining);
      const player = { playerID, credentials: joined.playerCredentials };
      this.#players.push({ ...player, socket: await this.#connect(player) });
    }
  }

  /** @param {number} seat @param {string} verb */
  send(seat, verb) {
    const { socket, playerID, credentials } = this.#players[seat];
    const args = [this.sight.turn?.id ?? this.sight.round];
    const action = { type: "MAKE_MOVE", payload: { type: verb, args, playerID, credentials } };
    socket.send(EVENT + JSON.stringify(["update", action, this.#stateID, this.#matchID, playerID]));
  }

  /** @param {Buffer} update */
  read(update) {
    const [, , { G, _stateID }] = JSON.parse(update.toString("utf8", EVENT.length));
    // It answers an illegal move with the state as it was.
    if (_stateID !== ++this.#stateID) throw new Error(`refused: ${update}`);
    this.sight = sightOf(G);
  }

  /** @param {Player} [player] @returns {Promise<Socket>} */
  #connect(player) {
    const listener = { plays: player !== undefined, seen: 0 };
    const sync = ["sync", this.#matchID, player?.playerID, player?.credentials];
    return new Promise((resolve) => {
      const socket = new Socket(this.shape.port, PATH, undefined, (frame) => {
        if (startsWith(frame, UPDATE)) this.saw(listener, frame);
        else if (startsWith(frame, PING)) socket.send(PONG);
        else if (startsWith(frame, OPEN)) socket.send(CONNECT);
        else if (startsWith(frame, CONNECT)) socket.send(EVENT + JSON.stringify(sync));
        else if (startsWith(frame, SYNC)) {
          this.sight = sightOf(JSON.parse(frame.toString("utf8", EVENT.length))[2].state.G);
          resolve(socket);
        }
      });
    });
  }
}
