// Prints results as Markdown, ready to paste into the docs.

/** @typedef {Record<string, string>} Row one cell under each heading */

/** @param {Row[]} rows */
export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const body = rows.map((row) => headings.map((heading) => row[heading]));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column].length)),
  );
  const rule = widths.map((width) => "-".repeat(width));

  console.log();
  for (const cells of [headings, rule, ...body]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}

/** @param {number | bigint} count */
export const formatCount = (count) => count.toLocaleString("en");

/** @param {number} milliseconds */
export const formatTime = (milliseconds) => `${milliseconds.toFixed(1)} ms`;

/**
 * The cells that hold a speed ratio against its target.
 * @param {number} ratio
 * @param {number} target
 */
export function verdict(ratio, target) {
  return {
    // Rounded down, so that a near miss never reads as the target itself.
    ratio: `${(Math.floor(ratio * 10) / 10).toFixed(1)}×`,
    target: `${target}× ${ratio >= target ? "met" : "missed"}`,
  };
}

/**
 * A figure that should stay within a limit.
 * @param {number} figure
 * @param {number} limit
 * @param {string} unit
 */
export function againstLimit(figure, limit, unit) {
  // Rounded up, so that a near miss never reads as the limit itself.
  const shown = (Math.ceil(figure * 10) / 10).toFixed(1);
  return `${shown}${unit} (limit ${limit}: ${figure <= limit ? "met" : "missed"})`;
}
