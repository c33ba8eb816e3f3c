// Written by scripts/make_types.py.

export type AddBotCommand = {
  type: "add_bot";
  level?: "easy" | "expert" | "normal" | "random" | null;
  own_bot?: string | null;
};

export type Answer = {
  type: "answer";
  id: string | null;
  refused?: Reason | null;
};

export type Award = {
  game: string;
  kind: string;
  value: number;
};

export type BackToLobbyCommand = {
  type: "back_to_lobby";
};

export type ChangeGameCommand = {
  type: "change_game";
  game: string;
};

export type ChoosePresetCommand = {
  type: "preset";
  name: "box" | "child" | "grandparents" | "quick";
};

export type ClaimCommand = {
  type: "claim";
  seats: Array<number>;
};

export type ClaimView = {
  id: number;
  watcher: string;
  seats: Array<number>;
};

export type Command = SitCommand | AddBotCommand | SetSeatCommand | RemoveCommand | StandInCommand | ClaimCommand | GrantCommand | TakeBackCommand | RemoveWatcherCommand | LetBackCommand | MakeHostCommand | ConfigureCommand | ChoosePresetCommand | SetHouseRulesCommand | ChangeGameCommand | LockCommand | PauseCommand | StartCommand | BackToLobbyCommand | SetTargetCommand | EndEveningCommand | NewEveningCommand | SendStickerCommand | LingerCommand | MakeMoveCommand;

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
  chance: number;
  reason: Explanation | null;
  decided: "lost" | "won" | null;
};

export type EndEveningCommand = {
  type: "end_evening";
};

export type EveningView = {
  games: number;
  target: number;
  over: boolean;
  standings: Array<Standing>;
};

export type Explanation = {
  code: string;
  params: Record<string, unknown>;
  text: string;
};

export type Frame = {
  move: Move | null;
  events: Array<unknown>;
  view: unknown;
  cards: Array<Array<unknown>>;
  scores: Array<number>;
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

export type Habit = {
  code: string;
  text: string;
  numbers: Array<number>;
  cost: number;
  error: number;
  worst: Decision;
};

export type Lesson = {
  game: string;
  players: Array<string>;
  steps: Array<Step>;
};

export type LetBackCommand = {
  type: "let_back";
  watcher: string;
};

export type LingerCommand = {
  type: "linger";
  on: boolean;
};

export type LobbyView = {
  type: "lobby";
  code: string;
  game: string;
  stage: "lobby" | "over" | "playing";
  game_id: string | null;
  last_game: string | null;
  seats: Array<SeatView>;
  waiting: Array<SeatView>;
  watchers: Array<WatcherView>;
  removed: Array<RemovedView>;
  settings: Settings;
  details: unknown;
  preset: "box" | "child" | "grandparents" | "quick" | null;
  house_rules: Record<string, unknown>;
  own_bots: Array<string>;
  evening: EveningView;
  awards: Array<Award>;
  locked: boolean;
  paused: boolean;
  me: string;
  host: boolean;
  owner: boolean;
  may_run: boolean;
  deserted: boolean;
  claimable: Array<Array<number>>;
  claims: Array<ClaimView>;
  claim_refused: boolean;
};

export type LockCommand = {
  type: "lock";
  on: boolean;
};

export type MakeHostCommand = {
  type: "make_host";
  seat: number;
};

export type MakeMoveCommand = {
  type: "move";
  seat: number;
  turn: number;
  move: Move;
};

export type Move = { type: string; seat: number; [field: string]: unknown };

export type NewEveningCommand = {
  type: "new_evening";
};

export type Notice = Welcome | Goodbye | Ping | Answer | Sticker | LobbyView | Play;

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
  automatic?: Array<number>;
};

export type Reason = {
  code: string;
  params: Record<string, unknown>;
};

export type RemoveCommand = {
  type: "remove";
  seat: number;
};

export type RemoveWatcherCommand = {
  type: "remove_watcher";
  watcher: string;
};

export type RemovedView = {
  id: string;
  name: string | null;
};

export type Replay = {
  game: string;
  players: Array<string>;
  frames: Array<Frame>;
  result: Result | null;
  house_rules: Record<string, unknown>;
  record: unknown;
  review: string | null;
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
  options: Record<string, unknown>;
  network: "box" | "house";
  habits: Array<Array<Habit>>;
};

export type SeatView = {
  id: number;
  name: string;
  face: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger";
  bot: "easy" | "expert" | "normal" | "random" | null;
  usual_level: boolean;
  own_bot: string | null;
  stand_in: boolean;
  present: boolean;
  lingering: boolean;
  mine: boolean;
  claimed: boolean;
  seen_elsewhere: boolean;
  mine_to_take_back: boolean;
  host: boolean;
  acting_host: boolean;
  shared: boolean;
  young: boolean;
  settings: Record<string, unknown>;
};

export type SendStickerCommand = {
  type: "sticker";
  seat: number;
  name: "clap" | "laugh" | "love" | "oops" | "think" | "wow";
};

export type SetHouseRulesCommand = {
  type: "house_rules";
  options: Record<string, unknown>;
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

export type SetTargetCommand = {
  type: "set_target";
  wins: number;
};

export type Settings = {
  options: Record<string, unknown>;
  first: number | null;
  level?: "easy" | "expert" | "normal" | "random";
};

export type SitCommand = {
  type: "sit";
  face: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger";
  name?: string | null;
};

export type StandInCommand = {
  type: "stand_in";
  seat: number;
  on: boolean;
};

export type Standing = {
  seat: number;
  name: string;
  face: "bear" | "bot" | "cat" | "dog" | "fox" | "frog" | "koala" | "panda" | "pig" | "rabbit" | "tiger";
  wins: number;
  played: number;
  place: number;
  award: Award | null;
};

export type StartCommand = {
  type: "start";
  level?: "easy" | "expert" | "normal" | "random" | null;
  stand_ins?: boolean;
};

export type Step = {
  frames: Array<Play>;
  say: string;
  facts: Record<string, number | Array<string>>;
  move: Move | null;
  refused: Reason | null;
};

export type Sticker = {
  type: "sticker";
  seat: number;
  name: "clap" | "laugh" | "love" | "oops" | "think" | "wow";
};

export type TakeBackCommand = {
  type: "take_back";
  seat: number;
};

export type TimeLeft = {
  left_ms: number;
  of_ms: number;
};

export type WatcherView = {
  id: string;
  screen: boolean;
  may_take_back: Array<number>;
};

export type Welcome = {
  type: "welcome";
  build: string;
};
