// Turns index.html into one file that needs no other.

import { readFileSync } from "node:fs";
import { bundleScript, bundleStyles } from "./bundle.js";
import { packedWasm } from "./packed-wasm.js";
import { inRoot } from "./paths.js";
import { Failure } from "./task.js";

const STYLES = "www/styles/app.css";
const SCRIPT = "www/app.tsx";
/** Each piece fills 4% of the progress bar. The rest of the bar is for the script, which comes last. */
const WASM_PIECES = 22;

export async function selfContainedPage() {
  const [styles, script] = await Promise.all([bundleStyles(STYLES), bundleScript(SCRIPT)]);
  const wasm = Buffer.from(await packedWasm()).toString("base64");
  return replaceTags(inAscii(readFileSync(inRoot("index.html"), "utf8")), {
    [`<link rel="stylesheet" href="${STYLES}">`]: `<style>${styles}</style>`,
    "<!-- wasm -->": inPieces(wasm),
    [`<script type="module" src="${SCRIPT}"></script>`]: `<script>${inlinable(script)}</script>`,
  });
}

/**
 * Splits the wasm's base64 into segments of the progress bar, which then grows without any script.
 * A browser skims a template's text, where it would read a script's string a character at a time.
 * @param {string} text
 */
function inPieces(text) {
  const pieces = text.match(new RegExp(`.{1,${Math.ceil(text.length / WASM_PIECES)}}`, "g")) ?? [];
  return pieces.map((piece) => `<i><template>${piece}</template></i>`).join("");
}

/**
 * Escapes non-ASCII characters. Even one could make the browser hold the page at two bytes each.
 * @param {string} markup
 */
function inAscii(markup) {
  return markup.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

/**
 * Inside a script element, even in a string, `</script` ends it and `<!--` can hide its end.
 * @param {string} code
 */
export function inlinable(code) {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/**
 * @param {string} page
 * @param {Record<string, string>} replacements
 */
function replaceTags(page, replacements) {
  for (const [tag, replacement] of Object.entries(replacements)) {
    if (!page.includes(tag)) throw new Failure(`index.html must contain ${tag}`);
    // A function, because `$&` and the like would be expanded in a string.
    page = page.replace(tag, () => replacement);
  }
  return page;
}
