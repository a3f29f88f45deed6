// Tells a student, who was sent a Predict exercise, from its author.

/** @import { Universe } from "../../../dist/lifetank.js" */
/** @import { Player } from "../../core/player.js" */

/**
 * @param {Player} player
 * @returns {() => boolean} whether the board is an exercise as a link brought it
 */
export function watchForExercises(player) {
  /** @type {WeakMap<Universe, number>} each one's count of edits when it was opened */
  const exercises = new WeakMap();
  player.on("learn", () => {
    const { is_predicting, edits } = player.status;
    if (is_predicting) exercises.set(player.universe, edits);
  });
  return () => exercises.get(player.universe) === player.status.edits;
}
