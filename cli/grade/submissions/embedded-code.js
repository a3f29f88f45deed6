// Takes the code out of a notebook or a web page, as a source file of its own.

/** @import { Files } from "./contents.js" */

const SCRIPT = /<script\b(?<attributes>[^<>]*)>(?<code>[\s\S]*?)(?:<\/script|$)|\n/gi;
const OTHER_TYPE = /\btype *= *["']?(?!["']|module|\w+\/javascript)/i;
/** A line for IPython or the shell, such as `%matplotlib inline`. */
const MAGIC = /^( *)[%!]+[a-z].*/gm;

/** @type {{ ending: RegExp, sourceEnding: string, codeIn: (text: string) => string }[]} */
const CONTAINERS = [
  { ending: /\.ipynb$/i, sourceEnding: ".py", codeIn: cellsOf },
  { ending: /\.html?$/i, sourceEnding: ".js", codeIn: scriptsOf },
];

/** @param {string} path */
export const mayEmbedCode = (path) => CONTAINERS.some(({ ending }) => ending.test(path));

/**
 * Puts `life.ipynb.py` in place of `life.ipynb`, and so on. One that has no code is left out.
 * @param {Files} files
 * @returns {Files}
 */
export function asSourceFiles(files) {
  return new Map(
    [...files].flatMap(([path, bytes]) => {
      const container = CONTAINERS.find(({ ending }) => ending.test(path));
      if (!container) return [[path, bytes]];
      const code = container.codeIn(new TextDecoder().decode(bytes));
      return code.trim() ? [[path + container.sourceEnding, Buffer.from(code)]] : [];
    }),
  );
}

/** @param {string} notebook */
function cellsOf(notebook) {
  try {
    /** @type {{ cells: { cell_type: string, source: string | string[] }[] }} */
    const { cells } = JSON.parse(notebook);
    return cells
      .filter(({ cell_type }) => cell_type === "code")
      .map(({ source }) => [source].flat().join("").replace(MAGIC, "$1pass"))
      .join("\n");
  } catch {
    // A damaged notebook must not stop the grading of the others.
    return "";
  }
}

/**
 * Each line keeps its number.
 * @param {string} page
 */
function scriptsOf(page) {
  const parts = [...page.matchAll(SCRIPT)].map(({ 0: all, groups }) => {
    const { attributes = "", code = "" } = groups ?? {};
    if (!code.trim() || OTHER_TYPE.test(attributes)) return all.replace(/.+/g, "");
    return `${attributes.replace(/.+/g, "")};${code}`;
  });
  return parts.join("");
}
