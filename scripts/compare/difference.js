// Finds where two builds part, and says how to get there.

import { play, shown } from "./play.js";

/** @import { Library, Sight, Step } from "./play.js" */
/** @typedef {{ steps: Step[], call: string, released: string, present: string }} Difference */

const CONTEXT = 150;

/**
 * The first difference between two plays of the same steps.
 * @param {Step[]} steps
 * @param {Sight[]} released
 * @param {Sight[]} present
 * @returns {Difference | undefined}
 */
export function firstDifference(steps, released, present) {
  for (const [index, sight] of released.entries()) {
    const other = present[index] ?? {};
    const call = Object.keys({ ...sight, ...other }).find((call) => sight[call] !== other[call]);
    if (!call) continue;
    const [was, is] = [sight[call] ?? "nothing", other[call] ?? "nothing"];
    return { steps: steps.slice(0, index + 1), call, released: was, present: is };
  }
}

/**
 * A difference without the steps that it does not need.
 * @param {Difference} difference
 * @param {Library} release
 * @param {Library} present
 */
export function shortened(difference, release, present) {
  let shortest = difference;
  for (let index = difference.steps.length - 2; index > 0; index--) {
    const steps = shortest.steps.toSpliced(index, 1);
    shortest = firstDifference(steps, play(release, steps), play(present, steps)) ?? shortest;
  }
  return shortest;
}

/** @param {Difference} difference */
export function described({ steps, call, released, present }) {
  let at = 0;
  while (released[at] === present[at]) at++;
  const start = Math.max(0, at - CONTEXT);
  const excerpt = (/** @type {string} */ text) =>
    (start > 0 ? "…" : "") + text.slice(start, at + CONTEXT) + (text[at + CONTEXT] ? "…" : "");
  return [
    asScript(steps),
    `  // ${call} in the release: ${excerpt(released)}`,
    `  // ${call} in this build:  ${excerpt(present)}`,
  ].join("\n");
}

/** @param {Step[]} steps */
export function asScript(steps) {
  return steps.map((step) => `  ${asCode(step)};`).join("\n");
}

/** @param {Step} step */
function asCode([member, ...given]) {
  const [first, second] = given.map(shown);
  switch (member) {
    case "new":
      return `u = new Universe(${first}); u.randomize(${second})`;
    case "load":
    case "from_link":
      return `u = Universe.${member}(${first})`;
    case "reopen":
      if (given[0] === "link") return "u = Universe.from_link(u.link())";
      return `u = Universe.load(Buffer.from(u.save(${first})))`;
    case "look":
      // Of all that it reads, only this leaves a trace: shading follows from the views before.
      return "u.cells()";
    default:
      return `u.${member}(${given.map(shown).join(", ")})`;
  }
}
