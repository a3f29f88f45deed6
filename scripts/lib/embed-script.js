// embed.js, as it is shipped.

import { bundleScript } from "./bundle.js";

/**
 * Makes Chromium compile the whole script on another thread as it arrives. Otherwise the main
 * thread would compile each function at its first call, while the first board waits.
 */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

export async function embedScript() {
  return COMPILE_HINT + (await bundleScript("www/embed.ts"));
}
