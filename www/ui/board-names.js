// What an entry of My boards is called.

import { catalogue } from "../core/engine.js";
import { asSentence } from "./common/text.js";

/** @import { BoardRecord } from "../saved/database.js" */

/** @param {BoardRecord} board */
export function worldTitleOf({ world }) {
  return catalogue.worlds.find(({ name }) => name === world)?.title ?? asSentence(world);
}

/** @param {BoardRecord} board */
export function nameOf(board) {
  return board.name || worldTitleOf(board);
}
