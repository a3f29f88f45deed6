// Turns the paths that `grade` is given into one submission for each student.

import { dirname, join } from "node:path";
import { printable } from "../../terminal.js";
import { isClassByNames, studentsAmong, survey, topEntriesOf } from "./classes.js";
import { Contents } from "./contents.js";
import { entryAt, orElse } from "./entries.js";
import { isZip } from "./file-names.js";
import { ANY_FILE, functionTarget, programTarget, workIn } from "./main-file.js";
import { isRoster, studentsByEntry } from "./platforms.js";
import { openZip } from "./zip.js";

/** @import { Files } from "./contents.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Target } from "./main-file.js" */
/**
 * @typedef {object} Work
 * @property {Files} files
 * @property {string} main the relative path that `{}` stands for, or of the function's file
 */
/**
 * @typedef {object} Submission
 * @property {string} name its row's name
 * @property {() => Work | { failure: string }} read so that a class is never in memory at once
 */
/**
 * @typedef {object} Search
 * @property {string} [functionName] without one, a whole program is looked for
 * @property {string} [innerPath] what follows `{}/` in the command that runs a program
 * @property {boolean} [isOneStudent]
 */

/**
 * @param {string[]} paths
 * @param {Search} search
 * @returns {Submission[]}
 */
export function submissionsIn(paths, { functionName, innerPath, isOneStudent }) {
  const target = functionName ? functionTarget(functionName) : programTarget(innerPath);
  const entries = paths.map(entryAt);
  // A download that was unpacked, and named as `download/*`, has several paths for a student.
  const byEntry = functionName && paths.length > 1 ? studentsByEntry(entries) : undefined;
  const listed = new Set();

  return entries.flatMap((entry, index) => {
    const path = paths[index];
    const student = byEntry?.get(entry);
    if (byEntry && isRoster(entry)) return [];
    if (student) {
      if (listed.has(student)) return [];
      listed.add(student);
      return submission(join(dirname(path), student.name), student.entries, target);
    }
    const isPlainFile = entry.kind === "file" && !isZip(entry.name);
    // The teacher's command may take a file of any kind.
    const isAsNamed = isPlainFile && !functionName && innerPath === undefined;
    const alone = submission(path, [entry], isAsNamed ? ANY_FILE : target);
    if (isOneStudent) return alone;
    return orElse(
      () => classIn(path, entry, target, paths.length === 1) ?? alone,
      (failure) => ({ name: path, read: () => ({ failure }) }),
    );
  });
}

/**
 * The submissions of a folder or zip, if it is a class.
 * @param {string} path
 * @param {Entry} entry
 * @param {Target} target
 * @param {boolean} isOnlyPath
 */
function classIn(path, entry, target, isOnlyPath) {
  const zip = entry.kind === "file" && isZip(entry.name) ? openZip(entry) : undefined;
  const folder = zip ?? entry;
  if (folder.kind !== "folder") return undefined;
  const entries = topEntriesOf(folder);

  let isClass = isClassByNames(entries);
  if (!isClass) {
    const verdict = survey(entries, target);
    isClass = isOnlyPath && verdict === "class";
    if (!isClass && verdict === (isOnlyPath ? "unclear" : "class")) warnOfDoubt(path, Boolean(zip));
  }
  if (isClass) {
    return studentsAmong(entries).map(({ name, entries }) =>
      submission(`${path.replace(/[\\/]+$/, "")}/${name}`, entries, target),
    );
  }
  zip?.close();
}

/**
 * @param {string} path
 * @param {boolean} isZipped
 */
function warnOfDoubt(path, isZipped) {
  const remedy = `${isZipped ? "unpack it and " : ""}name each student's file or folder`;
  console.error(
    `warning: ${printable(path)} is graded as one student's work. If it is a class, ${remedy}.`,
  );
}

/**
 * @param {string} name
 * @param {Entry[]} entries
 * @param {Target} target
 * @returns {Submission}
 */
function submission(name, entries, target) {
  const work = () => workIn(new Contents(entries), target);
  return { name, read: () => orElse(work, (failure) => ({ failure })) };
}
