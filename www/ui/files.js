// Reading a file that the user has given.

import { catalogue } from "../core/engine.js";

/** @param {Blob} file */
export async function bytesOf(file) {
  // One byte more than the engine takes lets it refuse a huge file unread.
  return new Uint8Array(await file.slice(0, catalogue.most_file_bytes + 1).arrayBuffer());
}
