// Written by scripts/make_types.py.

export interface Answer {
  type: "answer";
  id: string | null;
  refused?: Reason | null;
}

export interface ClaimInfo {
  id: number;
  seat: number;
}

export interface Clock {
  left_ms: number;
  of_ms: number;
}

export interface Decision {
  number: number;
  move: Move;
  verdict: "automatic" | "best" | "fine" | "forced" | "mistake";
  better: Move | null;
  cost: number;
  error: number;
}

export interface Frame {
  move: any;
  events: Array<any>;
  view: any;
  cards: Array<any>;
}

export interface Goodbye {
  type: "goodbye";
  reason: Reason;
}

export interface Hint {
  move: Move;
  why: "best_chance" | "diet_denies" | "diet_suits" | "eat_the_risk" | "fattest_diet" | "fattest_light" | "heaviest_diet" | "most_points" | "points" | "portion" | "room_to_eat" | "sheds";
  params: Record<string, any>;
}

export interface HintInfo {
  type: "hint";
  seat: number;
  turn: number;
  hint: any;
}

export interface Lesson {
  game: string;
  players: Array<string>;
  steps: Array<Step>;
}

export interface MarketCleared {
  type: "cleared";
  seat: number;
  basket: Array<string>;
}

export interface MarketEnded {
  type: "ended";
  went_out: number;
  scores: Array<number>;
  winners: Array<number>;
}

export type MarketEvent = MarketHandDealt | MarketPurchased | MarketGave | MarketCleared | MarketPassed | MarketOffered | MarketEnded;

export interface MarketGave {
  type: "gave";
  seat: number;
  to: number;
  card: Array<string> | null;
}

export interface MarketHandDealt {
  type: "hand";
  seat: number;
  hand: Array<Array<string>>;
}

export interface MarketOffered {
  type: "offered";
  seat: number;
  card: Array<string>;
}

export interface MarketOptions {
  wild_clearance?: boolean;
  kids?: boolean;
}

export interface MarketPassed {
  type: "passed";
  seat: number;
}

export interface MarketPurchased {
  type: "purchased";
  seat: number;
  card: Array<string>;
  call: "buy" | "return" | "swap" | "open" | "wild";
  ingredient: string | null;
}

export interface MarketView {
  seat: number | null;
  players: number;
  options: MarketOptions;
  first: number;
  without: string | null;
  phase: "clear" | "offer" | "open" | "over" | "race";
  actor: number | null;
  basket: Array<string>;
  supplier: number | null;
  on_offer: boolean;
  hand: Array<Array<string>> | null;
  hand_sizes: Array<number>;
  bought: Array<Array<Array<string>>>;
  scores: Array<number>;
  offered: Array<Array<string>>;
  passed: Array<boolean>;
  owes_checkout: Array<boolean>;
  result: Result | null;
}

export interface MissedChance {
  after: number;
  basket: Array<string>;
  cards: Array<Array<string>>;
  passed: boolean;
}

export type Move = { type: string; seat: number; [field: string]: any };

export type Notice = Welcome | Goodbye | Ping | Answer | RoomInfo | Play | HintInfo;

export interface Own {
  seat: number;
  turn: number;
  view: any;
  task: "clear" | "diet" | "eat" | "give" | "offer" | "open" | "pick" | "race" | null;
  choices?: Array<any>;
  suggestion?: any;
}

export interface Ping {
  type: "ping";
  n: number;
  round_trips: Array<number | null>;
}

export interface Play {
  type: "play";
  game_id: string;
  own: Array<Own>;
  events: Array<any>;
  fresh: boolean;
  clocks: Array<Clock | null>;
  view?: any;
  race?: RaceInfo | null;
}

export interface RaceInfo {
  id: number | null;
  countdown_ms: number;
  locked_ms: Array<number>;
  verdict: Verdict | null;
}

export interface Racer {
  purchases: number;
  reaction_ms: Array<number>;
  median_ms: number | null;
  best_ms: number | null;
  late_grabs: number;
  wrong_grabs: Array<WrongGrab>;
  missed_chances: Array<MissedChance>;
}

export interface Reason {
  code: "already_grabbed" | "bad_name" | "bad_record" | "busy" | "damaged" | "hints_off" | "host_only" | "illegal" | "late" | "locked" | "locked_out" | "malformed" | "needs_a_person" | "no_such_game" | "no_such_seat" | "no_such_table" | "not_in_race" | "not_now" | "not_your_seat" | "outdated" | "paused" | "removed" | "seat_in_use" | "shared_needs_kids" | "stale" | "storage" | "table_full" | "tablet_full" | "too_fast" | "too_large" | "too_many_connections" | "too_many_guesses" | "too_many_tables" | "too_soon" | "wrong_call" | "wrong_card" | "wrong_origin";
  params: Record<string, any>;
}

export interface Replay {
  game: string;
  players: Array<string>;
  frames: Array<Frame>;
}

export interface Result {
  scores: Array<number>;
  winners: Array<number>;
}

export interface Review {
  game: string;
  players: Array<string>;
  result: Result | null;
  chances: Array<Array<number>>;
  decisions: Array<Decision>;
  costliest: Array<Array<Decision>>;
  racers: Array<Racer> | null;
  timed: boolean;
}

export interface RoomInfo {
  type: "room";
  code: string;
  game: string;
  stage: "lobby" | "over" | "playing";
  game_id: string | null;
  seats: Array<SeatInfo>;
  waiting: Array<SeatInfo>;
  settings: Settings;
  relaxed: boolean;
  locked: boolean;
  paused: boolean;
  host: boolean;
  may_start: boolean;
  claims: Array<ClaimInfo>;
}

export interface SeatInfo {
  id: number;
  name: string;
  face: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger";
  bot: "easy" | "expert" | "normal" | "random" | null;
  stand_in: boolean;
  present: boolean;
  mine: boolean;
  host: boolean;
  shared: boolean;
  young: boolean;
  set_delay_ms: number;
  delay_ms: number;
}

export interface Settings {
  options: Record<string, any>;
  first: number | null;
  pace: "brisk" | "relaxed" | null;
  call_it: boolean;
  even_out: boolean;
  cap_ms: number;
  turn_clock: number;
  hints: boolean;
}

export interface Step {
  frames: Array<Play>;
  say: string;
  move: Move | null;
  refused: Reason | null;
}

export interface TurkeyAte {
  type: "ate";
  seat: number;
  coop: number;
  feed: Array<string>;
}

export interface TurkeyDealt {
  type: "dealt";
  coop: number;
  feed: string;
}

export interface TurkeyDietNamed {
  type: "diet";
  seat: number;
  feed: string;
}

export interface TurkeyDieted {
  type: "dieted";
  seat: number;
  feed: string;
  worked: boolean;
}

export interface TurkeyEnded {
  type: "ended";
  slaughtered: number;
  scores: Array<number>;
  winners: Array<number>;
}

export type TurkeyEvent = TurkeyRoundBegan | TurkeyDietNamed | TurkeyDealt | TurkeyInspected | TurkeyFined | TurkeyForceFed | TurkeyPicked | TurkeyHasPicked | TurkeyRevealed | TurkeyDieted | TurkeyAte | TurkeySlaughterDrawn | TurkeyEnded;

export interface TurkeyFeedSet {
  feed: Array<string>;
  points: number;
}

export interface TurkeyFined {
  type: "fined";
  seat: number;
  tokens: number;
  why: "final" | "inspection" | "rebound";
}

export interface TurkeyForceFed {
  type: "force_fed";
  seat: number;
  coop: number;
  feed: Array<string>;
}

export interface TurkeyHasPicked {
  type: "has_picked";
  seat: number;
}

export interface TurkeyInspected {
  type: "inspected";
  coop: number;
}

export interface TurkeyMeal {
  seat: number;
  coop: number;
  size: number;
}

export interface TurkeyOptions {
  refill_inspected?: boolean;
  slaughter_tie?: "heaviest" | "nearest";
  open_piles?: boolean;
}

export interface TurkeyPicked {
  type: "picked";
  seat: number;
  coop: number | null;
}

export interface TurkeyResult {
  scores: Array<number>;
  winners: Array<number>;
  fat: Array<number>;
  slaughtered: number;
}

export interface TurkeyRevealed {
  type: "revealed";
  picks: Array<number | null>;
}

export interface TurkeyRoundBegan {
  type: "round";
  round: number;
  farmer: number;
}

export interface TurkeySlaughterDrawn {
  type: "slaughter_drawn";
  coop: number;
}

export interface TurkeyView {
  seat: number | null;
  players: number;
  options: TurkeyOptions;
  phase: "deal" | "diet" | "eat" | "over" | "pick";
  round: number;
  farmer: number;
  diet: string | null;
  last_diet: string | null;
  cards_left: number;
  coops: Array<Array<string>>;
  fat: Array<number>;
  piles: Array<Array<string> | null>;
  sets: Array<Array<TurkeyFeedSet> | null>;
  picked: Array<boolean>;
  pick: number | null;
  picks: Array<number | null> | null;
  meal: TurkeyMeal | null;
  result: TurkeyResult | null;
}

export interface Verdict {
  race: number;
  winner: number;
  margin_ms: number | null;
}

export interface Welcome {
  type: "welcome";
  build: string;
}

export interface WrongGrab {
  after: number;
  basket: Array<string>;
  card: Array<string>;
}
