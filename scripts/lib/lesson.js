// The example lesson, as it is shipped.

import { readFile } from "node:fs/promises";
import { inRoot } from "./paths.js";

/** The source reaches into dist/, so that it also opens straight from the checkout. */
export async function lessonPage() {
  return (await readFile(inRoot("examples/lesson.html"), "utf8")).replaceAll('"../dist/', '"');
}
