// What is drawn over the cells.

/** @import { Frame, Look } from "../../dist/lifetank.js" */
/** @import { Context } from "./painter.js" */

/**
 * @param {Context} context
 * @param {Frame} frame
 * @param {Look} look
 */
export function paintMarks(context, { board, cursor }, look) {
  context.lineWidth = 1;
  context.strokeStyle = "#8895a566";
  context.strokeRect(board.x - 0.5, board.y - 0.5, board.width + 1, board.height + 1);
  if (cursor) {
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeStyle = look.ink;
    context.strokeRect(cursor.x - 1, cursor.y - 1, cursor.width + 2, cursor.height + 2);
  }
}
