// Parses `--run`, the command that runs a student's file. No shell is used, so a file's name is
// never run as code.

import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { parse } from "shell-quote";

/**
 * @typedef {object} Command
 * @property {string | undefined} program unless the submission is itself the program
 * @property {string | undefined} innerPath what follows `{}/`, as in `{}/life.py`
 * @property {string[]} namedFiles the teacher's files that it names, such as a script
 * @property {(submissionPath: string) => string[]} argumentsFor the words after `program`
 */

const PLACEHOLDER = "{}";
/** A word that may hold `{}`. In others, as in `sh -c "python3 {}"`, a name could run as code. */
const PLAIN_WORD = /^([\w./\\=:-]|\{\})+$/;
const INNER_PATH = /\{\}[/\\]([^:]*)/;
/** A backslash that escapes nothing, as in a Windows path. */
const PLAIN_BACKSLASH = /\\(?![ "'$])/g;
/** Stands in for such a backslash while the command is parsed. No argument can hold it. */
const STAND_IN = "\0";

/**
 * @param {string} template
 * @returns {Command}
 */
export function commandFrom(template) {
  const words = wordsOf(template);
  const fileWords = words.filter((word) => word.includes(PLACEHOLDER));
  if (fileWords.length === 0) throw new Error('--run needs {} for the file, as in "python3 {}"');
  if (!fileWords.every((word) => PLAIN_WORD.test(word))) {
    throw new Error("in --run, {} must be an argument of its own, or part of a path");
  }
  const program = words[0].startsWith(PLACEHOLDER) ? undefined : words.shift();

  // The program runs in another folder. A word may list several paths, as a class path does.
  const lists = words.map((word) => word.split(delimiter));
  const withFullPaths = lists.map((list) =>
    list.map((part) => (isTeachersFile(part) ? resolve(part) : part)).join(delimiter),
  );
  return {
    program,
    innerPath: INNER_PATH.exec(fileWords[0])?.[1].replaceAll("\\", "/"),
    namedFiles: lists.flatMap((list) => list.filter(isTeachersFile).map((path) => resolve(path))),
    argumentsFor: (path) => withFullPaths.map((word) => word.split(PLACEHOLDER).join(path)),
  };
}

/** @param {string} template */
function wordsOf(template) {
  return parse(template.replace(PLAIN_BACKSLASH, STAND_IN), process.env).map((word) => {
    if (typeof word === "string") return word.replaceAll(STAND_IN, "\\");
    throw new Error(
      `--run is one command, with no shell. For more, call a script: --run "sh run.sh {}"`,
    );
  });
}

/**
 * No folder counts, as one such as `.` or `/tmp` holds more than the teacher means to show.
 * @param {string} word
 */
function isTeachersFile(word) {
  const looksLikePath = /[./\\]/.test(word) && !/^\/(dev|proc)\//.test(word);
  return looksLikePath && existsSync(word) && statSync(word).isFile();
}
