// Parses `--run`, the command that runs a student's file. No shell is used, so a file's name is
// never run as code.

import { resolve } from "node:path";
import { parse } from "shell-quote";

const PLACEHOLDER = "{}";
/** A word that may hold `{}`. In others, as in `sh -c "python3 {}"`, a name could run as code. */
const PLAIN_WORD = /^([\w./=:-]|\{\})+$/;

/**
 * @param {string} template
 * @returns {(file: string) => string[]} the program and its arguments
 */
export function commandFrom(template) {
  const words = parse(template, process.env).map((word) => {
    if (typeof word === "string") return word;
    throw new Error(
      `--run is one command, with no shell. For more, call a script: --run "sh run.sh {}"`,
    );
  });
  const fileWords = words.filter((word) => word.includes(PLACEHOLDER));
  if (fileWords.length === 0) throw new Error('--run needs {} for the file, as in "python3 {}"');
  if (!fileWords.every((word) => PLAIN_WORD.test(word))) {
    throw new Error("in --run, {} must be an argument of its own, or part of a path");
  }
  // An absolute path cannot be mistaken for an option.
  return (file) => words.map((word) => word.split(PLACEHOLDER).join(resolve(file)));
}
