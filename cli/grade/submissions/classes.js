// Decides whether a folder or zip is a class, and splits a class into its students.

import { posix } from "node:path";
import { Contents, PACKAGES } from "./contents.js";
import { byName, entriesOf, orElse, SubmissionError } from "./entries.js";
import { isArchive, isDocument, isEmbeddedCode, sideMarksOf, stemOf } from "./file-names.js";
import { programsIn, withoutSideFiles } from "./main-file.js";
import { isRoster, studentsByEntry } from "./platforms.js";
import { hasOnlyImports, wordsIn } from "./sources.js";

/** @import { Entry, Folder } from "./entries.js" */
/** @import { Target } from "./main-file.js" */
/** @import { Student } from "./platforms.js" */

const MAX_STUDENTS = 2000;
const MAX_WRAPPERS = 10;

/**
 * The entries that could be students: those inside any folder that has only documents beside it.
 * @param {Folder} folder
 */
export function topEntriesOf(folder) {
  let entries = entriesOf(folder);
  for (let depth = 0; depth < MAX_WRAPPERS && !studentsByEntry(entries); depth++) {
    const [only, ...others] = entries.filter((entry) => !isDocumentFile(entry));
    if (only?.kind !== "folder" || others.length > 0) break;
    entries = entriesOf(only);
  }
  return entries.filter(({ name }) => name !== PACKAGES);
}

/**
 * Each entry is a student's, unless it is the class's list, a note on another entry, or a section's
 * folder.
 * @param {Entry[]} entries
 * @returns {Student[]}
 */
export function studentsAmong(entries) {
  const byEntry = studentsByEntry(entries);
  const stems = new Set(
    entries.filter(({ name }) => !isDocument(name)).map(({ name }) => stemOf(name)),
  );
  const isNote = (/** @type {Entry} */ entry) =>
    isDocumentFile(entry) && (stems.has(stemOf(entry.name)) || /^readme\b/i.test(entry.name));
  const students = new Set(
    entries
      .filter((entry) => byEntry?.has(entry) || !(isRoster(entry) || isNote(entry)))
      .flatMap((entry) => byEntry?.get(entry) ?? studentsIn(entry)),
  );
  if (students.size > MAX_STUDENTS) throw new SubmissionError("It has more than 2,000 students.");
  return [...students].sort(byName);
}

/**
 * The one student whose entry this is, or those of a section.
 * @param {Entry} entry
 * @returns {Student[]}
 */
function studentsIn(entry) {
  const alone = [{ name: entry.name, entries: [entry] }];
  return orElse(
    () => {
      const inner = entry.kind === "folder" ? topEntriesOf(entry) : [];
      if (!isClassByNames(inner)) return alone;
      return studentsAmong(inner).map((it) => ({ ...it, name: `${entry.name}/${it.name}` }));
    },
    () => alone,
  );
}

/**
 * Whether a platform named the entries, or they are several zips with only documents beside them.
 * @param {Entry[]} entries
 */
export function isClassByNames(entries) {
  if (studentsByEntry(entries)) return true;
  const work = entries.filter(({ name }) => !isDocument(name));
  return work.length > 1 && work.every(({ name }) => isArchive(name));
}

/**
 * Looks at the programs of entries that no platform named.
 * @param {Entry[]} entries
 * @param {Target} target
 * @returns {"class" | "student" | "unclear"}
 */
export function survey(entries, target) {
  if (entries.length < 2) return "student";
  const contents = orElse(
    () => new Contents(entries, target.isProgram),
    () => undefined,
  );
  if (!contents) return surveyOneByOne(entries, target);

  const programs = programsIn(contents.files, target);
  const found = target.candidatesIn(programs);
  const candidates = withoutSideFiles(found);
  const names = new Set(candidates.map((path) => posix.basename(path)));
  const ownPaths = [...programs.keys()].filter((path) => sideMarksOf(path) === 0);
  const handedIn = [
    ...candidates,
    ...found.filter(isEmbeddedCode),
    ...ownPaths.filter((path) => names.has(posix.basename(path))),
    ...[...programs].filter((file) => hasOnlyImports(...file)).map(([path]) => path),
    ...entries.map(({ name }) => name).filter((name) => isArchive(name) && !sideMarksOf(name)),
  ];
  if (topsOf(handedIn).size > 1) return "class";

  // A file that the target names is part of it. Any other could be a classmate's.
  const words = wordsIn(programs.get(candidates[0]));
  const unexplained = ownPaths.filter((path) => !words.has(stemOf(path)));
  return topsOf([...candidates, ...unexplained]).size > 1 ? "unclear" : "student";
}

/**
 * For entries that cannot be read as one student's. They are a class if two of them each have a
 * program, or may have.
 * @param {Entry[]} entries
 * @param {Target} target
 */
function surveyOneByOne(entries, target) {
  const hasTarget = (/** @type {Entry} */ entry) =>
    isArchive(entry.name) ||
    orElse(
      () =>
        target.candidatesIn(programsIn(new Contents([entry], target.isProgram).files, target))
          .length > 0,
      () => true,
    );
  const first = entries.findIndex(hasTarget);
  return entries.slice(first + 1).some(hasTarget) ? "class" : "student";
}

/** @param {Entry} entry */
function isDocumentFile({ kind, name }) {
  return kind === "file" && isDocument(name);
}

/** @param {string[]} paths */
function topsOf(paths) {
  return new Set(paths.map((path) => path.split("/")[0]));
}
