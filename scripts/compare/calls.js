// Cases that are sequences of calls.

import { PATTERNS, WORLDS } from "./catalogue.js";
import { FORMATS } from "./play.js";
import { goodValue, oddArgument } from "./values.js";

/** @import { Source } from "./cases.js" */
/** @import { Step } from "./play.js" */

const FAR = [2 ** 31, -(2 ** 31) - 1, 2 ** 53, 2n ** 60n - 1n, 1n - 2n ** 60n, 2n ** 60n];

/**
 * @param {Source} source
 * @returns {Step[]}
 */
export function callsCase(source) {
  const { chance } = source;
  if (chance.oneIn(25)) return longJump(source);
  const { world, steps } = someRun(source, chance.between(4, 24));
  const again = chance.list(3, () => someCall(source, world));
  return [...steps, ["look"], ["reopen", chance.pick(["scene", "link"])], ...again, ["look"]];
}

/**
 * The start of a world or of the plane, and calls on it.
 * @param {Source} source
 * @param {number} calls
 */
export function someRun(source, calls) {
  const { chance } = source;
  const place = chance.pick([...Object.keys(WORLDS), "plane"]);
  const world = place === "plane" ? "life" : place;
  const { presets } = WORLDS[world];
  const seed = chance.below(2 ** 32);
  /** @type {Step[]} */
  const steps = [["new", world, seed]];
  if (presets.length > 0 && chance.oneIn(3)) {
    steps[0] = ["from_link", `world=${world}&preset=${chance.pick(presets)}&seed=${seed}`];
  }
  if (!chance.oneIn(6)) steps.push(["set_size", chance.between(15, 70), chance.between(15, 40)]);
  if (place === "plane") steps.push(["set", "infinite", true]);
  if (chance.oneIn(2)) steps.push(["randomize", chance.below(100)]);
  return { world, steps: [...steps, ...chance.list(calls, () => someCall(source, world))] };
}

/**
 * @param {Source} source
 * @param {string} world
 * @returns {Step}
 */
function someCall({ chance, settings }, world) {
  const { zones, states } = WORLDS[world];
  const named = (/** @type {string} */ name) => settings.life.find((it) => it.name === name);
  const setting = chance.pick(
    settings[chance.oneIn(20) ? chance.pick(Object.keys(WORLDS)) : world],
  );
  const value = (name = "") => goodValue(chance, named(name) ?? setting);
  const shading = settings[world].find(({ name }) => name === "shading") ?? setting;
  const place = () => (chance.oneIn(25) ? chance.pick(FAR) : chance.between(-2, 20));
  const zone = chance.pick(zones.length === 0 || chance.oneIn(20) ? ["dead", "hospital"] : zones);
  /** @type {[number, Step][]} */
  const weighted = [
    [10, ["set", setting.name, value()]],
    [1, ["set", shading.name, goodValue(chance, shading)]],
    [world === "life" ? 2 : 0, ["set", "rule", value("rule")]],
    [1, ["get", setting.name]],
    [1, ["set_speed", value("speed")]],
    [1, ["set_density", value("density")]],
    [1, ["set_size", value("width"), value("height")]],
    [1, ["set_wrap", value("wrap")]],
    [1, ["randomize", value("seed")]],
    [1, ["clear"]],
    [8, ["step", chance.pick([0, 1, 1, 2, 3n, chance.below(40)])]],
    [1, ["step"]],
    // How far any other tick gets depends on the clock.
    [1, ["tick", chance.pick([0, -1.25, Number.NaN, 1 / 0, "16"])]],
    [1, ["get_cell", place(), place()]],
    [5, ["set_cell", place(), place(), chance.oneIn(2) ? 1 : chance.below(states + 1)]],
    [zones.length + 1, ["add_zone", zone, place(), chance.share() * 20, chance.share() * 12]],
    [1, ["clear_zones"]],
    [2, ["reopen", chance.pick(["link", "scene", ...(world === "life" ? FORMATS : ["rle"])])]],
    [3, ["look"]],
  ];
  const step = chance.pick(weighted.flatMap(([weight, step]) => chance.list(weight, () => step)));
  if (step.length > 1 && !["tick", "reopen"].includes(step[0]) && chance.oneIn(10)) {
    const odd = oddArgument(chance);
    // A board would really take that many steps.
    const isEndless = step[0] === "step" && Number(odd) > 100 && Number(odd) <= 2 ** 60;
    if (!isEndless) step[chance.between(1, step.length - 1)] = odd;
  }
  return step;
}

/**
 * @param {Source} source
 * @returns {Step[]}
 */
function longJump({ chance }) {
  const steady = PATTERNS.filter((name) => !/puffer|engine|replicator|Rabbits|Acorn/i.test(name));
  const jump = () => 2n ** BigInt(chance.between(8, 60)) + BigInt(chance.below(3));
  return [
    ["from_link", `pattern=${chance.pick(steady)}`],
    ["step", jump()],
    ["look"],
    ["step", jump()],
    ["save", "mc"],
  ];
}
