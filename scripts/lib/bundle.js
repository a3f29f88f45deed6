// Bundles a script or a style sheet, with all that it imports, into one minified text.

import { basename } from "node:path";
import { build } from "esbuild";
import { inlineWasm } from "./inline-wasm.js";
import { licenceNotices } from "./notices.js";
import { ROOT } from "./paths.js";
import { Failure } from "./task.js";

/** Stands for the wasm until the bundle shows which parts of it are needed. */
const WASM_PLACE = "the-wasm-goes-here";

/**
 * Supplies `lifetank:wasm`, and leaves out the half of the LZMA library that packs.
 * @type {import("esbuild").Plugin}
 */
const packedWasm = {
  name: "packed-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^lifetank:wasm$/ }, () => ({ path: "wasm", namespace: "packed" }));
    bundler.onLoad({ filter: /^wasm$/, namespace: "packed" }, () => ({
      contents: WASM_PLACE,
      loader: "text",
    }));
    bundler.onLoad({ filter: /lzma1.lib.encoder\.js$/ }, () => ({
      contents: "export class Encoder {}",
    }));
  },
};

/**
 * Makes `lifetank:embed-styles` export the compact player's style sheet. It is in pixels, because a
 * host page may have given `rem` any size.
 * @type {import("esbuild").Plugin}
 */
const embedStyles = {
  name: "embed-styles",
  setup(bundler) {
    bundler.onResolve({ filter: /^lifetank:embed-styles$/ }, () => ({
      path: "embed",
      namespace: "styles",
    }));
    bundler.onLoad({ filter: /^embed$/, namespace: "styles" }, async () => {
      const styles = await bundleStyles("www/styles/embed.css");
      return {
        contents: styles.replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`),
        loader: "text",
      };
    });
  },
};

/**
 * A classic script, since browsers refuse to load modules from `file://`.
 * @param {string} entry
 */
export async function bundleScript(entry) {
  const script = await bundle(entry, {
    format: "iife",
    target: "es2022",
    plugins: [packedWasm, embedStyles],
    // The sources are modules, and so count on strict mode.
    banner: { js: '"use strict";' },
    // A classic script has no `import.meta`. The bindings read it only when given no wasm.
    define: { "import.meta.url": "document.baseURI" },
  });
  return script.replace(WASM_PLACE, await inlineWasm(basename(entry), script));
}

/** @param {string} entry */
export function bundleStyles(entry) {
  return bundle(entry, { loader: { ".svg": "dataurl" } });
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  }).catch((error) => {
    // A list of errors means that esbuild has printed them, each with its line of source.
    throw error.errors ? new Failure(`Could not bundle ${entry}.`) : error;
  });
  const bundledFiles = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return licenceNotices(bundledFiles) + outputFiles.map(({ text }) => text).join("");
}
