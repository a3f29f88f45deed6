// What is left out of the comparison: results that the release got wrong, refusals that have been
// lifted, and lists that have grown.

import { inflateSync } from "node:zlib";

/** @import { Sight } from "./play.js" */

const LINK = "scene=1.";
const MISREADINGS = /more than one character wide|read as the board's size/;

/** The release's words for the rules, surfaces and files that have been added since. */
const LIFTED_REFUSALS = [
  /(Generations|Larger than Life|non-isotropic MAP|one-dimensional Wolfram) rules are not supported/,
  /multi-state History, Super and Investigator rules are not supported/,
  /unknown rule "(WireWorld|Langtons-Ant)"/,
  /is a (shifted torus|Klein bottle|cross-surface|sphere|half-infinite \w+), which is not supported/,
  /(rule table|MCell) files are not supported/,
  /zip archives and workbooks are not supported/,
];

/**
 * Whether the release refused a step for want of something that has been added since.
 * @param {Sight} released
 */
export function isLiftedRefusal({ result = "" }) {
  return result.startsWith("throws") && LIFTED_REFUSALS.some((words) => words.test(result));
}

/**
 * Whether a file is one that the search for printed boards may read in a new way: the release
 * refused it or had doubts, or both read the same and only the warnings differ. The exceptions
 * are the two kinds that it misread in silence.
 * @param {string} kind
 * @param {Sight[]} released
 * @param {Sight[]} present
 */
export function isReadAnew(kind, released, present) {
  const [was, is] = [released[1], present[1]];
  const warnings = is?.["warnings()"];
  if (!["pattern", "gzip"].includes(kind) || !is) return false;
  if (!was) return true;
  if (warnings === was["warnings()"] || warnings === "[]") return false;
  return (
    was["warnings()"] !== "[]" ||
    was['save("rle")'] === is['save("rle")'] ||
    MISREADINGS.test(warnings)
  );
}

/** @param {Record<string, string>} sight each result as JavaScript source */
export function withoutCorrected(sight) {
  const entries = Object.entries(sight).map(([call, source]) => [
    call,
    withoutEverInfected(withoutGrownLists(withoutAdviceOnTables(source))),
  ]);
  return Object.fromEntries(entries);
}

/** @param {string} source */
function withoutGrownLists(source) {
  return source
    .replace(/(?<=the worlds are life, outbreak, epidemic, mandala).*/, "")
    .replace("palette, dead_color, sparse_color, dense_color", "palette")
    .replace("surface, shift, follow, memory, rule, start, hexagons", "follow, memory, rule");
}

/**
 * The release said of an unknown rule that tables are not supported. Now it may name their file.
 * @param {string} source
 */
function withoutAdviceOnTables(source) {
  return source.replace(
    /(?<=write it like B3\/S23)(; rule tables and|, or if it is a rule table).*/,
    "",
  );
}

/**
 * The release went on counting people as ever infected after they had left the board.
 * @param {string} source
 */
function withoutEverInfected(source) {
  if (!source.startsWith('"')) return source;
  const result = JSON.parse(source);
  const text = result.startsWith(LINK) ? unpacked(result) : result;
  if (!/^world epidemic$/m.test(text)) return source;
  return JSON.stringify(text.replace(/^(tallies \d+) \d+/m, "$1 ?"));
}

/** @param {string} link */
function unpacked(link) {
  return inflateSync(Buffer.from(link.slice(LINK.length), "base64url")).toString();
}
