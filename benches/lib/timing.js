// Timing that holds up on a busy machine.

export const ROUNDS = 5;

/**
 * How many milliseconds an action takes.
 * @param {() => void} action
 */
export function time(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/**
 * Each contender's median. They take turns, so a slowdown of the machine affects all alike.
 * @template {string} Name
 * @param {Record<Name, () => number>} contenders each takes one measurement
 */
export function interleavedMedians(contenders) {
  /** @type {{ name: string, measure: () => number, samples: number[] }[]} */
  const entries = Object.entries(contenders).map(([name, measure]) => ({
    name,
    measure,
    samples: [],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { measure, samples } of entries) samples.push(measure());
  }
  const medians = entries.map(({ name, samples }) => [name, median(samples)]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(medians));
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
