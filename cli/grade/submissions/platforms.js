// Tells whose each file is in a course platform's download, and what its student called it.

import { entriesOf, orElse } from "./entries.js";
import { isDocument } from "./file-names.js";

/** @import { Entry } from "./entries.js" */
/**
 * @typedef {object} Upload what the name of a download's entry says
 * @property {string} student the same for all of a student's files, and for nobody else's
 * @property {string} [file] the student's own name for it; none for a folder or a receipt
 * @property {number} [time] of the attempt, if a download can hold several
 */
/**
 * @typedef {object} Platform
 * @property {RegExp} pattern of an entry's name
 * @property {(parts: Record<string, string>) => Upload} uploadOf given the pattern's groups
 * @property {number} [fewestStudents] if the pattern could also fit by chance
 */
/** @typedef {{ name: string, entries: Entry[] }} Student */

const LONGEST_NAME = 500;
const MAX_ROSTER_BYTES = 64 << 20;
const GRADESCOPE_ROSTER = "submission_metadata.yml";

/** @type {Record<string, Platform>} */
const PLATFORMS = {
  // Ada Lovelace_123_assignsubmission_file/, or flat: Ada Lovelace_123_assignsubmission_file_life.py
  moodle: {
    pattern: /^(?<student>.+?)_assignsubmission_[a-z]+(_(?<file>.+)?)?$/,
    uploadOf: ({ student, file }) => ({ student: student.replace(/_(\d+)$/, " ($1)"), file }),
  },
  // Life_alovelace_attempt_2026-03-01-14-05-59_life.py, and a receipt that ends in 59.txt
  blackboard: {
    pattern: /^(?<student>.+?)_attempt_(?<time>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$/,
    uploadOf: ({ student, time, file }) => ({ student, file, time: +time.replaceAll("-", "") }),
  },
  // 123-456 - Ada Lovelace - Mar 1, 2026 205 PM - life.py, or a folder without the last part
  brightspace: {
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<day>[^-]*\d{4}|\d{4}-\d\d-\d\d),? (?<hour>\d\d?)(?<minute>\d\d( [AP]M)?)( - (?<file>.+))?$/i,
    uploadOf: ({ id, name, day, hour, minute, file }) => ({
      student: `${name} (${id})`,
      file,
      time: Date.parse(`${day} ${hour}:${minute}`) || 0,
    }),
  },
  gradescope: {
    pattern: /^(?<student>submission_\d+)$/,
    uploadOf: ({ student }) => ({ student }),
    fewestStudents: 2,
  },
  // lovelaceada_LATE_123_456_life-1.py, where the -1 marks a name that she had used before
  canvas: {
    pattern:
      /^(?<name>(LATE_)?anon|.*?)(_LATE)?_(?<id>(?<=anon_)[a-z\d]{5}|\d+)_(\d+_(?<file>.+)|(?<page>(text|link)\.html))$/i,
    uploadOf: ({ name, id, file, page }) => ({
      student: `${name} (${id})`,
      file: file?.replace(/-\d+(?=\.\w+$)/, "") ?? page,
    }),
    fewestStudents: 2,
  },
};

/**
 * Groups entries by student, if a platform named at least half of them.
 * @param {Entry[]} entries
 * @returns {Map<Entry, Student> | undefined} the student of each entry that has one
 */
export function studentsByEntry(entries) {
  const [uploads] = Object.values(PLATFORMS)
    .map((platform) => uploadsAmong(entries, platform))
    .sort((one, other) => other.length - one.length);
  if (uploads.length === 0 || 2 * uploads.length < entries.length) return undefined;

  /** @type {Map<string, (Upload & { entry: Entry })[]>} */
  const byStudent = new Map();
  for (const upload of uploads) {
    const own = byStudent.get(upload.student) ?? [];
    own.push(upload);
    byStudent.set(upload.student, own);
  }
  const roster = gradescopeRoster(entries);
  return new Map(
    [...byStudent].flatMap(([id, own]) => {
      const name = roster.get(id) ?? nameOnReceipt(own) ?? id;
      const student = { name, entries: lastAttemptOf(own) };
      return own.map(({ entry }) => [entry, student]);
    }),
  );
}

/**
 * Whether an entry is a platform's list of the class, and nobody's work.
 * @param {Entry} entry
 */
export function isRoster({ name }) {
  return name === "index.html" || name === GRADESCOPE_ROSTER;
}

/**
 * @param {Entry[]} entries
 * @param {Platform} platform
 */
function uploadsAmong(entries, { pattern, uploadOf, fewestStudents = 1 }) {
  const uploads = entries.flatMap((entry) => {
    const parts = entry.name.length <= LONGEST_NAME && pattern.exec(entry.name)?.groups;
    return parts ? [{ ...uploadOf(parts), entry }] : [];
  });
  return new Set(uploads.map(({ student }) => student)).size >= fewestStudents ? uploads : [];
}

/**
 * A later attempt with nothing but documents, such as a report, replaces no program.
 * @param {(Upload & { entry: Entry })[]} uploads
 * @returns {Entry[]}
 */
function lastAttemptOf(uploads) {
  const work = uploads.filter((upload) => !isReceipt(upload));
  const hasProgram = (/** @type {Entry} */ entry) =>
    (entry.kind === "folder"
      ? orElse(
          () => entriesOf(entry),
          () => [entry],
        )
      : [entry]
    ).some(({ name }) => !isDocument(name));
  const isOneAttempt = work.every(({ time }) => time === work[0].time);
  const withPrograms = isOneAttempt ? [] : work.filter(({ entry }) => hasProgram(entry));
  const last = withPrograms.reduce((last, { time = 0 }) => Math.max(last, time), 0);
  return work
    .filter(({ time = 0 }) => time >= last)
    .map(({ entry, file }) => ({ ...entry, name: ownName(entry, file) }));
}

/**
 * A student's folder gets no name, so its contents are at the top. No file is called `..`.
 * @param {Entry} entry
 * @param {string} file
 */
function ownName({ kind, name }, file = "") {
  if (/[^. ]/.test(file)) return file;
  return kind === "folder" ? "" : name;
}

/** @param {Upload & { entry: Entry }} upload */
function isReceipt({ file, entry }) {
  return file === undefined && entry.kind === "file" && entry.name.endsWith(".txt");
}

/**
 * Blackboard's receipt begins "Name: Ada Lovelace (alovelace)".
 * @param {(Upload & { entry: Entry })[]} uploads
 */
function nameOnReceipt(uploads) {
  return /^[^:\n]{1,20}: (.{1,200} \(.{1,100}\))$/m.exec(
    textOf(uploads.find(isReceipt)?.entry).split("\n", 1)[0],
  )?.[1];
}

/**
 * The names of those who handed in each of Gradescope's numbered folders.
 * @param {Entry[]} entries
 */
function gradescopeRoster(entries) {
  const text = textOf(entries.find(({ name }) => name === GRADESCOPE_ROSTER));
  /** @type {Map<string, string>} */
  const roster = new Map();
  for (const record of text.split(/^(?=submission_\d+:)/m)) {
    const folder = record.split(":", 1)[0];
    const names = [...record.matchAll(/^ {2}[- ] :name: (["']?)(.+)\1$/gm)].map((it) => it[2]);
    if (names.length > 0) roster.set(folder, `${names.join(" and ")} (${folder})`);
  }
  return roster;
}

/**
 * A list of names that cannot be read only leaves the rows with their plainer names.
 * @param {Entry | undefined} entry
 */
function textOf(entry) {
  if (entry?.kind !== "file" || entry.size > MAX_ROSTER_BYTES) return "";
  return orElse(
    () => new TextDecoder().decode(entry.bytes()),
    () => "",
  );
}
