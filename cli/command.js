// The command that runs a student's file. No shell sees it, so a file's name is only ever a name.

import { resolve } from "node:path";
import { parse } from "shell-quote";

const PLACE = "{}";
/** In any other word the name might be read as code, as in `sh -c "python3 {}"`. */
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
  const places = words.filter((word) => word.includes(PLACE));
  if (places.length === 0) throw new Error('--run needs {} for the file, as in "python3 {}"');
  if (!places.every((word) => PLAIN_WORD.test(word))) {
    throw new Error("in --run, {} must be an argument of its own, or part of a path");
  }
  // A full path cannot pass for an option.
  return (file) => words.map((word) => word.split(PLACE).join(resolve(file)));
}
