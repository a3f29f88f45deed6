// Tells a student, who was sent a Predict exercise, from its author.

/** @import { Universe } from "../../../dist/lifetank.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {Player} player
 * @returns {() => boolean} whether the board is an exercise as a link brought it
 */
export function watchForExercises(player) {
  /** @type {WeakMap<Universe, number>} the number of the board that each was opened with */
  const exercises = new WeakMap();
  player.on("learn", () => {
    const { is_predicting, board } = player.status;
    if (is_predicting) exercises.set(player.universe, board.number);
  });
  return () => {
    const { number, is_own } = player.status.board;
    return !is_own && exercises.get(player.universe) === number;
  };
}
