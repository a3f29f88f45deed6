// Reads one student's files, within limits, and unpacks the zips among them.

import { entriesOf, orElse, SubmissionError } from "./entries.js";
import { isArchive, isZip, withUsualEnding } from "./file-names.js";
import { openZip } from "./zip.js";

/** @import { Entry, File, Folder } from "./entries.js" */
/** @typedef {Map<string, Uint8Array>} Files by their relative paths */

const MAX_ENTRIES = 2000;
const MAX_BYTES = 64 << 20;
const MAX_INNER_ZIP_BYTES = 128 << 20;
const MAX_ZIP_DEPTH = 3;
const MAX_PATH_BYTES = 500;
const MAX_NAME_BYTES = 255;
/** A program may need a small package, such as one for prompts. More are mostly tools. */
const MAX_PACKAGE_ENTRIES = 500;

export const PACKAGES = "node_modules";

export class Contents {
  /** @type {Files} */
  files = new Map();
  /** @type {string[]} why something was left out, which may have been the program */
  problems = [];

  #isWanted;
  #entries = 0;
  #bytes = 0;
  #innerZipBytes = 0;

  /**
   * Throws a `SubmissionError` past a limit.
   * @param {Entry[]} entries if there is only a folder or a zip, its contents are at the top
   * @param {(path: string) => boolean} isWanted whether to read a file
   */
  constructor(entries, isWanted = () => true) {
    this.#isWanted = isWanted;
    for (const entry of entries) {
      const isTop = entries.length === 1 && (entry.kind === "folder" || isZip(entry.name));
      this.#add(entry, isTop ? "" : entry.name, 0);
    }
  }

  /**
   * @param {Entry} entry
   * @param {string} path
   * @param {number} zipDepth
   */
  #add(entry, path, zipDepth) {
    if (++this.#entries > MAX_ENTRIES) fail("It has more than 2,000 files and folders.");
    if (Buffer.byteLength(path) > MAX_PATH_BYTES || Buffer.byteLength(entry.name) > MAX_NAME_BYTES)
      fail("It has a path of more than 500 bytes, or a name of more than 255.");

    if (entry.kind === "unreadable") this.problems.push(entry.problem);
    else if (entry.kind === "folder") this.#addFolder(entry, path, zipDepth);
    else if (isZip(entry.name)) this.#addZip(entry, path, zipDepth);
    else this.#addFile(entry, withUsualEnding(path));
  }

  /**
   * @param {Folder} folder
   * @param {string} path
   * @param {number} zipDepth
   */
  #addFolder(folder, path, zipDepth) {
    if (folder.name === PACKAGES && !hasAtMost(MAX_PACKAGE_ENTRIES, folder)) return;
    for (const entry of entriesOf(folder)) {
      this.#add(entry, path ? `${path}/${entry.name}` : entry.name, zipDepth);
    }
  }

  /**
   * @param {File} file
   * @param {string} path
   * @param {number} zipDepth
   */
  #addZip(file, path, zipDepth) {
    if (zipDepth === MAX_ZIP_DEPTH) fail("Its zips are more than 3 deep.");
    if (!file.diskPath) this.#innerZipBytes += file.size;
    if (this.#innerZipBytes > MAX_INNER_ZIP_BYTES) fail("Its zips are larger than 128 MiB.");
    const zip = orElse(
      () => openZip(file),
      (problem) => void this.problems.push(problem),
    );
    if (!zip) return;
    try {
      // The folder keeps the ending .zip, so it cannot be mixed with an unpacked copy beside it.
      this.#addFolder(zip, path, zipDepth + 1);
    } finally {
      zip.close();
    }
  }

  /**
   * @param {File} file
   * @param {string} path
   */
  #addFile(file, path) {
    if (isArchive(path)) this.problems.push(`${file.name} is not a zip file; unpack it first.`);
    if (!this.#isWanted(path)) return;
    this.#bytes += file.size;
    if (this.#bytes > MAX_BYTES) fail("Its files are larger than 64 MiB.");
    let freePath = path;
    for (let copy = 2; this.files.has(freePath); copy++) freePath = `${copy}/${path}`;
    this.files.set(freePath, file.bytes());
  }
}

/**
 * @param {number} count
 * @param {Folder} folder
 */
function hasAtMost(count, folder) {
  /** @type {Entry[]} */
  let found = [folder];
  for (let index = 0; index < found.length && found.length <= count; index++) {
    const entry = found[index];
    if (entry.kind === "folder") found = found.concat(entriesOf(entry));
  }
  return found.length <= count;
}

/** @param {string} problem */
function fail(problem) {
  throw new SubmissionError(problem);
}
