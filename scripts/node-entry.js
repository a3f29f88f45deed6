// What `import "lifetank"` gives in Node, whose `fetch` cannot read the wasm from a file.

import { readFile } from "node:fs/promises";
import initFrom from "../dist/lifetank.js";

export * from "../dist/lifetank.js";

/** @type {typeof initFrom} */
export default async function init(source) {
  const wasm = new URL("../dist/lifetank_bg.wasm", import.meta.url);
  return initFrom(source ?? { module_or_path: await readFile(wasm) });
}
