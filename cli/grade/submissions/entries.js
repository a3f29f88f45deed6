// Files and folders, whether on the disk or in a zip. Nothing is read until it is asked for.

import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";

/**
 * @typedef {object} File
 * @property {"file"} kind
 * @property {string} name
 * @property {number} size
 * @property {() => Uint8Array} bytes
 * @property {Buffer} [diskPath] unless it is in a zip
 */
/** @typedef {{ kind: "folder", name: string, entries: () => Entry[] }} Folder */
/** @typedef {{ kind: "unreadable", name: string, problem: string }} Unreadable */
/** @typedef {File | Folder | Unreadable} Entry */

/** Why one submission cannot be graded. Its message goes in that submission's row. */
export class SubmissionError extends Error {}

/** What systems and tools leave among a student's files. */
const CLUTTER = /^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/;
/** Each of these marks a Python environment, whatever its folder is called. */
const ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];
const ENVIRONMENT_PARTS = /^(bin|lib(64|rary)?|scripts|include|share|etc|ssl|dlls|conda-meta)$/i;
const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

/** @param {string} path */
export function entryAt(path) {
  return diskEntry(Buffer.from(path), basename(resolve(path)), path);
}

/**
 * A folder's entries in order, without clutter.
 * @param {Folder} folder
 */
export function entriesOf(folder) {
  const entries = folder.entries();
  const isEnvironment = entries.some(({ name }) => ENVIRONMENT_MARKS.includes(name));
  // An environment can be made in the very folder that has the program.
  const isKept = (/** @type {Entry} */ { name }) =>
    !CLUTTER.test(name) && !(isEnvironment && ENVIRONMENT_PARTS.test(name));
  return entries.filter(isKept).sort(byName);
}

/**
 * @param {{ name: string }} one
 * @param {{ name: string }} other
 */
export function byName(one, other) {
  return NATURAL_ORDER.compare(one.name, other.name);
}

/**
 * A link could lead to a classmate's files, or the teacher's.
 * @param {string} name
 * @returns {Unreadable}
 */
export function linkNamed(name) {
  return { kind: "unreadable", name, problem: `${name} is a link, which is not followed.` };
}

/**
 * Turns a failure to read a file or folder into a `SubmissionError`.
 * @template Result
 * @param {string} name
 * @param {() => Result} read
 */
export function reading(name, read) {
  try {
    return read();
  } catch (error) {
    const { errno = 0, code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ENOENT") throw new SubmissionError(`There is no file ${name}.`);
    const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new SubmissionError(`${name} cannot be read: ${cause}.`);
  }
}

/**
 * Does some work, or gives the message of its `SubmissionError` to `otherwise`.
 * @template Result, Other
 * @param {() => Result} work
 * @param {(problem: string) => Other} otherwise
 */
export function orElse(work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof SubmissionError) return otherwise(error.message);
    throw error;
  }
}

/**
 * @param {Buffer} path as bytes, since a name that came out of a zip is often not UTF-8
 * @param {string} name
 * @param {string} nameInErrors
 * @returns {Entry}
 */
function diskEntry(path, name, nameInErrors = name) {
  const stats = orElse(() => reading(nameInErrors, () => lstatSync(path)), String);
  if (typeof stats === "string") return { kind: "unreadable", name, problem: stats };
  if (stats.isSymbolicLink()) return linkNamed(name);
  if (stats.isDirectory()) {
    const entries = () =>
      reading(name, () => readdirSync(path, "buffer")).map((inner) =>
        diskEntry(Buffer.concat([path, Buffer.from(sep), inner]), inner.toString()),
      );
    return { kind: "folder", name, entries };
  }
  if (!stats.isFile()) return { kind: "unreadable", name, problem: `${name} is not a plain file.` };
  const bytes = () => reading(name, () => readFileSync(path));
  return { kind: "file", name, size: stats.size, bytes, diskPath: path };
}
