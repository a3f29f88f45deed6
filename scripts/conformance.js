// `npm run conformance`: every file of Golly's collection must either run as it does in bgolly,
// state for state, or be refused with its rule or format named.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compare, GENERATIONS } from "./conformance/comparison.js";
import { soups } from "./conformance/soups.js";
import { withUnpacked } from "./conformance/zip.js";
import { gollyPatterns, gollyTables } from "./lib/golly.js";
import { buildLibrary } from "./lib/library.js";
import { withScratchFile } from "./lib/scratch.js";
import { setUp } from "./lib/setup.js";
import { printTable } from "./lib/table.js";
import { announce, Failure, task } from "./lib/task.js";

/** @import { Universe } from "../dist/lifetank.js" */
/** @typedef {{ name: string, bytes: Buffer }} TestFile */

const MIN_MATCHES = 320;
const MATCHED = "matches bgolly";
const WRONG = "wrong";
const KNOWN_UNSUPPORTED = ["JvN29", "Nobili32", "Hutton32", "Golly script"];
const NAMES_BUILT_IN_RULE = /^(x.*rule = |#R |#GOLLY )(WireWorld|Langtons-Ant|LifeHistory)\b/m;

await task(async () => {
  const [folder, tables] = [gollyPatterns, gollyTables];
  if (!folder || !tables) throw new Failure("Golly and its pattern collection are not installed.");
  setUp();
  buildLibrary();
  const { Universe } = await import("./lib/shipped.js");

  const files = filesUnder(folder).map((path) => ({
    name: relative(folder, path),
    bytes: readFileSync(path),
  }));
  const filesEndingIn = (/** @type {string} */ end) =>
    files.filter(({ name }) => name.endsWith(end));
  const patterns = files.filter(({ name }) => !/\.(zip|lua)$/.test(name));
  const builtIn = patterns.filter(({ bytes }) => NAMES_BUILT_IN_RULE.test(`${bytes}`));

  announce(`Against bgolly, at the start and after ${GENERATIONS} generations`);
  const rows = [
    ...tally("soups", soups(), Universe),
    ...tally("built-in rules, without Golly's tables", builtIn, Universe),
  ];
  for (const table of filesUnder(tables).filter((path) => path.endsWith(".rule"))) {
    Universe.add_rule(readFileSync(table, "utf8"));
  }
  const patternRows = tally("patterns", patterns, Universe);
  rows.push(...patternRows, ...tally("zips", filesEndingIn(".zip"), Universe));
  rows.push(...tally("scripts", filesEndingIn(".lua"), Universe));
  printTable(rows.map((row) => ({ ...row, count: `${row.count}` })));

  if (rows.some(({ outcome }) => outcome === WRONG)) {
    throw new Failure("Some files were misread, or refused with no cause.");
  }
  const matches = patternRows.find(({ outcome }) => outcome === MATCHED)?.count ?? 0;
  const summary = `${matches} of the ${patterns.length} patterns match`;
  if (matches < MIN_MATCHES) throw new Failure(`Only ${summary}; ${MIN_MATCHES} must.`);
  console.log(`\n${summary}, and none was misread.`);
});

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : path;
  });
}

/**
 * Counts the outcomes of one kind of file, as rows of the table.
 * @param {string} files
 * @param {TestFile[]} testFiles
 * @param {typeof Universe} library
 */
function tally(files, testFiles, library) {
  console.log(`Trying ${testFiles.length} of the ${files}`);
  const outcomes = testFiles.map((testFile) => {
    try {
      return judge(testFile, library);
    } catch (error) {
      console.error(`${testFile.name}: ${/** @type {Error} */ (error).message}`);
      return WRONG;
    }
  });
  return [...new Set(outcomes)].sort().map((outcome) => {
    return { files, outcome, count: outcomes.filter((it) => it === outcome).length };
  });
}

/**
 * A file's outcome: a match, or a refusal with a known cause. Anything else throws.
 * @param {TestFile} testFile
 * @param {typeof Universe} library
 */
function judge({ name, bytes }, library) {
  /** @type {Universe} */
  let universe;
  try {
    universe = library.load(bytes);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const cause = KNOWN_UNSUPPORTED.find((name) => message.includes(name));
    if (!cause || !message.includes("not supported")) throw error;
    return `refused: ${cause}`;
  }
  try {
    if (name.endsWith(".zip"))
      withUnpacked(bytes, (file, tables) => compare(universe, file, tables));
    else withScratchFile("pattern", bytes, (file) => compare(universe, file));
    return MATCHED;
  } finally {
    universe.free();
  }
}
