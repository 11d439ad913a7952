// Generated from the Python messages by `python -m scripts.message_types`. Do not edit.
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
export type OwnMove = ["Shuffled", Array<Array<number>>] | ["Sent", Array<[number, boolean]>] | ["Fought"];
declare module "#shared/messages.js" {
interface Operations {
  "reserves": { request: ReservesRequest; reply: ReservesAdvice };
}
}
