// Reads Golly's macrocell format with none of Lifetank's code, so that the two can be compared.

import { createHash } from "node:crypto";

/**
 * A square of 2^level cells a side. Equal squares of one level have the same `key`, so even
 * trillions of cells are compared without being listed. An empty square is null.
 * `odd` counts the cells of odd states, and a single cell has a `state`.
 * @typedef {{ key: string, population: bigint, odd: bigint, quarters: Square[], state?: number }
 *   | null} Square
 */

const TILE_LEVEL = 3;
/** Every pattern is put in the middle of a square this large, whatever its file's own was. */
const TOP_LEVEL = 80;

/** @type {Square[]} */
const CELLS = Array.from({ length: 256 }, (_, state) =>
  state ? { key: `${state}`, population: 1n, odd: BigInt(state % 2), quarters: [], state } : null,
);

/** @param {string} text */
export function readMacrocell(text) {
  const lines = text.split(/\r?\n/);
  if (!lines[0].startsWith("[M2]")) throw new Error("not a macrocell file");
  /** @type {Square[]} */
  const squares = [null];
  let level = TILE_LEVEL;
  for (const line of lines.slice(1).filter((line) => line && !line.startsWith("#"))) {
    if (/^[.*$]+$/.test(line)) {
      level = TILE_LEVEL;
      squares.push(squareFromRows(line.split("$"), 0, 0, 2 ** level));
    } else if (/^\d+( \d+){4}$/.test(line)) {
      const [first, ...parts] = line.split(" ").map(Number);
      level = first;
      squares.push(joined(parts.map((it) => (level > 1 ? squares : CELLS)[it])));
    } else {
      throw new Error(`not a line of a macrocell file: ${line}`);
    }
  }
  let root = squares[squares.length - 1];
  for (; root && level < TOP_LEVEL; level++) root = padded(root.quarters);
  return { rule: text.match(/^#R (.*)/m)?.[1], root };
}

/**
 * The place and state of each cell that is not empty, in Golly's coordinates. Golly's trees have the
 * row y = 0 just above their middle.
 * @param {Square} square
 * @returns {Generator<[bigint, bigint, number]>}
 */
export function* cellsOf(square, side = 2n ** BigInt(TOP_LEVEL), x = -side / 2n, y = x + 1n) {
  if (square?.state) yield [x, y, square.state];
  const half = side / 2n;
  for (const [index, quarter] of square?.quarters.entries() ?? []) {
    yield* cellsOf(quarter, half, index % 2 ? x + half : x, index > 1 ? y + half : y);
  }
}

/**
 * @param {string[]} rows
 * @param {number} x
 * @param {number} y
 * @param {number} side
 * @returns {Square}
 */
function squareFromRows(rows, x, y, side) {
  if (side === 1) return rows[y]?.[x] === "*" ? CELLS[1] : null;
  const half = side / 2;
  return joined(
    [0, 1, 2, 3].map((at) => squareFromRows(rows, x + (at % 2) * half, y + (at >> 1) * half, half)),
  );
}

/** @param {Square[]} quarters */
function padded(quarters) {
  /** @type {Square[]} */
  const empty = [null, null, null, null];
  return joined(quarters.map((quarter, index) => joined(empty.with(3 - index, quarter))));
}

/**
 * @param {Square[]} quarters north-west, north-east, south-west, south-east
 * @returns {Square}
 */
function joined(quarters) {
  const population = quarters.reduce((sum, quarter) => sum + (quarter?.population ?? 0n), 0n);
  if (population === 0n) return null;
  const keys = `(${quarters.map((quarter) => quarter?.key)})`;
  const key = keys.length > 200 ? createHash("sha1").update(keys).digest("base64") : keys;
  const odd = quarters.reduce((sum, quarter) => sum + (quarter?.odd ?? 0n), 0n);
  return { key, population, odd, quarters };
}
