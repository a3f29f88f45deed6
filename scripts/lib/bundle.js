// Bundles a script or a style sheet, with all that it imports, into one minified text.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { BUILD_TARGET } from "./browsers.js";
import { readCatalogue } from "./catalogue.js";
import { licenceNotices } from "./notices.js";
import { packedWasm } from "./packed-wasm.js";
import { ROOT } from "./paths.js";
import { Failure } from "./task.js";

/**
 * The modules that the build supplies. www/modules.d.ts has their types.
 * @type {Record<string, () => Promise<import("esbuild").OnLoadResult>>}
 */
const SUPPLIED = {
  "lifetank:wasm": async () => ({ contents: await packedWasm(), loader: "binary" }),
  "lifetank:catalogue": async () => ({
    contents: JSON.stringify(await readCatalogue()),
    loader: "json",
  }),
  "lifetank:worker": async () => ({
    contents: await bundleScript("www/worker.ts"),
    loader: "text",
  }),
  "lifetank:embed-styles": async () => ({
    contents: inPixels(await bundleStyles("www/styles/embed.css")),
    loader: "text",
  }),
};

/** @type {import("esbuild").Plugin} */
const suppliedModules = {
  name: "supplied-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^lifetank:/ }, ({ path }) => ({ path, namespace: "supplied" }));
    bundler.onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => SUPPLIED[path]?.());
  },
};

/**
 * Converts `rem` to pixels, since a host page may have given `rem` any size.
 * @param {string} styles
 */
function inPixels(styles) {
  return styles.replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);
}

/**
 * uPlot makes a number format as it loads, and throws if the browser's language is one such as "C".
 * @type {import("esbuild").Plugin}
 */
const plotInEnglish = {
  name: "plot-in-english",
  setup(bundler) {
    bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\bnav(igator)?\.language\b/, '"en"'),
    }));
  },
};

/**
 * Bundles to a classic script, since browsers refuse to load modules from `file://`.
 * @param {string} entry
 */
export function bundleScript(entry) {
  return bundle(entry, {
    format: "iife",
    loader: { ".lesson": "text" },
    plugins: [suppliedModules, plotInEnglish],
    // The sources are modules, and so count on strict mode.
    banner: { js: '"use strict";' },
    // A classic script has no `import.meta`. The bindings read it only when given no wasm.
    define: { "import.meta.url": "document.baseURI" },
  });
}

/** The shim alone, as a readable module that takes the library from beside it. */
export function bundleShim() {
  /** @type {import("esbuild").Plugin} */
  const libraryBeside = {
    name: "library-beside",
    setup(bundler) {
      bundler.onResolve({ filter: /lifetank\.js$/ }, () => ({
        path: "./lifetank.js",
        external: true,
      }));
    },
  };
  return bundle("www/shim/index.ts", { format: "esm", minify: false, plugins: [libraryBeside] });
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
    minify: true,
    ...options,
    absWorkingDir: ROOT,
    target: BUILD_TARGET,
    entryPoints: [entry],
    bundle: true,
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
