// Values for settings, good and odd.

import { ODD_RULES, RULES, WORLDS } from "./catalogue.js";

/** @import { WorldName } from "../../dist/lifetank.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Library } from "./play.js" */
/** @typedef {{ name: string, takes: string }} Setting `takes` is as in "a number from 0 to 1" */

const LONGEST_SIDE = 70;

/** Where one parser or printer of numbers is apt to differ from another. */
const ODD_NUMERALS = [
  ...[".5", "5.", "0.", ".0", ".", "-", "", "-0", "-0.0", "-.5", "--1", "+1", "+.5", "+0", "007"],
  ...["5e", "e5", "inf", "-inf", "Infinity", "infinity", "NaN", "nan"],
  ...["0x10", "1_0", "1,5", "1.2.3", " 5", "5 ", "5%", "٣", "１", "0.30000000000000004"],
  ...["0.0000000004", "0.0000000005", "0.0000000015", "0.1234567895", "0.9999999995", "20.0"],
  ...["1.0000000001", "1.00000000000000000001", "0.00999999999"],
  ...["1000000.5", "999999.9999999995", "4294967295", "4294967296", "1000000000000000"],
  ...["9007199254740993", "18446744073709551616"],
  ...["9".repeat(30), "9".repeat(400), `0.${"3".repeat(100)}`, `0.${"0".repeat(100)}1`],
];

const ODD_ARGUMENTS = [
  ...[Number.NaN, 1 / 0, -1 / 0, -0, -1, 0.5, -2.5, 1 / 3, 1e-10, -1e-10, 5e-10, 1e-320, 1e300],
  ...[2 ** 32, 2 ** 53, 2 ** 63, 2 ** 64, 1e21, 123456789.1234567, -1n, 3n, 2n ** 64n],
  ...[null, true, false, "", "7", "0.5", "true", "é\n", "\ud800", "x".repeat(100), [], {}],
];

/**
 * Each world's settings. The release says what one takes when it refuses a value.
 * @param {Library} release
 * @returns {Record<string, Setting[]>}
 */
export function settingsOf({ Universe }) {
  const worlds = /** @type {WorldName[]} */ (Object.keys(WORLDS));
  return Object.fromEntries(
    worlds.map((world) => {
      const universe = new Universe(world);
      const settings = [...universe.save("scene").matchAll(/^set (\w+)/gm)].map(([, name]) => {
        try {
          universe.set(name, -1);
        } catch (error) {
          return { name, takes: `${error}`.replace(/.* must be (.*), not -1$/, "$1") };
        }
        throw new Error(`${name} took -1`);
      });
      universe.free();
      return [world, settings];
    }),
  );
}

/**
 * @param {Chance} chance
 * @param {Setting} setting
 * @returns {number | boolean | string}
 */
export function goodValue(chance, { name, takes }) {
  const [least, most] = (takes.match(/[\d.]+/g) ?? []).map(Number);
  if (["width", "height"].includes(name)) return chance.between(least, LONGEST_SIDE);
  if (name === "speed") return chance.pick([least, most, 30, 10 ** (chance.share() * 17 - 2)]);
  if (name === "rule") return chance.pick(chance.oneIn(8) ? ODD_RULES : RULES);
  if (takes === "true or false") return chance.oneIn(2);
  if (takes.startsWith("a colour")) return chance.pick(["", "#f80", "#33CCff", "#102030", "red"]);
  if (takes.startsWith("a whole")) return chance.pick([least, most, chance.between(least, most)]);
  if (takes.startsWith("a number")) {
    return chance.pick([0, 1, chance.share(), chance.below(101) / 100, chance.share() / 10]);
  }
  if (takes.startsWith("counts")) {
    const from = chance.below(9);
    return chance.pick([`${from}-${from + chance.below(9)}`, `${from},${from + 2}-12`, ""]);
  }
  if (!takes.startsWith("one of ")) throw new Error(`No values for ${name}, which is ${takes}`);
  const choice = chance.pick(takes.slice("one of ".length).split(", "));
  return /^\d+$/.test(choice) ? Number(choice) : choice;
}

/** @param {Chance} chance */
export function oddArgument(chance) {
  return chance.pick(ODD_ARGUMENTS);
}

/** @param {Chance} chance */
export function oddNumeral(chance) {
  if (!chance.oneIn(3)) return chance.pick(ODD_NUMERALS);
  const digits = (/** @type {number} */ count) =>
    chance.list(count, () => chance.below(10)).join("");
  // The release misread the last digits of a number with more than 15. Below 1, those are rounded off.
  const whole = chance.pick(["0", "0", "", "-0", digits(2), digits(5), digits(7)]);
  const places = Number(whole) === 0 ? 25 : 15 - whole.length;
  // A 5 in the tenth place is a tie when nine are kept.
  const fraction = chance.oneIn(3) ? `${digits(9)}5` : digits(chance.between(1, places));
  return `${whole}.${fraction.slice(0, places)}`;
}
