// Asks the browser not to delete the site's storage of its own accord.

import { readStored, writeStored } from "./storage.js";

const HAS_ASKED = "asked-to-persist";

/** @type {Promise<unknown> | undefined} */
let request;

/** Call it when there is work to keep. Firefox puts the question to the user, so a tab asks once. */
export function requestPersistence() {
  if (request || readStored(HAS_ASKED, "sessionStorage")) return;
  writeStored(HAS_ASKED, "true", "sessionStorage");
  // Pages without HTTPS have no `navigator.storage`, and in a sandbox it rejects.
  request = navigator.storage?.persist?.().catch(() => false);
}

export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}
