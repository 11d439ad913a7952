// Generated from the Python messages by `python -m scripts.message_types`. Do not edit.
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
export type OwnMove = ["Deployed"] | ["Predicted", number] | ["Attacked"] | ["Rolled", number];
declare module "#shared/messages.js" {
interface Operations {
}
}
