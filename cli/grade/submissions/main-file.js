// Finds what is to be graded among a student's files.

import { posix } from "node:path";
import { PACKAGES } from "./contents.js";
import { asSourceFiles, mayEmbedCode } from "./embedded-code.js";
import { SubmissionError } from "./entries.js";
import { isArchive, isDocument, sideMarksOf } from "./file-names.js";
import { canHaveFunction, filesDefining, startingFiles } from "./sources.js";

/** @import { Contents, Files } from "./contents.js" */
/**
 * What `grade` looks for.
 * @typedef {object} Target
 * @property {(path: string) => boolean} isProgram whether a file could be part of it
 * @property {(programs: Files) => Files} [sourcesOf] if those are not the files themselves
 * @property {(programs: Files) => string[]} candidatesIn the files that could each be it
 * @property {(candidate: string) => string} [mainOf] if that is not the candidate itself
 * @property {string} lacking what a submission without it is said to lack
 * @property {string} several what a submission with several is told
 */

const NAMES_SHOWN = 5;

/** @type {Target} */
const ANY_PROGRAM = {
  isProgram: (path) => !isDocument(path) && !isArchive(path),
  candidatesIn: startingFiles,
  lacking: "program",
  several: "It has several programs",
};

/** @type {Target} */
export const ANY_FILE = {
  ...ANY_PROGRAM,
  isProgram: () => true,
  candidatesIn: (files) => [...files.keys()],
};

/**
 * For `--function`.
 * @param {string} name
 * @returns {Target}
 */
export function functionTarget(name) {
  return {
    isProgram: (path) => canHaveFunction(path) || mayEmbedCode(path),
    sourcesOf: asSourceFiles,
    candidatesIn: (programs) => filesDefining(name, programs),
    lacking: "Python, Java or JavaScript file",
    several: `Several files define ${name}`,
  };
}

/**
 * For `--run`.
 * @param {string | undefined} innerPath what follows `{}/` in the command, if anything does
 * @returns {Target}
 */
export function programTarget(innerPath) {
  if (innerPath === undefined) return ANY_PROGRAM;
  const wanted = posix.join("/", innerPath, "/");
  if (wanted === "/") return { ...ANY_PROGRAM, mainOf: () => "." };
  const startOf = (/** @type {string} */ path) => `/${path}/`.indexOf(wanted);
  return {
    ...ANY_FILE,
    isProgram: (path) => startOf(path) >= 0,
    mainOf: (path) => posix.join(".", path.slice(0, startOf(path)), "."),
    lacking: innerPath,
    several: `Several folders have ${innerPath}`,
  };
}

/**
 * Throws a `SubmissionError` if there is no target, or no clear choice.
 * @param {Contents} contents
 * @param {Target} target
 */
export function workIn(contents, target) {
  const programs = programsIn(contents.files, target);
  const main = mainFileOf(contents, programs, target);
  return { files: new Map([...contents.files, ...programs]), main };
}

/**
 * @param {Contents} contents
 * @param {Files} programs
 * @param {Target} target
 */
function mainFileOf({ files, problems }, programs, target) {
  const { mainOf = (path) => path } = target;
  const candidates = withoutSideFiles(target.candidatesIn(programs));
  if (candidates.length === 0) {
    if (problems.length > 0) throw new SubmissionError(problems[0]);
    if (files.size === 0) throw new SubmissionError("It is empty.");
    // Running any of them tells the student more than a search of their text can.
    if (programs.size > 0) return mainOf(withoutSideFiles([...programs.keys()])[0]);
    throw new SubmissionError(`It has no ${target.lacking}, only ${listOf([...files.keys()])}.`);
  }

  const [first, ...others] = candidates.sort((one, other) => one.length - other.length);
  const isSame = (/** @type {string} */ path) =>
    mainOf(path) === mainOf(first) ||
    (posix.basename(path) === posix.basename(first) &&
      Buffer.compare(programs.get(path) ?? Buffer.of(), programs.get(first) ?? Buffer.of()) === 0);
  if (mainOf(first) === "." || others.every(isSame)) return mainOf(first);
  throw new SubmissionError(`${target.several}: ${listOf([...new Set(candidates.map(mainOf))])}.`);
}

/**
 * @param {Files} files
 * @param {Target} target
 * @returns {Files}
 */
export function programsIn(files, { isProgram, sourcesOf = (programs) => programs }) {
  const isOwn = (/** @type {string} */ path) => !path.split("/").includes(PACKAGES);
  return sourcesOf(new Map([...files].filter(([path]) => isProgram(path) && isOwn(path))));
}

/**
 * Leaves out tests, old copies and a build's output, unless there is nothing else.
 * @param {string[]} paths
 */
export function withoutSideFiles(paths) {
  const fewest = Math.min(...paths.map(sideMarksOf));
  return paths.filter((path) => sideMarksOf(path) === fewest);
}

/** @param {string[]} names */
function listOf(names) {
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN ? `${shown} and ${names.length - NAMES_SHOWN} more` : shown;
}
