// Generated from the Python messages by `python -m scripts.message_types`. Do not edit.
export type CompanionRank = {
  rank: string;
  spelled: string;
  named: string;
  value: number;
  copies: number;
  symbol: number;
  targets: Array<number>;
};
export type CardCosts = {
  face_up: Record<string, Array<number>>;
  concealment: Array<number>;
};
export type Companion = {
  ranks: Array<CompanionRank>;
  verdicts: Array<number>;
  defense_after: Array<number>;
  costs: Array<CardCosts>;
  ways: Array<Array<number>>;
  book: string;
  sentences: Record<string, string>;
};
export type QuickAnswer = {
  target: number | null;
  dice: Array<Array<string>>;
  totals: Array<Array<string>>;
};
export type QuickRank = {
  value: number;
  copies: number;
  symbol: number;
};
export type QuickOdds = {
  deck: number;
  cards: Array<[string, Array<number>]>;
  answers: Array<QuickAnswer>;
  ranks: Record<string, QuickRank>;
  book: string;
};
export type Action = "attack" | "defend";
export type Keypad = {
  ranks: Array<string>;
  sides: number;
  attack_dice: number;
  defense_dice: number;
  deal: number;
};
export type OwnRulesData = {
  keypad: Keypad;
};
export type GamblePick = {
  quick: QuickOdds;
  tables: Array<import("#shared/messages.js").ShownTable>;
};
export type WarmUpRequest = {
  op: "warm-up";
  rules: Record<string, number | string>;
};
export type WorkingRequest = {
  op: "working";
  rules: Record<string, number | string>;
  table: string;
};
export type GambleBoard = {
  phase: "deal" | "arrange" | "toss" | "start-roll" | "declare" | "roll" | "place" | "roll-off" | "over";
  seat: number;
  near: number;
  action: "" | "attack" | "defend";
  actions: Array<"attack" | "defend">;
  sides: number;
  values: Record<string, number>;
  dice: Array<number>;
  lines: Array<Array<import("#shared/messages.js").CardData>>;
  fallen: Array<Array<string>>;
  targets: Array<number>;
  guide: string;
};
export type StrikeData = {
  place: number;
  card: import("#shared/messages.js").CardData;
  turned: boolean;
  rolled_off: boolean;
  dice: Array<number>;
  fate: "falls" | "holds" | "tie";
  result: string;
};
export type GamblePicture = {
  title: string;
  seat: number;
  attacker: number;
  roll_off: Array<number>;
  strikes: Array<StrikeData>;
};
export type TableData = {
  enemies: Array<Array<import("#shared/messages.js").CardData>>;
  mine: Array<import("#shared/messages.js").CardData>;
  gone: Array<string>;
  turn: "attack" | "defend" | "theirs";
  dice: Array<number>;
  lost?: boolean;
  names?: Array<string>;
  mover?: number;
  fallen?: Array<Array<string>>;
  turns?: number;
  skipped?: number;
  deal?: number;
  short?: boolean;
};
export type Option = {
  dice: Array<Array<number>>;
  turns: number;
  summary: string;
  cost: string;
  as_good: boolean;
  kills?: Array<string>;
  remove?: Array<string>;
  opponent?: number;
  win?: number;
  headline?: string;
  words?: string;
  verdict?: string;
  meter?: import("#shared/messages.js").Meter;
  meters?: Array<import("#shared/messages.js").Meter>;
  kills_text?: Array<string>;
  remove_text?: Array<string>;
};
export type Advice = {
  method: "solved" | "estimate";
  explanation: string;
  reason?: string;
  rough?: boolean;
  measured?: boolean;
  chances?: Array<number>;
  meters?: Array<import("#shared/messages.js").Meter>;
  cost_method?: "solved" | "estimate";
  solvable?: boolean;
  action?: string;
  win?: number;
  actions?: Record<string, number>;
  searched?: boolean;
  placements?: number;
  options?: Array<Option>;
  ways?: Array<Option>;
  laid?: Option;
};
export type AdvisedLaid = {
  opponent: number;
  places: Array<number>;
};
export type AdviseRequest = {
  op: "advise";
  rules: Record<string, number | string>;
  table: import("#shared/messages.js").TextTable;
  solve: boolean;
  most: number;
  names?: Array<string>;
  laid?: AdvisedLaid | null;
};
export type LinkedTable = {
  enemies: Array<string>;
  mine: string;
  gone: string;
  turn: string;
  dice: string;
  short?: boolean;
  lost?: boolean;
  names?: Array<string>;
  mover?: string;
};
export type ReadTableRequest = {
  op: "read-table";
  rules: Record<string, number | string>;
  table: LinkedTable;
};
export type PositionEvent = {
  kind: "position";
  table: TableData;
};
export type CardEvent = {
  kind: "card";
  seat: number;
  place: number;
  card: import("#shared/messages.js").CardData;
};
export type TakeOutEvent = {
  kind: "take-out";
  seat: number;
  place: number;
  fell: boolean;
};
export type SeenEvent = {
  kind: "seen";
  ranks: Array<string>;
};
export type SeatEvent = {
  kind: "seat";
  seat: number;
  name: string;
};
export type LeaveEvent = {
  kind: "leave";
  seat: number;
};
export type EndingEvent = {
  kind: "ending";
  short: boolean;
};
export type TableSetup = {
  players: number;
  deal: number;
  short: boolean;
  names: Array<string>;
};
export type SetupEvent = {
  players: number;
  deal: number;
  short: boolean;
  names: Array<string>;
  kind: "setup";
};
export type ActionEvent = {
  kind: "action";
  action: "attack" | "defend";
};
export type DieEvent = {
  kind: "die";
  face: number;
};
export type Laid = {
  seat: number;
  places: Array<number>;
};
export type LayEvent = {
  seat: number;
  places: Array<number>;
  kind: "lay" | "play";
  skips?: boolean;
};
export type MarkEvent = {
  kind: "mark";
  seat: number;
  place: number;
};
export type GuardEvent = {
  kind: "guard";
  place: number;
  face: number;
};
export type DoneEvent = {
  kind: "done";
};
export type RankEvent = {
  kind: "rank";
  rank: string;
};
export type RollOffEvent = {
  kind: "roll-off";
  falls: boolean;
};
export type TableEvent = PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent;
export type FollowRequest = {
  op: "follow";
  rules: Record<string, number | string>;
  events: Array<PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent>;
  checked: number;
  hidden?: boolean;
  log_lines?: number;
};
export type ShareTableRequest = {
  op: "share-table";
  rules: Record<string, number | string>;
  events: Array<PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent>;
  secrets: boolean;
};
export type OpenTableRequest = {
  op: "open-table";
  rules: Record<string, number | string>;
  shared: string;
};
export type ReviewTableRequest = {
  op: "review-table";
  rules: Record<string, number | string>;
  events: Array<PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent>;
  hidden: boolean;
};
export type SeatData = {
  name: string;
  cards: Array<import("#shared/messages.js").TableCard>;
  fallen: Array<string>;
};
export type TableScene = {
  title: string;
  waiting: "roll" | "place" | "rank" | "roll-off" | "over";
  prompt: string;
  seats: Array<SeatData>;
  seen: Array<string>;
  short: boolean;
  values: Record<string, number>;
  mover: number;
  focus: number | null;
  targets: Array<number>;
  action: "attack" | "defend";
  dice: Array<number>;
  due: number;
  marked: boolean;
  laid: Laid | null;
  objection: string;
  question: import("#shared/messages.js").TextTable | null;
  opponents: Array<number>;
  link: Array<[string, string]>;
  link_with_secrets: Array<[string, string]>;
  summary: import("#shared/messages.js").Summary;
  setup: TableSetup;
  hidden: boolean;
};
export type Followed = {
  scene: TableScene;
  log: Array<import("#shared/messages.js").LogLine>;
  log_omitted: number;
  refused: Array<number>;
  complaint: string;
};
export type LessonCard = {
  rank: string;
  up: boolean;
  defense: number;
  fate?: "falls" | "holds" | "tie";
  chance?: string;
  asked?: boolean;
  lying?: Array<number>;
  turned?: boolean;
};
export type LessonFrame = {
  title: string;
  heading: string;
  say: string;
  button: string;
  lines: Array<Array<LessonCard>>;
  fallen: Array<Array<string>>;
  dice: Array<number>;
  defending: boolean;
  wanted: Laid | null;
};
export type Lesson = {
  sides: number;
  frames: Array<LessonFrame>;
};
export type PuzzleRequest = {
  op: "puzzle";
  rules: Record<string, number | string>;
  seed: number | string;
  table: import("#shared/messages.js").TextTable | null;
};
export type Puzzle = {
  table: import("#shared/messages.js").TextTable;
  lines: Array<Array<import("#shared/messages.js").CardData>>;
  gone: Array<string>;
  dice: Array<number>;
  sides: number;
  values: Record<string, number>;
};
export type MarkRequest = {
  op: "mark";
  rules: Record<string, number | string>;
  table: import("#shared/messages.js").TextTable;
  places: Array<number>;
  opponent?: number;
  names?: Array<string>;
};
export type Marked = {
  right: boolean;
  verdict: string;
  why: string;
  better: string;
  best: Array<Array<number>>;
  chances: Array<string>;
};
export type OwnMove = ["Dealt", Array<Array<string>>] | ["Arranged", Array<string>] | ["Tossed", number] | ["Declared", string] | ["Rolled", Array<number>] | ["Placed", number, Array<Array<number>>];
declare module "#shared/messages.js" {
interface Operations {
  "advise": { request: AdviseRequest; reply: Advice };
  "follow": { request: FollowRequest; reply: Followed };
  "mark": { request: MarkRequest; reply: Marked };
  "open-table": { request: OpenTableRequest; reply: Array<PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent> };
  "puzzle": { request: PuzzleRequest; reply: Puzzle };
  "read-table": { request: ReadTableRequest; reply: TableData };
  "review-table": { request: ReviewTableRequest; reply: import("#shared/messages.js").Review };
  "share-table": { request: ShareTableRequest; reply: string };
  "warm-up": { request: WarmUpRequest; reply: null };
  "working": { request: WorkingRequest; reply: import("#shared/messages.js").Workings };
}
interface RulesData extends OwnRulesData {}
}
