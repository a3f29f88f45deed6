// Gzip as other programs may write it: in several members, and with every header field.

import { gunzipSync, gzipSync } from "node:zlib";

/** @import { Chance } from "./chance.js" */

const [HEADER_CHECKSUM, EXTRA, NAME, COMMENT] = [2, 4, 8, 16];
const FIXED_BYTES = 10;

/**
 * @param {Chance} chance
 * @param {Buffer} bytes
 */
export function gzipped(chance, bytes) {
  const cuts = chance.list(chance.pick([0, 0, 1, 3]), () => chance.below(bytes.length + 1));
  if (chance.oneIn(8)) cuts.push(chance.pick([0, bytes.length]));
  const ends = [...cuts.sort((a, b) => a - b), bytes.length];
  return Buffer.concat(
    ends.map((end, index) => member(chance, bytes.subarray(ends[index - 1] ?? 0, end))),
  );
}

/**
 * @param {Chance} chance
 * @param {Buffer} bytes
 */
function member(chance, bytes) {
  const plain = gzipSync(bytes, { level: chance.pick([0, 1, 6, 9]) });
  if (chance.oneIn(2)) return plain;
  const flags = chance.below(2 * COMMENT);
  const fixed = Buffer.from(plain.subarray(0, FIXED_BYTES));
  fixed[3] = flags;
  fixed.writeUInt32LE(chance.below(2 ** 32), 4);
  const words = () => chance.pick(["", "glider.rle", "caf\xe9", "n".repeat(300)]);
  const fields = [
    flags & EXTRA ? chance.pick(["\0\0", "\x06\0BC\x02\0\x1b\0", "\x01\0x"]) : "",
    flags & NAME ? `${words()}\0` : "",
    flags & COMMENT ? `${words()}\0` : "",
  ];
  const header = Buffer.concat([fixed, Buffer.from(fields.join(""), "latin1")]);
  // Node 20.0 has no crc32 of its own, but a gzip file ends with one, and then the length.
  const checksum = gzipSync(header).subarray(-8, -6);
  const checked = flags & HEADER_CHECKSUM ? [header, checksum] : [header];
  return Buffer.concat([...checked, plain.subarray(FIXED_BYTES)]);
}

/**
 * The release let a wrong header checksum or a reserved flag through, and refused padding.
 * @param {Buffer} bytes
 */
export function wasMisjudged(bytes) {
  try {
    gunzipSync(bytes);
    return bytes.at(-1) === 0 && gunzipSync(bytes.subarray(0, -1)).length >= 0;
  } catch (error) {
    return /header crc|header flags/.test(`${error}`);
  }
}
