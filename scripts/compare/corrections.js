// Results that the release got wrong, and lists that have grown, which are left out of the comparison.

import { inflateSync } from "node:zlib";

/** @import { Sight } from "./play.js" */

const LINK = "scene=1.";
const MISREADINGS = /more than one character wide|read as the board's size/;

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
    withoutEverInfected(withoutNewWorlds(source)),
  ]);
  return Object.fromEntries(entries);
}

/** @param {string} source */
function withoutNewWorlds(source) {
  return source.replace(/(?<=the worlds are life, outbreak, epidemic, mandala).*/, "");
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
