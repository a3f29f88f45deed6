// Looks through source files without running them.

import { posix } from "node:path";

/** @import { Files } from "./contents.js" */

const SEARCHED_BYTES = 256 << 10;
const MAX_STAND_IN_BYTES = 4096;
const C_COMMENT = /\/\*[\s\S]*?(\*\/|$)|\/\/.*/g;
const IMPORT_LINE = /^[ \t]*(?:from [\w.]+ )?import\b.*|\brequire\(.*|^\} from .*/gm;
/** The name of what is imported, in Python's two forms and in those of JavaScript. */
const IMPORT =
  /^ ?from (?<parent>[\w.]+) import (?<members>\([^()]*\)|[^#;\n]*)|^ ?import (?<modules>[^#;"'{\n]+)(?:[#;]|$)|\b(?:from|import|require) ?\(?["'](?<file>[^"'\n]*)/gm;
/** A board is no method's object, and none of what a window gives to a handler or a timer. */
const NO_BOARD = String.raw`(?! *(?:\)|_?(?:self|e|evt?|event|frame|dt|time|timestamp)\b))`;
/** Files that often do nothing but import the rest of their own program. */
const ENTRY_POINT = /(^|\/)(__init__|__main__|main|index)\.\w+$/;
const WORD = /[\p{L}\p{N}_-]+/gu;
/** The languages whose programs begin in a function `main`. */
const HAS_MAIN = /\.(java|c|cc|cpp|cs|go|rs|kt)$/i;

/**
 * For each language, patterns for a function's definition: one that is sure to be a function of a
 * board, and one that may be, such as a method.
 * @type {[RegExp, (name: string) => [string, string]][]}
 */
const DEFINITIONS = [
  [
    /\.py$/,
    (name) => [String.raw`^def +${name} *\(${NO_BOARD}`, String.raw`def ${name}\b|^${name} *=`],
  ],
  [
    /\.java$/,
    (name) => [
      String.raw`\bstatic\s(?:(?!static\s)[^;=(){}])*\b${name}\s*\((?! *\))`,
      String.raw`[\w\]>] ${name} ?\([^;(){}]*\)[^;(){}]*\{`,
    ],
  ],
  [
    /\.[cm]?js$/,
    (name) => [
      String.raw`^(?:export |default |async ){0,3}(?:function ${name} ?\(|(?:(?:const|let|var) |(?:module\.)?exports\.)${name} ?= ?(?:function ?\(|function |\(|(?=\w+ ?=>)))${NO_BOARD}`,
      String.raw`(?:function |exports\.)${name}\b|\b${name} ?(?:\([^()]*\) ?\{|:)`,
    ],
  ],
];

/**
 * Whether `--function` knows a file's language.
 * @param {string} path
 */
export function canHaveFunction(path) {
  return DEFINITIONS.some(([ending]) => ending.test(path));
}

/**
 * The files that surely define a function, or else those that may.
 * @param {string} name
 * @param {Files} files
 */
export function filesDefining(name, files) {
  const escaped = name.replace(/\W/g, (mark) => (mark < "\x7f" ? `\\${mark}` : mark));
  const [sure, possible] = [0, 1].map((tier) =>
    DEFINITIONS.flatMap(([ending, patternsFor]) => {
      const pattern = new RegExp(patternsFor(escaped)[tier], "m");
      return [...files].filter(
        ([path, bytes]) => ending.test(path) && pattern.test(codeOf(path, bytes)),
      );
    }),
  );
  return (sure.length > 0 ? sure : possible).map(([path]) => path);
}

/**
 * The files at which a program could begin: those with a `main`, or in a language without one,
 * those that no file beside or above them imports.
 * @param {Files} files
 */
export function startingFiles(files) {
  /** @type {Map<string, Set<string>>} what each folder's files import */
  const imported = new Map();
  for (const [path, bytes] of files) {
    if (hasOnlyImports(path, bytes)) continue;
    const words = imported.get(posix.dirname(path)) ?? new Set();
    for (const name of importsOf(codeOf(path, bytes))) words.add(name);
    imported.set(posix.dirname(path), words);
  }
  const isImported = (/** @type {string} */ path) => {
    const { dir, name } = posix.parse(path);
    const names = [name, `${posix.basename(dir)}/${name}`];
    let folder = path;
    do {
      folder = posix.dirname(folder);
      if (names.some((it) => imported.get(folder)?.has(it))) return true;
    } while (folder !== ".");
    return name === "__init__";
  };
  return [...files]
    .filter(([path, bytes]) =>
      HAS_MAIN.test(path) ? /\bmain ?\(/i.test(codeOf(path, bytes)) : !isImported(path),
    )
    .map(([path]) => path);
}

/**
 * The names of the files that some code may import. `from game import rules` gives `game` and
 * `game/rules`, as `rules` is a file only if `game` is a folder.
 * @param {string} code
 */
function importsOf(code) {
  const words = (text = "") => text.match(WORD) ?? [];
  return [...code.matchAll(IMPORT)].flatMap(({ groups = {} }) => {
    const names = words(groups.parent ?? groups.modules ?? groups.file);
    return [...names, ...words(groups.members).map((it) => posix.join(names.at(-1) ?? "", it))];
  });
}

/** @param {Uint8Array | undefined} bytes */
export function wordsIn(bytes) {
  return new Set(new TextDecoder().decode(bytes?.subarray(0, SEARCHED_BYTES)).match(WORD));
}

/**
 * A file with nothing but imports is no part of a program, but stands in for one.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function hasOnlyImports(path, bytes) {
  if (bytes.length > MAX_STAND_IN_BYTES || ENTRY_POINT.test(path)) return false;
  const lines = codeOf(path, bytes).match(/^(?![ \t]*#).*\S/gm) ?? [];
  return lines.length > 0 && lines.every((line) => line.search(IMPORT_LINE) >= 0);
}

/**
 * The start of a file, with single spaces between its words, and no comments in the style of C.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function codeOf(path, bytes) {
  const text = new TextDecoder().decode(bytes.subarray(0, SEARCHED_BYTES));
  return (path.endsWith(".py") ? text : text.replace(C_COMMENT, "")).replace(/[ \t]{2,}|\t/g, " ");
}
