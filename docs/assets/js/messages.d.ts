// Generated from fieldmanual.api.messages by `python -m scripts.message_types`. Do not edit.
export type Rules = Record<string, number | string>;
export type Move = Array<unknown>;
export type Action = "attack" | "defend";
export type Fate = "falls" | "holds" | "tie";
export type TableEvent = PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent;
export type GambleMove = ["Dealt", Array<Array<string>>] | ["Arranged", Array<string>] | ["Tossed", number] | ["Declared", string] | ["Rolled", Array<number>] | ["Placed", number, Array<Array<number>>];
export type VeteransMove = ["Shuffled", Array<Array<number>>] | ["Sent", Array<[number, boolean]>] | ["Fought"];
export type WarMove = ["Deployed"] | ["Predicted", number] | ["Attacked"] | ["Rolled", number];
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
export type CardData = {
  rank: string;
  up: boolean;
  defense: number;
};
export type LogLine = {
  step: number;
  turn: string;
  text: string;
  rule: string;
  strong: boolean;
};
export type Meter = {
  share: number;
  text: string;
  brief?: string;
};
export type Summary = {
  title: string;
  detail: string;
  finished: boolean;
};
export type TextTable = {
  enemies: Array<string>;
  mine: string;
  gone: string;
  turn: string;
  dice: string;
  short?: boolean;
};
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
export type Keypad = {
  ranks: Array<string>;
  sides: number;
  attack_dice: number;
  defense_dice: number;
  deal: number;
};
export type GambleRulesData = {
  keypad: Keypad;
};
export type GamblePick = {
  quick: QuickOdds;
  tables: Array<ShownTable>;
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
  lines: Array<Array<CardData>>;
  fallen: Array<Array<string>>;
  targets: Array<number>;
  guide: string;
};
export type StrikeData = {
  place: number;
  card: CardData;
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
  enemies: Array<Array<CardData>>;
  mine: Array<CardData>;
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
  meter?: Meter;
  meters?: Array<Meter>;
  win_text?: string;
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
  meters?: Array<Meter>;
  cost_method?: "solved" | "estimate";
  solvable?: boolean;
  action?: string;
  win?: number;
  win_text?: string;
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
  table: TextTable;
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
export type TypedStrike = {
  place: number;
  total?: number;
  removed?: boolean;
  rank?: string;
};
export type ResolveRequest = {
  op: "resolve";
  rules: Record<string, number | string>;
  line: string;
  strikes: Array<TypedStrike>;
};
export type Resolution = {
  ask?: "rank" | "roll-off";
  place?: number;
  line?: Array<CardData>;
  gone?: Array<string>;
};
export type PositionEvent = {
  kind: "position";
  table: TableData;
};
export type CardEvent = {
  kind: "card";
  seat: number;
  place: number;
  card: CardData;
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
export type TableCard = {
  rank: string;
  up: boolean;
  defense: number;
  fate?: "falls" | "holds" | "tie";
  chance?: string;
  asked?: boolean;
};
export type SeatData = {
  name: string;
  cards: Array<TableCard>;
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
  question: TextTable | null;
  opponents: Array<number>;
  link: Array<[string, string]>;
  link_with_secrets: Array<[string, string]>;
  summary: Summary;
  setup: TableSetup;
  hidden: boolean;
};
export type Followed = {
  scene: TableScene;
  log: Array<LogLine>;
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
  table: TextTable | null;
};
export type Puzzle = {
  table: TextTable;
  lines: Array<Array<CardData>>;
  gone: Array<string>;
  dice: Array<number>;
  sides: number;
  values: Record<string, number>;
};
export type MarkRequest = {
  op: "mark";
  rules: Record<string, number | string>;
  table: TextTable;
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
export type RulesData = {
  keypad: Keypad;
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
  by_game?: Record<string, Array<string>>;
};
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
  keypad: Keypad;
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
  by_game?: Record<string, Array<string>>;
  for_a_site: boolean;
};
export type PickedRules = {
  keypad: Keypad;
  rules: Record<string, number | string>;
  brief: Record<string, number | string>;
  changes: Array<string>;
  by_game?: Record<string, Array<string>>;
  quick: QuickOdds;
  tables: Array<ShownTable>;
  said: Record<string, string>;
  warning: string;
  toml: string;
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
export type TellRequest = {
  op: "tell";
  game: string;
  rules: Record<string, number | string>;
};
export type Told = {
  files: Record<string, Record<string, unknown>>;
};
export type Seating = {
  seats: Array<string>;
  rules: Record<string, number | string>;
  names?: Array<string>;
  short?: boolean;
};
export type Apart = {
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
  apart?: Apart;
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
export type GraphLine = {
  name: string;
  shares: Array<number>;
};
export type Graph = {
  title: string;
  lines: Array<GraphLine>;
  told?: string;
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
export type SoldierData = {
  rank: string;
  card: number;
  fought: boolean;
};
export type ArmyData = {
  cards: Array<SoldierData>;
  piles: Record<string, number>;
  stack: number;
  victors: number;
  fresh: number;
  out: Array<string>;
  veterans: Array<string>;
};
export type VeteransBoard = {
  phase: "shuffle" | "send" | "fight" | "over";
  seat: number;
  near: number;
  to_send: number;
  to_win: number;
  campaign: number;
  armies: Array<ArmyData>;
  pile?: Array<SoldierData>;
};
export type VeteransPicture = {
  cards: Array<string>;
  wins: Array<boolean>;
  text: string;
  ending: string;
  retired: Array<Array<string>>;
};
export type ReservesRequest = {
  op: "reserves";
  rules: Record<string, number | string>;
  piles: Array<string>;
};
export type Reserve = {
  held: Array<SoldierData>;
  sent: Array<SoldierData>;
  text: string;
  win: string;
};
export type ReservesAdvice = {
  method: string;
  explanation: string;
  headline: string;
  reason: string;
  options: Array<Reserve>;
};
export type WarBoard = {
  phase: "deploy" | "predict" | "attack" | "roll" | "over" | "stalemate";
  forces: Array<string>;
  deployed: number;
  prediction: number;
  rolls: number;
  drinks: number;
  face: number;
  result: string;
  rules: null;
  sides: number;
  odds: string;
};
export type WarPicture = {
  face: number;
  falls: boolean;
  caption: string;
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
export type Operations = {
  "puzzle": { request: PuzzleRequest; reply: Puzzle };
  "mark": { request: MarkRequest; reply: Marked };
  "warm-up": { request: WarmUpRequest; reply: null };
  "advise": { request: AdviseRequest; reply: Advice };
  "follow": { request: FollowRequest; reply: Followed };
  "share-table": { request: ShareTableRequest; reply: string };
  "open-table": { request: OpenTableRequest; reply: Array<PositionEvent | CardEvent | TakeOutEvent | SeenEvent | SeatEvent | LeaveEvent | EndingEvent | SetupEvent | ActionEvent | DieEvent | LayEvent | MarkEvent | GuardEvent | DoneEvent | RankEvent | RollOffEvent> };
  "review-table": { request: ReviewTableRequest; reply: Review };
  "read-table": { request: ReadTableRequest; reply: TableData };
  "resolve": { request: ResolveRequest; reply: Resolution };
  "working": { request: WorkingRequest; reply: Workings };
  "reserves": { request: ReservesRequest; reply: ReservesAdvice };
  "new": { request: NewRequest; reply: Scene };
  "open": { request: OpenRequest; reply: Scene };
  "read-game": { request: ReadGameRequest; reply: Scene };
  "rematch": { request: RematchRequest; reply: Scene };
  "look": { request: LookRequest; reply: Scene };
  "move": { request: MoveRequest; reply: Scene };
  "step": { request: StepRequest; reply: Scene };
  "play-on": { request: PlayOnRequest; reply: Scene };
  "preview": { request: PreviewRequest; reply: Preview };
  "hint": { request: HintRequest; reply: Hint };
  "outlook": { request: OutlookRequest; reply: Outlook | null };
  "review": { request: ReviewRequest; reply: Review };
  "retry": { request: RetryRequest; reply: Scene };
  "verdict": { request: VerdictRequest; reply: string };
  "qr": { request: QrRequest; reply: Array<Array<number>> };
  "check-rules": { request: CheckRulesRequest; reply: RulesData };
  "pick-rules": { request: PickRulesRequest; reply: PickedRules };
  "read-rules": { request: ReadRulesRequest; reply: ReadRules };
  "tell": { request: TellRequest; reply: Told };
};
