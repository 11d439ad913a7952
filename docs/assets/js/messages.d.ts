// Generated from the Python messages by `python -m scripts.message_types`. Do not edit.
export type ShownCell = {
  text: string;
  exact: string;
  shade: number;
};
export type ShownRow = {
  label: string;
  cells: Array<ShownCell>;
};
export type ShownPanel = {
  columns: Array<string>;
  rows: Array<ShownRow>;
  across?: string;
};
export type ShownTable = {
  id: string;
  title: string;
  reading: string;
  corner: string;
  panels: Array<ShownPanel>;
};
export type Rules = Record<string, number | string>;
export type Move = Array<unknown>;
export type Waiting = "move" | "cover" | "go" | "auto" | "friend" | "over" | "replay";
export type Fate = "falls" | "holds" | "tie";
export type CardData = {
  rank: string;
  up: boolean;
  defense: number;
};
export type TableCard = {
  rank: string;
  up: boolean;
  defense: number;
  fate?: "falls" | "holds" | "tie";
  chance?: string;
  asked?: boolean;
};
export type LogLine = {
  step: number;
  turn: string;
  text: string;
  rule: string;
  strong: boolean;
};
export type Summary = {
  title: string;
  detail: string;
  finished: boolean;
};
export type Seating = {
  seats: Array<string>;
  rules: Record<string, number | string>;
  names?: Array<string>;
  short?: boolean;
};
export type OwnDevices = {
  hints: boolean;
  tickets?: Array<string>;
};
export type NewRequest = {
  seats: Array<string>;
  rules: Record<string, number | string>;
  names?: Array<string>;
  short?: boolean;
  op: "new";
  game: string;
  seed: number | string;
  id?: string;
  own_devices?: OwnDevices;
};
export type Stored = {
  game: string;
  save?: string;
  lines?: Array<string>;
  check?: string;
  summary?: string;
  id?: string;
  seed?: number | string;
  guest?: boolean;
  seat?: number;
};
export type OpenRequest = {
  game: string;
  save?: string;
  lines?: Array<string>;
  check?: string;
  summary?: string;
  id?: string;
  seed?: number | string;
  guest?: boolean;
  seat?: number;
  op: "open";
  at?: number | null;
  since?: number;
};
export type ReadGameRequest = {
  game: string;
  save?: string;
  lines?: Array<string>;
  check?: string;
  summary?: string;
  id?: string;
  seed?: number | string;
  guest?: boolean;
  seat?: number;
  op: "read-game";
};
export type RematchRequest = {
  op: "rematch";
};
export type VerdictRequest = {
  op: "verdict";
  move: Array<unknown>;
};
export type QrRequest = {
  op: "qr";
  text: string;
};
export type LookRequest = {
  op: "look";
  at?: number | null;
  holder?: number | null;
  cover?: boolean;
  since?: number;
};
export type MoveRequest = {
  op: "move";
  move: Array<unknown>;
  since?: number;
};
export type StepRequest = {
  op: "step";
  since?: number;
};
export type PlayOnRequest = {
  op: "play-on";
  span: string;
  since?: number;
};
export type PreviewRequest = {
  op: "preview";
  move: Array<unknown>;
};
export type HintRequest = {
  op: "hint";
};
export type OutlookRequest = {
  op: "outlook";
};
export type ReviewRequest = {
  op: "review";
};
export type Beat = {
  title: string;
  board: Record<string, unknown>;
  picture: Record<string, unknown>;
  text: string;
};
export type Friends = {
  seat: number;
  people: Array<string>;
  own_name: string;
  addressee: number;
  hints: boolean;
  tickets: Array<string>;
  seen: number;
  moved_last: boolean;
  result: Beat | null;
};
export type Scene = {
  names: Array<string>;
  you: number | null;
  title: string;
  waiting: "move" | "cover" | "go" | "auto" | "friend" | "over" | "replay";
  seat: number | null;
  viewer: number | null;
  winners: Array<number>;
  ending: string;
  board: Record<string, unknown>;
  picture: Record<string, unknown> | null;
  beats: Array<Beat>;
  log: Array<LogLine>;
  log_omitted: number;
  step: number;
  steps: number;
  stops: Array<number>;
  secrets: boolean;
  changes: Array<string>;
  seating: Seating;
  summary: Summary;
  save: string;
  check: string;
  id: string;
  lines: Array<string>;
  friends?: Friends;
};
export type Odds = {
  cards?: Array<string>;
};
export type Preview = {
  objection: string;
  odds: Odds;
};
export type Hint = {
  text: string;
  move: Array<unknown>;
};
export type Meter = {
  share: number;
  text: string;
  brief?: string;
};
export type Outlook = {
  share: number;
  text: string;
  brief?: string;
  seats?: Array<Meter | null>;
};
export type RetryRequest = {
  op: "retry";
  at: number;
  seed: number | string;
  id?: string;
};
export type TextTable = {
  enemies: Array<string>;
  mine: string;
  gone: string;
  turn: string;
  dice: string;
  short?: boolean;
};
export type GraphLine = {
  name: string;
  shares: Array<number>;
};
export type Graph = {
  title: string;
  lines: Array<GraphLine>;
  spoken?: string;
};
export type Part = {
  label: string;
  points: number;
};
export type SlipCard = {
  rank: string;
  up: boolean;
  defense: number;
  lying: Array<number>;
  suit?: string;
};
export type Way = {
  label: string;
  cards: Array<SlipCard>;
  words: string;
};
export type Slip = {
  at: number;
  turn: number;
  title: string;
  retry: string;
  again?: string;
  played?: Array<unknown>;
  why: string;
  defending: boolean;
  ways: Array<Way>;
  puzzle?: TextTable;
  table?: TextTable;
  opponents?: Array<number>;
  seat?: number;
  point?: number;
};
export type Review = {
  mistakes: Array<string>;
  luck: Array<string>;
  graph?: Graph;
  parts?: Array<Part>;
  slips?: Array<Slip>;
};
export interface RulesData {
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
}
export type Saying = {
  key: string;
  game: string;
  original: number | string;
  label: string;
  says: Record<string, string>;
  needs: string;
};
export type Sayings = {
  settings: Array<Saying>;
};
export type ReadRules = {
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
  for_a_site: boolean;
};
export type PickedRules = {
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
  said: Record<string, string>;
  warning: string;
  toml: string;
  tables?: Array<ShownTable>;
};
export type CheckRulesRequest = {
  op: "check-rules";
  rules: Record<string, number | string>;
};
export type PickRulesRequest = {
  op: "pick-rules";
  rules: Record<string, number | string>;
};
export type ReadRulesRequest = {
  op: "read-rules";
  file: string;
};
export type NamedRules = {
  game: string;
  id: string;
  title: string;
  brief: Record<string, number | string>;
  built: boolean;
};
export type Offer = {
  rules: Record<string, number | string>;
  variants: Array<NamedRules>;
  titles: Record<string, string>;
  original_title: string;
};
export type RenderRequest = {
  op: "render";
  game: string;
  rules: Record<string, number | string>;
};
export type RenderedRules = {
  files: Record<string, Record<string, unknown>>;
};
export type ShownPart = {
  label: string;
  kind: "text" | "dice" | "cards" | "aside";
  rows: Array<Array<string>>;
};
export type MoveButton = {
  label: string;
  move: Array<unknown>;
  allowed: boolean;
};
export type PlainBoard = {
  seats: Array<Array<ShownPart>>;
  middle: Array<ShownPart>;
  to_act: number | null;
  sides: number;
  moves: Array<MoveButton>;
  docked: boolean;
};
export type Chart = {
  caption: string;
  bars: Array<[string, number, number, number]>;
  target: string;
  legend?: Array<string>;
  exact?: boolean;
};
export type Working = {
  title: string;
  words: Array<string>;
  chart: number | null;
  sum: string;
};
export type Workings = {
  charts: Array<Chart>;
  cells: Record<string, Record<string, Working>>;
  rows: Array<string>;
  columns: Array<string>;
};
export interface Operations {
  "check-rules": { request: CheckRulesRequest; reply: RulesData };
  "hint": { request: HintRequest; reply: Hint };
  "look": { request: LookRequest; reply: Scene };
  "move": { request: MoveRequest; reply: Scene };
  "new": { request: NewRequest; reply: Scene };
  "open": { request: OpenRequest; reply: Scene };
  "outlook": { request: OutlookRequest; reply: Outlook | null };
  "pick-rules": { request: PickRulesRequest; reply: PickedRules };
  "play-on": { request: PlayOnRequest; reply: Scene };
  "preview": { request: PreviewRequest; reply: Preview };
  "qr": { request: QrRequest; reply: Array<Array<number>> };
  "read-game": { request: ReadGameRequest; reply: Scene };
  "read-rules": { request: ReadRulesRequest; reply: ReadRules };
  "rematch": { request: RematchRequest; reply: Scene };
  "render": { request: RenderRequest; reply: RenderedRules };
  "retry": { request: RetryRequest; reply: Scene };
  "review": { request: ReviewRequest; reply: Review };
  "step": { request: StepRequest; reply: Scene };
  "verdict": { request: VerdictRequest; reply: string };
}
