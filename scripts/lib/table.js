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

/** @param {number} ratio */
export const formatRatio = (ratio) => `${ratio.toFixed(ratio < 1 ? 2 : 1)}×`;
