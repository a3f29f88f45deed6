// What a file is, going by its name.

import { posix } from "node:path";

const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i;
/** Text, pictures, data, and what goes with a program but cannot be started. */
const DOCUMENT =
  /(\.(txt|md|rtf|pdf|docx?|odt|pages|pptx?|xlsx?|html?|css|png|jpe?g|gif|svg|mp4|mov|csv|json|xml|ya?ml|toml|ini|cfg|lock|log|properties|iml|gradle|bluej|ctxt|rle|cells|in|h|hpp|o|pyc|class)|(^|\/)(readme|licen[sc]e|makefile))$/i;

/** The code that was taken out of a notebook or a page. */
const EMBEDDED_CODE = /\.(ipynb\.py|html?\.js)$/i;

/** Each of these suggests a test, an old copy, a tool's settings, or a file that was made from another. */
const SIDE_MARKS = [
  /(^|\/)(tests?|old|backups?|bin|out|build|target|dist)\//i,
  /(^|\/)(tests?[._]|old[ _-]|copy of )[^/]*$/i,
  /[ ._-](tests?|spec|old|backup|bak|orig|copy)[ \d()]*(\/|\.\w+$)/i,
  /[a-z](Tests?|Old|Backup|Copy)\d*\.\w+$/,
  /\.config\.[cm]?js$|(^|\/)conftest\.py$/,
  EMBEDDED_CODE,
];

/** @param {string} path */
export const isZip = (path) => /\.zip$/i.test(path);
/** @param {string} path */
export const isArchive = (path) => ARCHIVE.test(path);
/** @param {string} path */
export const isDocument = (path) => DOCUMENT.test(path);
/** @param {string} path */
export const isEmbeddedCode = (path) => EMBEDDED_CODE.test(path);
/** @param {string} path */
export const stemOf = (path) => posix.parse(path).name;

/**
 * Counts the signs that a file is not the program itself.
 * @param {string} path
 */
export function sideMarksOf(path) {
  return SIDE_MARKS.filter((mark) => mark.test(path)).length;
}

/**
 * Interpreters know a source file by its ending in small letters alone.
 * @param {string} name
 */
export function withUsualEnding(name) {
  return name.replace(/\.(py|java|[cm]?js)$/i, (ending) => ending.toLowerCase());
}
