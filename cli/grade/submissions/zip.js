// Opens a zip file as a folder.

import { closeSync, openSync, readSync } from "node:fs";
import { ZipFile } from "../../engine.js";
import { linkNamed, reading, SubmissionError } from "./entries.js";

/** @import { Entry, File, Folder } from "./entries.js" */
/** @typedef {{ path: string, size: number, is_link: boolean, index: number }} ZipEntry */

/** About 100,000 files. The list is held in memory, so only this much of it is read. */
const MAX_LIST_BYTES = 16 << 20;
const BLOCK_BYTES = 64 << 10;

/**
 * @param {File} file
 * @returns {Folder & { close: () => void }}
 */
export function openZip(file) {
  const { name, diskPath } = file;
  const { size, bytesAt } = diskPath ? onDisk(diskPath, file.size) : inMemory(file.bytes());
  let allowance = MAX_LIST_BYTES;
  /** @type {typeof bytesAt} */
  const limitedBytesAt = (position, length) => {
    allowance -= length;
    if (allowance < 0) throw new RangeError();
    return bytesAt(position, length);
  };
  try {
    const zip = reading(name, () => new ZipFile(size, limitedBytesAt));
    allowance = Infinity;
    const entries = reading(name, () => zip.entries()).map((entry, index) => ({ ...entry, index }));
    const unpack = (/** @type {number} */ index) => reading(name, () => zip.unpack(index));
    return { ...folderOf(name, entries, unpack), close: () => zip.free() };
  } catch (error) {
    if (allowance >= 0) throw error;
    throw new SubmissionError(`${name} holds too many files: their list is larger than 16 MiB.`);
  }
}

/**
 * @param {string} name
 * @param {ZipEntry[]} contents all that is below the folder
 * @param {(index: number) => Uint8Array} unpack
 * @param {number} start where in their paths the folder's own path ends
 * @returns {Folder}
 */
function folderOf(name, contents, unpack, start = 0) {
  const entries = () => {
    /** @type {Map<string, ZipEntry[]>} */
    const folders = new Map();
    /** @type {Entry[]} */
    const files = [];
    for (const entry of contents) {
      const { size, is_link, index } = entry;
      const path = entry.path.slice(start);
      const slash = path.indexOf("/");
      if (slash >= 0) {
        const inner = folders.get(path.slice(0, slash)) ?? [];
        inner.push(entry);
        folders.set(path.slice(0, slash), inner);
      } else if (path) {
        const bytes = () => unpack(index);
        files.push(is_link ? linkNamed(path) : { kind: "file", name: path, size, bytes });
      }
    }
    return [
      // Some programs write a folder as an empty file of its name too.
      ...files.filter((file) => !folders.has(file.name)),
      ...[...folders].map(([name, inner]) =>
        folderOf(name, inner, unpack, start + name.length + 1),
      ),
    ];
  };
  return { kind: "folder", name, entries };
}

/** @param {Uint8Array} bytes */
function inMemory(bytes) {
  /** @type {(position: number, length: number) => Uint8Array} */
  const bytesAt = (position, length) => bytes.subarray(position, position + length);
  return { size: bytes.length, bytesAt };
}

/**
 * Holds one block of the file at a time, and never keeps it open.
 * @param {Buffer} path
 * @param {number} size
 */
function onDisk(path, size) {
  const block = new Uint8Array(BLOCK_BYTES);
  let [start, end] = [0, 0];
  /** @type {(position: number, length: number) => Uint8Array} */
  const bytesAt = (position, length) => {
    if (position < start || position >= end) {
      const descriptor = openSync(path, "r");
      try {
        [start, end] = [position, position + readSync(descriptor, block, { position })];
      } finally {
        closeSync(descriptor);
      }
    }
    return block.subarray(position - start, Math.min(position + length, end) - start);
  };
  return { size, bytesAt };
}
