import { catalogue } from "../core/engine.js";

/** Reads a file that the user has given. */
export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  // One byte more than the engine takes lets it refuse a huge file unread.
  return new Uint8Array(await file.slice(0, catalogue.max_file_bytes + 1).arrayBuffer());
}
