// Parsers for the values of command-line options. The engine checks most of their ranges.

import { InvalidArgumentError } from "commander";

/** @import { Command } from "commander" */
/** @import { Variation, VariedValues } from "../www/shim/protocol.js" */

const MAX_TIMEOUT_SECONDS = 3600;
/** @type {unknown[]} The parsers of the options that may be repeated. */
const COLLECTORS = [collectSetting, collectVariation, collectText];

/** @param {string} text */
export function wholeNumber(text) {
  if (/^\d+$/.test(text)) return BigInt(text);
  throw new InvalidArgumentError("It must be a whole number from 0.");
}

/** @param {string} text */
export function decimal(text) {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(`"${text}" is not a number.`);
}

/** @param {string} text */
export function functionName(text) {
  if (/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(text)) return text;
  throw new InvalidArgumentError("Give the name alone, such as step, with no class or brackets.");
}

/** @param {string} text */
export function seconds(text) {
  if (decimal(text) > 0 && decimal(text) <= MAX_TIMEOUT_SECONDS) return decimal(text);
  throw new InvalidArgumentError(`It must be more than 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
}

/**
 * @param {string} text
 * @param {Record<string, string>} [earlier]
 */
export function collectSetting(text, earlier) {
  const [, name, value] = text.match(/^([^=]+)=(.*)$/s) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as name=value, such as density=0.3.");
  if (earlier && Object.hasOwn(earlier, name)) {
    throw new InvalidArgumentError(`An earlier --set gives ${name} a value. Keep one of the two.`);
  }
  return { ...earlier, [name]: value };
}

/**
 * Makes a repeated option an error. Commander would silently keep only its last value.
 * @param {Command} command with all its options and subcommands
 */
export function refuseRepeatedOptions(command) {
  for (const option of command.options) {
    if (option.isBoolean() || option.negate || COLLECTORS.includes(option.parseArg)) continue;
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times > 1) command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
  command.commands.forEach(refuseRepeatedOptions);
}

/**
 * @param {string} text
 * @param {string[]} earlier
 */
export function collectText(text, earlier = []) {
  return [...earlier, text];
}

/**
 * @param {string} text
 * @param {Variation[]} earlier
 * @returns {Variation[]}
 */
export function collectVariation(text, earlier = []) {
  const [, setting, values] = text.match(/^([^=]+)=([^:]+|[^:]*:[^:]*:[^:]*)$/) ?? [];
  if (!setting) {
    throw new InvalidArgumentError(
      "Write it as name=from:to:values, such as density=0.1:0.9:9, or as a list, such as wrap=off,on.",
    );
  }
  return [...earlier, { setting: setting.trim(), values: variedValues(values) }];
}

/**
 * @param {string} text
 * @returns {VariedValues}
 */
function variedValues(text) {
  if (!text.includes(":")) return { list: text.split(",").filter((value) => value.trim()) };
  const [from, to, count] = text.split(":").map((part) => part.trim());
  if (/^-?\d+(\.0*)?$/.test(count)) return { range: [from, to, Number(count)] };
  throw new InvalidArgumentError("The third number is how many values to try, not their step.");
}

/** @param {string} text */
export function sweepFormat(text) {
  if (/^(runs|means|overlay|(chart|heatmap)(:.+)?)$/.test(text)) return text;
  throw new InvalidArgumentError(
    "Allowed choices are runs, means, chart, chart:OUTCOME, overlay, heatmap, heatmap:OUTCOME.",
  );
}

export const RUN_FORMATS = [
  "rle",
  "cells",
  "life106",
  "csv",
  "mc",
  "scene",
  "rules",
  "counts",
  "grid",
  "grid:NAME",
  "svg",
  "svg:LIST",
  "chart",
  "chart:NAMES",
  "histogram:NAME",
  "table",
  "table:NAME",
];

/** @param {string} text */
export function runFormat(text) {
  const kindOf = (/** @type {string} */ format) => format.replace(/:.*/s, ":");
  if (RUN_FORMATS.map(kindOf).includes(kindOf(text))) return text;
  throw new InvalidArgumentError(`Allowed choices are ${RUN_FORMATS.join(", ")}.`);
}
