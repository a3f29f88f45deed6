// The example pages, as they are shipped.

import { readFile } from "node:fs/promises";
import { inRoot } from "./paths.js";

/**
 * An example page with its links rewritten for dist/. Its source links to `../dist/`, so that it
 * also works straight from the checkout.
 * @param {string} file
 */
export async function examplePage(file) {
  const page = await readFile(inRoot("examples", file), "utf8");
  // A module's relative address must begin with a dot.
  return page.replaceAll('from "../dist/', 'from "./').replaceAll('"../dist/', '"');
}
