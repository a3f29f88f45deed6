// A seeded random number generator, so that every run tests the same soups.

import { createHash } from "node:crypto";

export class SeededRandom {
  #state;

  /** @param {string} seed */
  constructor(seed) {
    this.#state = createHash("sha256").update(seed).digest().readUInt32LE();
  }

  /** A number from 0 up to, but not including, 1. The generator is Mulberry32. */
  fraction() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** @param {number} limit */
  below(limit) {
    return Math.floor(this.fraction() * limit);
  }

  /** @param {number} times */
  oneIn(times) {
    return this.below(times) === 0;
  }

  /**
   * @template Item
   * @param {number} count
   * @param {() => Item} make
   */
  list(count, make) {
    return Array.from({ length: count }, () => make());
  }
}
