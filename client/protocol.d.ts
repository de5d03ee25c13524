// Made by scripts/client-types from the server's schema. Do not edit.

export type Message =
  | Command
  | Frame
  | NewPlayer
  | PlayerView
  | Profile
  | Session
  | RecentTables
  | Transfer
  | RecoveryCode
  | LanguageChoice
  | CookieCheck
  | Leaderboard
  | Catalogue
  | TablesPage
  | Links
  | JoinCode
  | Strategy
  | Course
  | QrCode
  | History
  | TableView
  | Replay
  | Evenings
  | Progress
  | ProgressSaved
  | Health
  | ServerStatus
  | Notice
  | AdminTables
  | AdminPlayers
  | AdminTable
  | AdminPlayer;
export type Command =
  | Ping
  | Sit
  | Leave
  | Queue
  | Unqueue
  | Knock
  | SitOut
  | SitIn
  | Unready
  | JoinTeam
  | Chat
  | React
  | Hint
  | Review
  | Count
  | AddBot
  | FillWithBots
  | RemoveBot
  | Bet
  | Rebuy
  | Ready
  | Insure
  | Decline
  | MoveAhead
  | Hit
  | Stand
  | Double
  | Split
  | Surrender
  | Deal
  | Configure
  | Grant
  | NewEvening
  | Rename
  | Start
  | Pause
  | Resume
  | Lock
  | WatchersTalk
  | RequireApproval
  | Admit
  | AdmitAll
  | TurnAway
  | LastRound
  | Remove
  | SendToQueue
  | Mute
  | HandOver
  | ReplaceLinks
  | Close;
export type Frame =
  | StateFrame
  | ChangesFrame
  | RulesFrame
  | YouFrame
  | PresenceFrame
  | ChatFrame
  | ReactionFrame
  | ShoeFrame
  | ProofFrame
  | HintFrame
  | ReviewFrame
  | CountFrame
  | StatusFrame
  | NoticeFrame
  | HeartbeatFrame
  | AckFrame
  | ErrorFrame;
export type Code =
  | "already_seated"
  | "bad_bet"
  | "bad_code"
  | "bad_json"
  | "bad_name"
  | "bad_passphrase"
  | "bad_progress"
  | "bad_request"
  | "bad_rules"
  | "bad_text"
  | "banned"
  | "binary_frame"
  | "busy"
  | "coach_off"
  | "foreign_origin"
  | "forgotten"
  | "illegal_action"
  | "internal"
  | "link_replaced"
  | "locked"
  | "members_only"
  | "method_not_allowed"
  | "muted"
  | "needs_approval"
  | "no_player"
  | "no_such_player"
  | "no_table"
  | "not_admin"
  | "not_found"
  | "not_host"
  | "not_seated"
  | "not_your_turn"
  | "paused"
  | "removed"
  | "seat_taken"
  | "server_full"
  | "stale_progress"
  | "stale_round"
  | "stale_turn"
  | "table_closed"
  | "table_damaged"
  | "table_full"
  | "too_fast"
  | "too_large"
  | "too_many"
  | "unavailable"
  | "unknown_command"
  | "watch_only";
export type Variant = "open" | "solo" | "standard";
export type Action = "decline" | "double" | "hit" | "insure" | "split" | "stand" | "surrender";
/**
 * @minItems 5
 */
export type CoursePlay = [string, Action, number, number[], string];

export interface Ping {
  do: "ping";
  id?: string | null;
}
export interface Sit {
  do: "sit";
  seat?: number | null;
  pledge?: string | null;
  id?: string | null;
}
export interface Leave {
  do: "leave";
  id?: string | null;
}
export interface Queue {
  do: "queue";
  pledge?: string | null;
  id?: string | null;
}
export interface Unqueue {
  do: "unqueue";
  id?: string | null;
}
export interface Knock {
  do: "knock";
  id?: string | null;
}
export interface SitOut {
  do: "sit_out";
  id?: string | null;
}
export interface SitIn {
  do: "sit_in";
  id?: string | null;
}
export interface Unready {
  do: "unready";
  /**
   * @maxItems 4
   */
  cancels?: string[];
  id?: string | null;
}
export interface JoinTeam {
  do: "join_team";
  team: number;
  player?: string | null;
  id?: string | null;
}
export interface Chat {
  do: "chat";
  text: string;
  id?: string | null;
}
export interface React {
  do: "react";
  emoji: "🍀" | "👍" | "👏" | "🔥" | "😂" | "😭" | "😮";
  id?: string | null;
}
export interface Hint {
  do: "hint";
  turn?: number | null;
  round?: number | null;
  id?: string | null;
}
export interface Review {
  do: "review";
  round: number;
  id?: string | null;
}
export interface Count {
  do: "count";
  id?: string | null;
}
export interface AddBot {
  do: "add_bot";
  style?: "basic" | "counter" | "dealer" | "exact";
  seat?: number | null;
  id?: string | null;
}
export interface FillWithBots {
  do: "fill_with_bots";
  style?: "basic" | "counter" | "dealer" | "exact";
  id?: string | null;
}
export interface RemoveBot {
  do: "remove_bot";
  seat: number;
  id?: string | null;
}
export interface Bet {
  do: "bet";
  round: number;
  amount: number;
  id?: string | null;
}
export interface Rebuy {
  do: "rebuy";
  round: number;
  id?: string | null;
}
export interface Ready {
  do: "ready";
  round: number;
  opening?: Opening | null;
  pledge?: string | null;
  id?: string | null;
}
export interface Opening {
  shoe: number;
  edition: number;
  contribution: string;
}
export interface Insure {
  do: "insure";
  round: number;
  id?: string | null;
}
export interface Decline {
  do: "decline";
  round: number;
  id?: string | null;
}
export interface MoveAhead {
  do: "move_ahead";
  round: number;
  action?: string | null;
  id?: string | null;
}
export interface Hit {
  do: "hit";
  turn: number;
  id?: string | null;
}
export interface Stand {
  do: "stand";
  turn: number;
  id?: string | null;
}
export interface Double {
  do: "double";
  turn: number;
  id?: string | null;
}
export interface Split {
  do: "split";
  turn: number;
  id?: string | null;
}
export interface Surrender {
  do: "surrender";
  turn: number;
  id?: string | null;
}
export interface Deal {
  do: "deal";
  round: number;
  id?: string | null;
}
export interface Configure {
  do: "configure";
  preset?: string | null;
  rules?: {
    /**
     * Any JSON value
     */
    [k: string]: {
      [k: string]: unknown;
    };
  } | null;
  turn_seconds?: number | null;
  coach?: boolean | null;
  rounds?: number | null;
  wait_for_host?: boolean | null;
  format?: ("casual" | "knockout") | null;
  stage_rounds?: number | null;
  teams?: string[] | null;
  id?: string | null;
}
export interface Grant {
  do: "grant";
  player: string;
  amount: number;
  id?: string | null;
}
export interface NewEvening {
  do: "new_evening";
  rounds?: number | null;
  id?: string | null;
}
export interface Rename {
  do: "rename";
  name: string;
  id?: string | null;
}
export interface Start {
  do: "start";
  id?: string | null;
}
export interface Pause {
  do: "pause";
  id?: string | null;
}
export interface Resume {
  do: "resume";
  id?: string | null;
}
export interface Lock {
  do: "lock";
  on?: boolean;
  id?: string | null;
}
export interface WatchersTalk {
  do: "watchers_talk";
  on?: boolean;
  id?: string | null;
}
export interface RequireApproval {
  do: "require_approval";
  on?: boolean;
  id?: string | null;
}
export interface Admit {
  do: "admit";
  player: string;
  id?: string | null;
}
export interface AdmitAll {
  do: "admit_all";
  id?: string | null;
}
export interface TurnAway {
  do: "turn_away";
  player: string;
  id?: string | null;
}
export interface LastRound {
  do: "last_round";
  id?: string | null;
}
export interface Remove {
  do: "remove";
  player: string;
  id?: string | null;
}
export interface SendToQueue {
  do: "send_to_queue";
  player: string;
  id?: string | null;
}
export interface Mute {
  do: "mute";
  player: string;
  on?: boolean;
  id?: string | null;
}
export interface HandOver {
  do: "hand_over";
  player: string;
  id?: string | null;
}
export interface ReplaceLinks {
  do: "replace_links";
  id?: string | null;
}
export interface Close {
  do: "close";
  id?: string | null;
}
export interface StateFrame {
  type: "state";
  seq: number;
  events: Event[];
  table: TableView;
}
export interface Event {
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
  words?: {
    [k: string]: Phrase;
  };
  closing?: ClosingStack[];
  cases?: OutlookCase[];
}
export interface Phrase {
  key: string;
  args?: {
    [k: string]: number | string | (string | Phrase)[] | Phrase;
  };
}
export interface ClosingStack {
  player: PlayerView;
  chips: number;
  cut: ("back" | "out" | "through") | null;
}
export interface PlayerView {
  id: string;
  name: string;
  words?: {
    [k: string]: Phrase;
  };
}
export interface OutlookCase {
  dealer: string[];
  players: PlayerView[];
}
export interface TableView {
  name: string;
  private: boolean;
  phase: "insurance" | "playing" | "waiting";
  round: number;
  preset: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  turn_seconds: number | null;
  deadline: number | null;
  turn: TurnView | null;
  dealer: DealerView | null;
  seats: SeatView[];
  void: boolean;
  paused: boolean;
  locked: boolean;
  coach: boolean;
  host: string | null;
  queue: PlayerView[];
  muted: string[];
  former: Standing[];
  seat_count: number;
  all_at_once: boolean;
  evening: EveningView;
  planned_rounds: number | null;
  result: EveningResult | null;
  watchers_talk: boolean;
  needs_approval: boolean;
  knocking: PlayerView[];
  owner: string | null;
  removed: PlayerView[];
  wait_for_host: boolean;
  stage_rounds: number;
  teams: TeamView[];
  crowd: Crowd | null;
  tally: Tally | null;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface TurnView {
  id: number;
  seat: number;
  hand: number;
  actions: string[];
  deadline: number | null;
}
export interface DealerView {
  cards: (string | null)[];
  total: number | null;
  soft: boolean;
  name?: string;
  words?: {
    [k: string]: Phrase;
  };
}
export interface SeatView {
  seat: number;
  player: PlayerView;
  bot: string | null;
  ready: boolean;
  sitting_out: boolean;
  leaving: boolean;
  actions: string[];
  extras: string[];
  chips: number | null;
  next_bet: number | null;
  insurance: number | null;
  net: number | null;
  hands: HandView[];
  score: Score;
  gain: number | null;
  rebuys: number;
  turn: SeatTurn | null;
  ahead: MovesAhead | null;
  place: number | null;
  streak: number;
  team: number | null;
  contending: boolean | null;
  race: Race | null;
  cut: ("back" | "out" | "through") | null;
}
export interface HandView {
  cards: string[];
  total: number | null;
  soft: boolean;
  bet: number | null;
  outcome: string | null;
  name?: string;
  words?: {
    [k: string]: Phrase;
  };
}
export interface Score {
  wins: number;
  pushes: number;
  losses: number;
}
export interface SeatTurn {
  id: number;
  hand: number;
  actions: string[];
  deadline: number | null;
}
export interface MovesAhead {
  actions: string[];
  chosen: string | null;
}
export interface Race {
  rank: number;
  through: boolean;
  margin: number | null;
  stack: number;
}
export interface Standing {
  player: PlayerView;
  score: Score;
  chips: number | null;
  gain: number | null;
  rebuys: number;
  place: number | null;
  team: number | null;
  contending: boolean | null;
  race: Race | null;
  cut: ("back" | "out" | "through") | null;
}
export interface EveningView {
  number: number;
  rounds: number | null;
  played: number;
  over: boolean;
  format: string;
  started: boolean;
  stage: StageView | null;
}
export interface StageView {
  number: number;
  of: number;
  round: number;
  rounds: number;
  through: number;
  smallest_bet: number;
}
export interface EveningResult {
  number: number;
  ended_at: number;
  rounds: number;
  title: string;
  standings: Placing[];
  awards: Award[];
  chart: {
    [k: string]: [number, number][];
  };
  format: string;
  teams: TeamView[];
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface Placing {
  place: number;
  player: PlayerView;
  gain: number | null;
  score: Score;
  team: number | null;
  stage: number | null;
  chips: number | null;
}
export interface Award {
  kind: "best_comeback" | "biggest_win" | "longest_streak" | "most_blackjacks";
  players: PlayerView[];
  amount: number;
}
export interface TeamView {
  team: number;
  place: number | null;
  name: string;
  members: number;
  mean_place: number | null;
}
export interface Crowd {
  near: Standing[];
  dealt_in: number[];
  host: PlayerView | null;
}
export interface Tally {
  seated: number;
  placed: number;
  ready: number;
  awaited: number;
  bust: number;
  blackjacks: number;
}
export interface ChangesFrame {
  type: "changes";
  seq: number;
  events: Event[];
  table: {};
  seats: {}[];
}
export interface RulesFrame {
  type: "rules";
  title: string;
  sections: RulesSection[];
  dealing?: Dealing;
  words?: {
    [k: string]: Phrase;
  };
}
export interface RulesSection {
  heading: string;
  text: string;
  words?: {
    [k: string]: Phrase;
  };
}
export interface Dealing {
  deck: string[];
  decks: number;
  passes: number;
  dealer_cards: number;
  dealer_draws_first: boolean;
  sorts_hands: boolean;
  draws: {
    [k: string]: number;
  };
  discards: {
    [k: string]: number;
  };
}
export interface YouFrame {
  type: "you";
  player: PlayerView | null;
  may_sit: boolean;
  host: boolean;
  links: Links;
  now: number;
  version: string;
  door: "admitted" | "newcomer" | "turned_away";
  bet: number | null;
  time_out: TimeOut | null;
  seat_lapsed: boolean;
}
export interface Links {
  key: string | null;
  watch_key: string;
  url: string | null;
  watch_url: string;
  source: "network" | "public_url" | "request";
  local_only: boolean;
  choices: string[] | null;
  needs_public_url: boolean;
}
export interface TimeOut {
  round: number;
  action: string;
  score: Score | null;
  net: number | null;
}
export interface PresenceFrame {
  type: "presence";
  away: string[];
  watchers: number;
  watching: PlayerView[];
}
export interface ChatFrame {
  type: "chat";
  lines: ChatLine[];
  replace: boolean;
}
export interface ChatLine {
  id: number;
  player: PlayerView;
  text: string;
  at: number;
}
export interface ReactionFrame {
  type: "reaction";
  player: PlayerView;
  emoji: string;
}
export interface ShoeFrame {
  type: "shoe";
  current: CurrentShoe | null;
  next: NextShoe;
  revealed: number;
  restored_at?: number;
}
export interface CurrentShoe {
  number: number;
  commitment: string;
}
export interface NextShoe {
  number: number;
  commitment: string;
  edition: number;
  due: boolean;
  pledges: string[];
  pledges_hash?: string;
}
export interface ProofFrame {
  type: "proof";
  shoe: number;
  seed: string;
  contributions: string[];
  unopened: number[];
}
export interface HintFrame {
  type: "hint";
  turn: number | null;
  round: number;
  best: string;
  ev: {
    [k: string]: number;
  };
  bust: number | null;
  reason: string;
  exact: boolean;
  gist: string;
  chart: string | null;
  caveat: string | null;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface ReviewFrame {
  type: "review";
  round: number;
  decisions: ReviewedDecision[];
}
export interface ReviewedDecision {
  cards: string[];
  action: string;
  best: string;
  cost: number;
  chips: number | null;
  exact: boolean;
  grade: string | null;
  chart: string | null;
  caveat: string | null;
}
export interface CountFrame {
  type: "count";
  seq: number;
  running: number;
  true: number;
  decks_left: number;
  before_shuffle: number | null;
}
export interface StatusFrame {
  type: "status";
  available: boolean;
}
export interface NoticeFrame {
  type: "notice";
  text: string;
}
export interface HeartbeatFrame {
  type: "heartbeat";
  now: number;
}
export interface AckFrame {
  type: "ack";
  id: string;
}
export interface ErrorFrame {
  type: "error";
  id: string | null;
  code: Code;
  message: string;
  field?: string;
  words?: {
    [k: string]: Phrase;
  };
}
export interface NewPlayer {
  id: string;
  name: string;
  token: string;
}
export interface Profile {
  id: string;
  name: string;
  scores: {
    [k: string]: Score;
  };
  member?: boolean;
  has_recovery_code?: boolean;
}
export interface Session {
  me: Profile | null;
  members_only?: boolean;
  notice?: string;
}
export interface RecentTables {
  tables: Listing[];
}
export interface Listing {
  key: string | null;
  watch_key: string;
  name: string;
  preset: string;
  title: string;
  seated: number;
  seats: number;
  watchers: number;
  min_bet: number | null;
  max_bet: number | null;
  bots: number;
  private: boolean;
  welcoming: boolean;
  paused: boolean;
  locked: boolean;
  away: number;
  closed: boolean;
  evenings: number;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface Transfer {
  code: string;
  seconds: number;
  root?: string;
  local_only?: boolean;
  needs_public_url?: boolean;
}
export interface RecoveryCode {
  code: string;
}
export interface LanguageChoice {
  tag: string;
}
export interface CookieCheck {
  returned: boolean;
}
export interface Leaderboard {
  players: Leader[];
}
export interface Leader {
  id: string;
  name: string;
  wins: number;
  pushes: number;
  losses: number;
}
export interface Catalogue {
  presets: PresetView[];
  rules: {
    [k: string]: {
      /**
       * Any JSON value
       */
      [k: string]: {
        [k: string]: unknown;
      };
    };
  };
}
export interface PresetView {
  preset: string;
  title: string;
  summary: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  all_at_once: boolean;
  has_chart: boolean;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface TablesPage {
  tables: Listing[];
  next: number | null;
}
export interface JoinCode {
  code: string;
  seconds: number;
}
export interface Strategy {
  house_edge_pct: number | null;
  chart: {
    /**
     * Any JSON value
     */
    [k: string]: {
      [k: string]: unknown;
    };
  } | null;
}
export interface Course {
  variant: Variant;
  chart: Chart;
  rows: CourseRow[];
  dealer_busts: {
    [k: string]: number;
  };
  counting: CourseCounting;
}
export interface Chart {
  columns: string[];
  rows: Row[];
  legend: {
    [k: string]: string;
  };
  words?: {
    [k: string]: Phrase;
  } | null;
}
export interface Row {
  kind: "hard" | "pair" | "soft";
  label: string;
  cells: string[];
}
export interface CourseRow {
  kind: ("hard" | "pair" | "soft") | "insurance";
  label: string;
  cards: number;
  moves: Action[];
  plays: CoursePlay[];
}
export interface CourseCounting {
  decks: number;
  penetration: number;
  tags: {
    [k: string]: number;
  };
  bets: number[];
  insure_from: number | null;
  deviations: Deviation[];
}
export interface Deviation {
  kind: "hard" | "pair" | "soft";
  label: string;
  column: string;
  cards: number;
  index: number;
  at_or_above: Action;
  below: Action;
}
export interface QrCode {
  image: string;
}
export interface History {
  upcard_history: 1;
  name: string;
  /**
   * @maxItems 1000
   */
  rounds: RoundRecord[];
  /**
   * @maxItems 1000
   */
  shoes: ShoeRecord[];
  players: {
    [k: string]: string;
  };
  next: number | null;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface RoundRecord {
  number: number;
  at: number;
  shoe: number;
  position: number;
  preset: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  cards: string[];
  decisions: Decision[];
  dealer: string[];
  void: boolean;
  /**
   * @minItems 1
   * @maxItems 200
   */
  seats: SeatRecord[];
}
export interface Decision {
  seat: number;
  action: string;
}
export interface SeatRecord {
  seat: number;
  player: string;
  bot: string | null;
  bet: number | null;
  chips_before: number | null;
  hands: HandRecord[];
  insurance: number | null;
  net: number | null;
  chips_after: number | null;
}
export interface HandRecord {
  cards: string[];
  bet: number | null;
  outcome: string | null;
}
export interface ShoeRecord {
  number: number;
  decks: number;
  commitment: string;
  contributions: Contribution[];
  first_round: number;
  last_round: number | null;
  seed: string | null;
  retired: ("closed" | "emptied" | "new_evening" | "rules" | "spent") | null;
  dealing?: Dealing;
}
export interface Contribution {
  player: string;
  pledge: string;
  contribution: string | null;
}
export interface Replay {
  frames: StateFrame[];
}
export interface Evenings {
  evenings: EveningResult[];
  name: string;
  closed: boolean;
  watch_key: string;
  season: SeasonRow[];
  next: number | null;
  words: {
    [k: string]: Phrase;
  } | null;
}
export interface SeasonRow {
  player: PlayerView;
  points: number;
  evenings: number;
  place: number | null;
}
export interface Progress {
  player: string | null;
  revision: string | null;
  record: ProgressRecord | null;
}
export interface ProgressRecord {
  version: 1;
  answers: {
    /**
     * @minItems 1
     * @maxItems 8
     */
    [k: string]: [number, 0 | 1, number][];
  };
  days: {
    [k: string]: StoredDay;
  };
  bests: {
    [k: string]: number;
  };
  choices: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, string];
  };
  /**
   * @maxItems 100
   */
  lessons: string[];
}
export interface StoredDay {
  devices: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  figures: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
export interface ProgressSaved {
  revision: string;
}
export interface Health {
  status: "ok";
}
export interface ServerStatus {
  nodes: NodeStatus[];
  store: StoreStatus;
  notice: string;
  members_only: boolean;
}
export interface NodeStatus {
  id: string;
  started_at: number;
  tables: number;
  sockets: number;
  people: number;
  refusals: {
    [k: string]: number;
  };
}
export interface StoreStatus {
  available: boolean;
  answer_ms: number | null;
  risks: string[];
}
export interface Notice {
  text: string | null;
}
export interface AdminTables {
  tables: AdminTable[];
  next: number | null;
}
export interface AdminTable {
  id: string;
  name: string;
  private: boolean;
  seated: number;
  watchers: number;
  title: string;
  host: PlayerView | null;
  owner: PlayerView | null;
  used_at: number;
  closed: boolean;
}
export interface AdminPlayers {
  players: AdminPlayer[];
  next: number | null;
}
export interface AdminPlayer {
  id: string;
  name: string;
  member: boolean;
  banned: boolean;
  played: number;
}
