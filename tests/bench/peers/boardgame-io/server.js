import { ActivePlayers, INVALID_MOVE, PlayerView } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { hit, NOBODY, newDeck, ready, stand } from "../classic.js";
import { collectOnRequest } from "../collector.js";

/** @param {typeof ready} rule @returns {import("boardgame.io").LongFormMove} */
const onServer = (rule) => ({
  client: false,
  move({ G, playerID, random }, number) {
    const shuffled = () => random.Shuffle(newDeck());
    if (!rule(G, G.secret, Number(playerID), number, shuffled)) return INVALID_MOVE;
  },
});

const newSeat = () => ({
  ready: false,
  cards: [],
  total: 0,
  outcome: "",
  wins: 0,
  pushes: 0,
  losses: 0,
});

/** @type {import("boardgame.io").Game} */
const classic = {
  name: "classic",
  setup: ({ ctx }) => ({
    round: 1,
    turnId: 0,
    turnSeat: NOBODY,
    deadline: 0,
    dealer: { cards: [], total: 0 },
    seats: Array.from({ length: ctx.numPlayers }, newSeat),
    secret: { shoe: [], dealt: 0, hole: 0 },
  }),
  moves: { ready: onServer(ready), hit: onServer(hit), stand: onServer(stand) },
  // The rules say whose turn it is, which spares the framework its turn and phase events.
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: PlayerView.STRIP_SECRETS,
  disableUndo: true,
  // Patches halve the bytes, but are worked out for each client, at several times the CPU.
  deltaState: false,
};

const server = Server({ games: [classic], origins: [Origins.LOCALHOST] });
// `port` goes to `listen` as it is, and there is no other way to name a host.
await server.run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
await collectOnRequest();
