// What happens to text and bytes on their way.

import { oddNumeral } from "./values.js";

/** @import { Chance } from "./chance.js" */

const STRAYS = [...'$!#&=+%,;:.-_/[]"*obO019 \t\r\n\0é\u00a0\ufeff█'];

/**
 * @param {Chance} chance
 * @param {string} text
 */
export function damagedText(chance, text) {
  const at = chance.below(text.length);
  const lines = text.split("\n");
  const [line] = lines.splice(chance.below(lines.length), 1);
  const withLine = (/** @type {string[]} */ others) =>
    others.toSpliced(chance.below(others.length + 1), 0, line).join("\n");
  return chance.pick([
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(at + chance.between(1, 4)),
    () => text.slice(0, at) + chance.pick(STRAYS) + text.slice(at + chance.below(2)),
    () => lines.join("\n"),
    () => withLine(lines),
    () => withLine(text.split("\n")),
    () => withOddNumber(chance, text),
    () => withOddNumber(chance, text),
  ])();
}

/**
 * @param {Chance} chance
 * @param {string} text
 */
function withOddNumber(chance, text) {
  // Digits after a letter are mostly base64, whose damage all looks alike.
  const numbers = [...text.matchAll(/(?<![A-Za-z\d_-])-?\d+(\.\d+)?|(?<=[ob$])\d+/g)];
  if (numbers.length === 0) return text;
  const { index, 0: number } = chance.pick(numbers);
  const odd = chance.oneIn(4) ? chance.between(-2, 70) : oddNumeral(chance);
  return text.slice(0, index) + odd + text.slice(index + number.length);
}

/**
 * @param {Chance} chance
 * @param {Buffer} bytes
 * @returns {Buffer}
 */
export function damagedBytes(chance, bytes) {
  // Headers and checksums are at the ends.
  const near = Math.min(chance.below(12), bytes.length - 1);
  const at = chance.pick([near, bytes.length - 1 - near, chance.below(bytes.length)]);
  const flipped = Buffer.from(bytes);
  flipped[at] ^= 1 << chance.below(8);
  const tail = chance.pick([
    "\0",
    "\0".repeat(20),
    "\n",
    "\x1f",
    "\x1f\x8b",
    "more than ten bytes",
  ]);
  const longer = Buffer.concat([bytes, Buffer.from(tail, "latin1")]);
  return chance.pick([bytes.subarray(0, at), flipped, longer]);
}
