// Cases that open a link.

import { deflateSync, inflateSync } from "node:zlib";
import { APGCODES, PATTERNS, WORLDS } from "./catalogue.js";
import { damagedBytes, damagedText } from "./damage.js";
import { editedScene, openAndRun, written } from "./files.js";
import { typedPattern } from "./patterns.js";
import { goodValue, oddNumeral } from "./values.js";

/** @import { Source } from "./cases.js" */
/** @import { Chance } from "./chance.js" */

const PACKED = "scene=1.";
const FOR_THE_PLAYER = ["autoplay", "embed=true", "controls=all", "draw=0", "learn=check"];
const ODD_ESCAPES = ["%", "%2", "%zz", "%%20", "%25", "%2520", "%00", "%ff", "%C3", "%C3%A9", "+"];
const ODD_PAIRS = ["", "=", "=1", "+", "colour=red", "seed", "wrap=yes", "wrap==", "a;b", "?wrap"];

/** @param {Source} source */
export function typedLinkCase(source) {
  const { chance } = source;
  const hasPattern = chance.oneIn(3);
  const world = hasPattern && !chance.oneIn(20) ? "life" : chance.pick(Object.keys(WORLDS));
  const { presets } = WORLDS[world];
  const pairs = chance.list(chance.below(6), () => typedSetting(source, world));
  const add = (/** @type {string} */ name, /** @type {string} */ value) =>
    pairs.splice(chance.below(pairs.length + 1), 0, pair(chance, name, value));
  if (world !== "life" || chance.oneIn(2)) add("world", world);
  if (hasPattern) {
    const name = spelt(chance, chance.pick(PATTERNS));
    add("pattern", chance.pick([name, name, chance.pick(APGCODES), typedPattern(chance)]));
  }
  if (chance.oneIn(presets.length > 0 ? 2 : 30)) {
    add("preset", spelt(chance, chance.pick(presets) ?? "Lotus"));
  }
  if (chance.oneIn(200)) pairs.push(...Array(chance.between(994, 1001)).fill("draw"));
  return openAndRun(chance, ["from_link", joined(chance, pairs)]);
}

/** @param {Source} source */
export function packedLinkCase(source) {
  const { chance } = source;
  const link = written(source, "link");
  const bytes = Buffer.from(link.slice(PACKED.length), "base64url");
  const body = inflateSync(bytes).toString();
  const repacked = deflateSync(editedScene(chance, body), { level: chance.pick([0, 1, 9]) });
  const scene = chance.pick([
    ...[link, link, damagedText(chance, link)],
    ...[repacked, repacked, damagedBytes(chance, bytes)].map(
      (bytes) => PACKED + bytes.toString(chance.oneIn(12) ? "base64" : "base64url"),
    ),
  ]);
  const [, world] = body.match(/^world (\w+)/) ?? [];
  const more = chance.list(chance.pick([0, 0, 1, 3]), () => typedSetting(source, world));
  return openAndRun(chance, ["from_link", joined(chance, [scene, ...more])]);
}

/**
 * @param {Source} source
 * @param {string} world
 */
function typedSetting({ chance, settings }, world) {
  if (chance.oneIn(10)) return chance.pick(chance.oneIn(3) ? ODD_PAIRS : FOR_THE_PLAYER);
  const setting = chance.pick(settings[world]);
  const value = goodValue(chance, setting);
  const alias = { width: "columns", height: "rows" }[setting.name];
  const name = alias && chance.oneIn(2) ? alias : setting.name;
  if (typeof value === "number" && chance.oneIn(4)) return pair(chance, name, oddNumeral(chance));
  if (typeof value !== "boolean") return pair(chance, name, `${value}`);
  return name + chance.pick(value ? ["", "=", "=1", "=true"] : ["=0", "=false"]);
}

/**
 * @param {Chance} chance
 * @param {string} name
 */
function spelt(chance, name) {
  return chance.pick([name, name.toUpperCase(), name.toLowerCase().replaceAll(" ", "-")]);
}

/**
 * @param {Chance} chance
 * @param {string} name
 * @param {string} value
 */
function pair(chance, name, value) {
  // The release knew the two aliases only as they are written, with no escapes.
  const mayEscape = !["columns", "rows"].includes(name);
  return `${mayEscape && chance.oneIn(8) ? overEscaped(chance, name) : name}=${escaped(chance, value)}`;
}

/**
 * @param {Chance} chance
 * @param {string} text
 */
function escaped(chance, text) {
  const proper = encodeURIComponent(text);
  if (chance.oneIn(20)) {
    const at = chance.below(proper.length + 1);
    return proper.slice(0, at) + chance.pick(ODD_ESCAPES) + proper.slice(at);
  }
  return chance.pick([text, proper, proper.replaceAll("%20", "+"), overEscaped(chance, text)]);
}

/**
 * Escapes letters that need none too, in either case.
 * @param {Chance} chance
 * @param {string} text
 */
function overEscaped(chance, text) {
  return encodeURIComponent(text).replace(/%..|./g, (piece) => {
    if (piece.length > 1) return chance.oneIn(2) ? piece.toLowerCase() : piece;
    return chance.oneIn(3) ? `%${piece.charCodeAt(0).toString(16)}` : piece;
  });
}

/**
 * @param {Chance} chance
 * @param {string[]} pairs
 */
function joined(chance, pairs) {
  const link = pairs.join(chance.oneIn(10) ? "&&" : "&");
  // With no board and no seed of its own, a link would take a fresh seed.
  const needsSeed = !/(^|&)(scene|pattern)=/.test(link) || chance.oneIn(8);
  const seed = needsSeed ? `seed=${chance.below(1000)}&` : "";
  const [before, after] = chance.oneIn(5)
    ? [chance.pick(["#", "##", " #", "\n", "?", "&"]), chance.pick(["", "&", " \n", "#"])]
    : ["", ""];
  return before + seed + link + after;
}
