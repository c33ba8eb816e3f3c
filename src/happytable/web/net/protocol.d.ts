// Written by scripts/make_types.py.

export type AddBotCommand = {
  type: "add_bot";
  level?: "easy" | "expert" | "normal" | "random";
};

export type Answer = {
  type: "answer";
  id: string | null;
  refused?: Reason | null;
};

export type BackToLobbyCommand = {
  type: "back_to_lobby";
};

export type ClaimCommand = {
  type: "claim";
  seat: number;
};

export type ClaimView = {
  id: number;
  seat: number;
};

export type Command = SitCommand | AddBotCommand | SetSeatCommand | RemoveCommand | StandInCommand | ClaimCommand | GrantCommand | ConfigureCommand | LockCommand | PauseCommand | StartCommand | BackToLobbyCommand | MakeMoveCommand;

export type ConfigureCommand = {
  type: "configure";
  settings: Record<string, unknown>;
};

export type Decision = {
  number: number;
  move: Move;
  verdict: "automatic" | "best" | "fine" | "forced" | "mistake";
  better: Move | null;
  cost: number;
  error: number;
};

export type Frame = {
  move: Move | null;
  events: Array<unknown>;
  view: unknown;
  cards: Array<Array<unknown>>;
};

export type Goodbye = {
  type: "goodbye";
  reason: Reason;
};

export type GrantCommand = {
  type: "grant";
  claim: number;
  allow: boolean;
};

export type Lesson = {
  game: string;
  players: Array<string>;
  steps: Array<Step>;
};

export type LobbyView = {
  type: "lobby";
  code: string;
  game: string;
  stage: "lobby" | "over" | "playing";
  game_id: string | null;
  seats: Array<SeatView>;
  waiting: Array<SeatView>;
  settings: Settings;
  details: unknown;
  locked: boolean;
  paused: boolean;
  host: boolean;
  may_start: boolean;
  claims: Array<ClaimView>;
};

export type LockCommand = {
  type: "lock";
  on: boolean;
};

export type MakeMoveCommand = {
  type: "move";
  seat: number;
  turn: number;
  move: Move;
};

export type Move = { type: string; seat: number; [field: string]: unknown };

export type Notice = Welcome | Goodbye | Ping | Answer | LobbyView | Play;

export type PauseCommand = {
  type: "pause";
  on: boolean;
};

export type Ping = {
  type: "ping";
  n: number;
  round_trips: Array<number | null>;
};

export type Play = {
  type: "play";
  game_id: string;
  view: unknown;
  own: Array<unknown>;
  events: Array<unknown>;
  fresh?: boolean;
};

export type Reason = {
  code: string;
  params: Record<string, unknown>;
};

export type RemoveCommand = {
  type: "remove";
  seat: number;
};

export type Replay = {
  game: string;
  players: Array<string>;
  frames: Array<Frame>;
};

export type Result = {
  scores: Array<number>;
  winners: Array<number>;
};

export type Review = {
  game: string;
  players: Array<string>;
  result: Result | null;
  chances: Array<Array<number>>;
  decisions: Array<Decision>;
  costliest: Array<Array<Decision>>;
  racers: Array<unknown> | null;
  timed: boolean;
};

export type SeatView = {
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
};

export type SetSeatCommand = {
  type: "set_seat";
  seat: number;
  name?: string | null;
  face?: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger" | null;
  level?: "easy" | "expert" | "normal" | "random" | null;
  young?: boolean | null;
  settings?: Record<string, unknown>;
};

export type Settings = {
  options: Record<string, unknown>;
  first: number | null;
};

export type SitCommand = {
  type: "sit";
  name: string;
  face: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger";
};

export type StandInCommand = {
  type: "stand_in";
  seat: number;
  on: boolean;
};

export type StartCommand = {
  type: "start";
};

export type Step = {
  frames: Array<Play>;
  say: string;
  move: Move | null;
  refused: Reason | null;
};

export type TimeLeft = {
  left_ms: number;
  of_ms: number;
};

export type Welcome = {
  type: "welcome";
  build: string;
};
