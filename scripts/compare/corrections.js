// Results that the release got wrong, and lists that have grown, which are left out of the comparison.

import { inflateSync } from "node:zlib";

const LINK = "scene=1.";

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
