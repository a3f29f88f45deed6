// What an entry of My boards is called.

import { catalogue } from "../core/engine.js";
import type { BoardSummary } from "../shim/protocol.js";
import { asSentence } from "./common/index.js";

export function worldTitleOf({ world }: BoardSummary): string {
  return catalogue.worlds.find(({ name }) => name === world)?.title ?? asSentence(world);
}

export function nameOf(board: BoardSummary): string {
  return board.name || worldTitleOf(board);
}
