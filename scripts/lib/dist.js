// Writes everything in dist/.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleShim } from "./bundle.js";
import { elementTypes } from "./element-types.js";
import { embedScript } from "./embed-script.js";
import { examplePage } from "./examples.js";
import { buildLibrary } from "./library.js";
import { noticesFile } from "./notices.js";
import { selfContainedPage } from "./page.js";
import { DIST, inDist } from "./paths.js";
import { announce } from "./task.js";

/** @type {{ file: string, contents: () => Promise<string> }[]} */
const BUNDLES = [
  { file: "index.html", contents: selfContainedPage },
  { file: "embed.js", contents: embedScript },
  { file: "embed.d.ts", contents: elementTypes },
  { file: "lesson.html", contents: () => examplePage("lesson.html") },
  { file: "shim.js", contents: bundleShim },
  { file: "minimal.html", contents: () => examplePage("minimal.html") },
];

export async function buildDist() {
  buildLibrary();
  announce("Bundling");
  for (const { file, contents } of BUNDLES) writeFileSync(inDist(file), await contents());
  const page = readFileSync(inDist("index.html"), "utf8");
  writeFileSync(inDist("THIRD-PARTY-NOTICES"), noticesFile(page));
  printSizes();
}

function printSizes() {
  for (const entry of readdirSync(DIST, { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const bytes = readFileSync(inDist(entry.name));
    const sizes = `${kilobytes(bytes)} ${kilobytes(gzipSync(bytes))} gzipped`;
    console.log(`dist/${entry.name.padEnd(23)}${sizes}`);
  }
}

/** @param {Uint8Array} bytes */
function kilobytes(bytes) {
  return `${(bytes.length / 1000).toFixed(1)} KB`.padStart(10);
}
