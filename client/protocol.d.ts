// The parts of docs/protocol.md that the page reads. For the type checker only: never served.

type Player = { id: string; name: string };
type Score = { wins: number; pushes: number; losses: number };
type Rules = Record<string, boolean | number | string>;
type Me = Player & { scores: Record<string, Score> };
type Preset = { preset: string; title: string; summary: string; rules: Rules };
type RuleKind = {
  type: string;
  label: string;
  least?: number;
  most?: number;
  whole?: boolean;
  choices?: string[];
};
type Catalogue = { presets: Preset[]; rules: Record<string, RuleKind> };
type ChatLine = { id: string | number; player: Player; text: string };
type Standing = {
  player: Player;
  score: Score;
  chips: number | null;
  gain: number | null;
  rebuys: number;
};
type Command = { do: string; [field: string]: unknown };
type Send = (command: Command) => Promise<boolean>;

type Hand = {
  cards: (string | null)[];
  total: number | null;
  soft?: boolean;
  bet?: number | null;
  outcome?: string | null;
  name?: string | null;
};

type Seat = Standing & {
  seat: number;
  standing_ahead: boolean;
  bot: string | null;
  extras: string[];
  ready: boolean;
  sitting_out: boolean;
  leaving: boolean;
  actions: string[];
  next_bet: number | null;
  insurance: number | null;
  net: number | null;
  hands: Hand[];
};

type Turn = { id: number; seat: number; hand: number; actions: string[]; deadline: number | null };

type Table = {
  name: string;
  private: boolean;
  phase: "waiting" | "insurance" | "playing";
  round: number;
  preset: string;
  rules: Rules;
  turn_seconds: number | null;
  deadline: number | null;
  turn: Turn | null;
  dealer: Hand | null;
  seats: Seat[];
  void?: boolean;
  coach: boolean;
  paused: boolean;
  locked: boolean;
  host: string | null;
  queue: Player[];
  muted: string[];
  former: Standing[];
};

type TableEvent = {
  type: string;
  seat?: number;
  hand?: number;
  card?: string;
  total?: number;
  soft?: boolean;
  action?: string;
  outcome?: string;
  name?: string;
  amount?: number;
};

type Links = {
  key: string | null;
  watch_key: string;
  url: string | null;
  watch_url: string;
  source: string;
  local_only: boolean;
  choices: string[] | null;
};

type You = {
  player: Player | null;
  may_sit: boolean;
  host: boolean;
  links: Links;
  now: number;
  version: string;
};

type Presence = { away: string[]; watchers: number; watching: Player[] };
type RulesText = { title: string; sections: { heading: string; text: string }[] };
type Refusal = { id?: string; code: string; message: string };

type Caveat = "short_shoe" | "busy" | "fault";
type Hint = {
  type: "hint";
  turn: number | null;
  round: number;
  best: string;
  ev: Record<string, number>;
  bust: number | null;
  reason: string;
  exact: boolean;
  gist: string;
  chart: string | null;
  caveat: Caveat | null;
};
type Decision = {
  cards: string[];
  action: string;
  best: string;
  cost: number;
  chips: number | null;
  exact: boolean;
  grade: "best" | "chart" | "mistake" | null;
  chart: string | null;
  caveat: Caveat | null;
};
type Review = { type: "review"; round: number; decisions: Decision[] };
type Count = {
  type: "count";
  running: number;
  true: number;
  decks_left: number;
  before_shuffle: number | null;
};
type Chart = {
  columns: string[];
  rows: { kind: string; label: string; cells: string[] }[];
  legend: Record<string, string>;
};

type Sealed = { number: number; commitment: string };
type Shoes = {
  type: "shoe";
  current: Sealed | null;
  next: Sealed & { edition: number; due: boolean; pledges: string[] };
  revealed: number;
  proof?: Pick<Past, "shoes" | "rounds">;
};

type PastSeat = {
  seat: number;
  player: string;
  hands: { cards: string[]; bet: number | null; outcome: string | null }[];
  insurance: number | null;
  net: number | null;
  chips_before: number | null;
  chips_after: number | null;
};
type PastRound = {
  number: number;
  at: number;
  shoe: number;
  position: number;
  preset: string;
  rules: Rules;
  cards: string[];
  dealer: string[] | null;
  void: boolean;
  seats: PastSeat[];
};
type PastShoe = Sealed & {
  decks: number;
  contributions: { pledge: string; contribution: string | null }[];
  first_round: number;
  last_round: number | null;
  seed: string | null;
};
type Past = {
  rounds: PastRound[];
  shoes: PastShoe[];
  players: Record<string, string>;
  next: number | null;
};

type SeenRound = {
  /** The shoe that this browser opened for at this round's deal, or 0. */
  shoe: number;
  decks: number;
  /** The cards in each frame, by its `seq`. */
  dealt: Record<string, (string | null)[]>;
  /** The `game`, the `seats` dealt in, and the cards that each seat or "dealer" ended with. */
  held: Record<string, string>;
};

/** What this browser saw and contributed at one table. `unopened` maps pledges to contributions. */
type Testimony = {
  unopened: Record<string, string>;
  shoes: Record<
    string,
    { commitments: string[]; openings: { contribution: string; pledges: string[] }[] }
  >;
  rounds: Record<string, SeenRound>;
};

type State = { type: "state"; seq: number; events: TableEvent[]; table: Table };

/** Not a `Frame`: the connection makes a `State` of it before the page hears of it. */
type Changes = {
  type: "changes";
  seq: number;
  events: TableEvent[];
  table: Partial<Omit<Table, "seats">>;
  seats: (Partial<Seat> & Pick<Seat, "seat">)[];
};

type Frame =
  | State
  | ({ type: "you" } & You)
  | ({ type: "rules" } & RulesText)
  | ({ type: "presence" } & Presence)
  | ({ type: "error" } & Refusal)
  | { type: "chat"; lines: ChatLine[]; replace: boolean }
  | { type: "reaction"; player: Player; emoji: string }
  | { type: "status"; available: boolean }
  | Hint
  | Review
  | Count
  | Shoes
  | { type: "heartbeat"; now: number }
  | { type: "ack"; id: string };
