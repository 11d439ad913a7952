// Making a move by tapping the cards that it names.

/** @import { MoveButton } from "../messages.js" */
/**
 * @typedef {object} Tapped
 * @property {string} name
 * @property {string} spot Its field and its name, as a move gives them.
 * @property {string} place Tells it from another copy beside it.
 */

/** So few are quicker to read than to tap for. */
const MOST_LISTED = 3;

/** Those of its cards that are still to be tapped; null if the move does not use all of these. @param {MoveButton} move @param {Tapped[]} tapped */
function stillToTap({ cards }, tapped) {
  const left = [...cards];
  for (const { spot } of tapped) {
    const at = left.findIndex((spots) => spots.includes(spot));
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}

export class CardChoice {
  /** @type {Tapped[]} */
  tapped = [];
  /** The last of them is shown large. */
  isReading = false;

  /** @param {MoveButton[]} moves */
  fitting = (moves) => (this.tapped.length ? moves.filter((move) => stillToTap(move, this.tapped)) : []);

  /** Those that get a button. The others need a further card. @param {MoveButton[]} moves */
  listed(moves) {
    const fitting = this.fitting(moves);
    return fitting.filter((move) => fitting.length <= MOST_LISTED || !stillToTap(move, this.tapped)?.length);
  }

  /** @param {string} place */
  has = (place) => this.tapped.some((card) => card.place === place);

  /** Whether it would add to the choice so far. @param {MoveButton[]} moves @param {Tapped} card */
  goesOn = (moves, card) => !this.has(card.place) && moves.some((move) => stillToTap(move, [...this.tapped, card]));

  /** @param {MoveButton[]} moves @param {Tapped} card */
  tap(moves, card) {
    const isTheLast = this.tapped.at(-1)?.place === card.place;
    if (isTheLast && this.isReading && this.listed(moves).length < this.fitting(moves).length) this.isReading = false;
    else if (isTheLast) this.takeBack();
    else {
      // It goes with as many of the earlier cards as it can, so that a target may be changed.
      while (this.tapped.length && !this.goesOn(moves, card)) this.takeBack();
      [this.tapped, this.isReading] = [[...this.tapped, card], true];
    }
  }

  takeBack() {
    [this.tapped, this.isReading] = [this.tapped.slice(0, -1), false];
  }
}
