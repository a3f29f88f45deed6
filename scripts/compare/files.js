// Cases that open a file.

import { someRun } from "./calls.js";
import { damagedBytes, damagedText } from "./damage.js";
import { gzipped, wasMisjudged } from "./gzip.js";
import { typedPattern } from "./patterns.js";
import { FORMATS, Session } from "./play.js";
import { oddNumeral } from "./values.js";

/** @import { Source } from "./cases.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Step } from "./play.js" */

/**
 * Opens something, and sees that it goes on alike too.
 * @param {Chance} chance
 * @param {Step} opening
 * @returns {Step[]}
 */
export function openAndRun(chance, opening) {
  return [opening, ["look"], ["step", chance.between(1, 9)], ["look"]];
}

/** @param {Source} source */
export function patternCase(source) {
  const { chance } = source;
  return openAndRun(chance, ["load", encoded(chance, patternText(source))]);
}

/** @param {Source} source */
export function sceneCase(source) {
  const { chance } = source;
  return openAndRun(chance, ["load", encoded(chance, sceneText(source))]);
}

/** @param {Source} source */
export function gzipCase(source) {
  const { chance } = source;
  const text = chance.oneIn(4) ? written(source, "scene") : patternText(source);
  const bytes = gzipped(chance, encoded(chance, text));
  const twice = chance.oneIn(30) ? gzipped(chance, bytes) : bytes;
  const file = chance.oneIn(3) ? damagedBytes(chance, twice) : twice;
  return openAndRun(chance, ["load", wasMisjudged(file) ? twice : file]);
}

/**
 * What the release writes after a short run, or "" if it refuses.
 * @param {Source} source
 * @param {string} format or "link"
 * @returns {string}
 */
export function written(source, format) {
  const isPattern = !["scene", "link"].includes(format);
  let run = someRun(source, source.chance.below(6));
  while (isPattern && run.world !== "life") run = someRun(source, source.chance.below(6));
  const session = new Session(source.release);
  for (const step of run.steps) if (step[0] !== "look") session.take(step);
  const { result } = session.take(format === "link" ? ["link"] : ["save", format]);
  session.close();
  return result.startsWith("throws") ? "" : JSON.parse(result);
}

/**
 * A scene's text with lines that the library itself never writes, and perhaps some damage.
 * @param {Chance} chance
 * @param {string} text
 */
export function editedScene(chance, text) {
  const place = () => (chance.oneIn(3) ? oddNumeral(chance) : chance.share() * 50);
  const lines = [
    chance.oneIn(3) ? `view ${place()} ${chance.pick(["", "-"])}${place()} ${place()}\n` : "",
    chance.oneIn(4) ? `set ${chance.pick(["speed", "density"])} ${oddNumeral(chance)}\n` : "",
    chance.oneIn(6) ? '\n  name Café "1"\ncomment one\ncomment\n' : "",
  ];
  const edited = text.replace(/(end\n)?$/, (end) => lines.join("") + end);
  return chance.oneIn(2) ? damagedText(chance, edited) : edited;
}

/** @param {Source} source */
function sceneText(source) {
  return editedScene(source.chance, written(source, "scene"));
}

/** @param {Source} source */
function patternText(source) {
  const { chance } = source;
  const format = chance.pick(FORMATS.filter((format) => format !== "scene"));
  const text = chance.oneIn(5) ? written(source, format) : typedPattern(chance);
  return chance.oneIn(3) ? damagedText(chance, text) : text;
}

/**
 * @param {Chance} chance
 * @param {string} text
 * @returns {Buffer}
 */
function encoded(chance, text) {
  if (!chance.oneIn(3)) return Buffer.from(text);
  const fenced = chance.pick([text, text, `See:\n[code]${text}[/code]`, `\`\`\`\n${text}\n\`\`\``]);
  const mark = chance.pick(["", "", "\ufeff"]);
  const whole = mark + fenced.replaceAll("\n", chance.pick(["\n", "\r\n", "\r"]));
  const wide = () => Buffer.from(whole, "utf16le");
  return chance.pick([Buffer.from(whole), Buffer.from(whole, "latin1"), wide(), wide().swap16()]);
}
