// Takes a case's steps in one build of the library, through its documented members alone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withoutCorrected } from "./corrections.js";

/** @import { InitOutput, Universe } from "../../dist/lifetank.js" */
/** @typedef {{ Universe: typeof Universe, memory: InitOutput["memory"] }} Library */

/**
 * A member of `Universe` and its arguments, or one of these:
 * - `["new", world, seed]`, as the constructor alone would leave a fresh seed;
 * - `["reopen", format]` goes on with what `save(format)` or, for "link", `link()` wrote;
 * - `["look"]` reads all that can be read.
 * @typedef {[string, ...any[]]} Step
 */

/** @typedef {Record<string, string>} Sight what a step showed, by the call that showed it */

export const FORMATS = ["rle", "cells", "life106", "mc", "csv", "scene"];

/** Damage can ask for a vast board. More cells than this are neither run nor listed. */
const MOST_CELLS = 2 ** 16;

/**
 * @param {string} folder a built dist/
 * @returns {Promise<Library>}
 */
export async function openLibrary(folder) {
  const { initSync, Universe } = await import(`${pathToFileURL(join(folder, "lifetank.js"))}`);
  const { memory } = initSync({ module: readFileSync(join(folder, "lifetank_bg.wasm")) });
  return { Universe, memory };
}

/**
 * One sight for each step. A case ends early if its first step opens nothing.
 * @param {Library} library
 * @param {Step[]} steps
 */
export function play(library, steps) {
  const session = new Session(library);
  const sights = [];
  for (const step of steps) {
    sights.push(withoutCorrected(session.take(step)));
    if (!session.universe) break;
  }
  session.close();
  return sights;
}

export class Session {
  /** @type {any} Steps pass bad arguments on purpose. */
  universe;

  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /**
   * @param {Step} step
   * @returns {Sight}
   */
  take([member, ...given]) {
    if (member === "look") return this.#look();
    const result = outcome(() => this.#call(member, given));
    if (!this.universe) return { result };
    return { result, ...this.#read([["generation"], ["population"]]) };
  }

  close() {
    // A universe that has panicked cannot be freed, and the panic is in a sight already.
    outcome(() => this.universe?.free());
    this.universe = undefined;
  }

  /**
   * @param {string} member
   * @param {any[]} given
   */
  #call(member, given) {
    const { Universe } = this.library;
    switch (member) {
      case "new":
        this.#adopt(new Universe(given[0]));
        return this.universe.randomize(given[1]);
      case "load":
      case "from_link":
        return this.#adopt(Universe[member](given[0]));
      case "reopen":
        return this.#isVast() ? "left out" : this.#reopen(given[0]);
      case "step":
        return this.#isVast() ? "left out" : this.universe.step(...given);
      default:
        return this.universe[member](...given);
    }
  }

  /**
   * The text is part of the result. So where two builds agree, each has opened the other's too.
   * @param {string} format
   */
  #reopen(format) {
    const isLink = format === "link";
    const text = isLink ? this.universe.link() : this.universe.save(format);
    this.#call(isLink ? "from_link" : "load", [isLink ? text : Buffer.from(text)]);
    return text;
  }

  /** @param {Universe} universe */
  #adopt(universe) {
    this.close();
    this.universe = universe;
  }

  #isVast() {
    const { universe } = this;
    const isPlane = outcome(() => universe.get("infinite")) === "true";
    return (isPlane ? universe.population() : universe.width() * universe.height()) > MOST_CELLS;
  }

  #look() {
    const sight = this.#read([["width"], ["height"], ["counts"], ["warnings"]]);
    if (outcome(() => this.#isVast()) !== "false") return sight;
    const scene = outcome(() => this.universe.save("scene"));
    const settings = [...scene.matchAll(/\\nset (\w+)/g)].map(([, name]) => name);
    const isCompact = this.universe.width() * this.universe.height() <= MOST_CELLS;
    // The bounding box of a few cells far apart would be written out in full.
    const [, across, down] =
      outcome(() => this.universe.save("rle")).match(/x = (\d+), y = (\d+)/) ?? [];
    const area = Number(across) * Number(down);
    const isSlow = area > MOST_CELLS && area < 2 ** 27;
    const formats = FORMATS.filter((format) => !isSlow || !["cells", "csv"].includes(format));
    return {
      ...sight,
      ...this.#read(settings.map((name) => ["get", name])),
      ...this.#read([...formats.map((format) => /** @type {Step} */ (["save", format])), ["link"]]),
      ...(isCompact && { "cells()": outcome(() => this.#view()) }),
      "get_cell(x, y)": outcome(() => this.#someCells()),
    };
  }

  /** @param {Step[]} calls */
  #read(calls) {
    return Object.fromEntries(
      calls.map(([member, ...given]) => [
        `${member}(${given.map(shown)})`,
        outcome(() => this.universe[member](...given)),
      ]),
    );
  }

  #view() {
    const pointer = this.universe.cells() >>> 0;
    const count = this.universe.width() * this.universe.height();
    return Buffer.from(this.library.memory.buffer, pointer, count).toString("hex");
  }

  /** Up to 16 × 16 cells in the middle, which on the plane is the origin. */
  #someCells() {
    const { universe } = this;
    const isPlane = outcome(() => universe.get("infinite")) === "true";
    const [columns, rows] = [universe.width(), universe.height()].map((side) => {
      const count = isPlane ? 16 : Math.min(side, 16);
      const first = isPlane ? -8 : (side - count) >> 1;
      return Array.from({ length: count }, (_, index) => first + index);
    });
    return rows.map((y) => columns.map((x) => universe.get_cell(x, y)).join("")).join(" ");
  }
}

/** @param {() => unknown} call */
function outcome(call) {
  try {
    return shown(call());
  } catch (error) {
    return `throws ${error}`;
  }
}

/**
 * A value as JavaScript source, so that 1, 1n, "1" and -0 are told apart.
 * @param {unknown} value
 * @returns {string}
 */
export function shown(value) {
  if (value instanceof Uint8Array) {
    const text = Buffer.from(value).toString("latin1");
    return `Buffer.from(${JSON.stringify(text).replace(/[\x7f-\xff]/g, escaped)}, "latin1")`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  return ["string", "object"].includes(typeof value) ? JSON.stringify(value) : String(value);
}

/** @param {string} letter */
function escaped(letter) {
  return `\\x${letter.charCodeAt(0).toString(16)}`;
}
