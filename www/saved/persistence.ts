// Asks the browser not to delete the site's storage of its own accord.

import { readStored, writeStored } from "./storage.js";

const HAS_ASKED = "asked-to-persist";

let hasAsked = false;

/** Call this when there is work to keep. Firefox puts the question to the user, so a tab asks once. */
export function requestPersistence(): void {
  if (hasAsked || readStored(HAS_ASKED, "sessionStorage")) return;
  hasAsked = true;
  writeStored(HAS_ASKED, "true", "sessionStorage");
  // Pages without HTTPS have no `navigator.storage`, and in a sandbox it rejects.
  navigator.storage?.persist?.().catch(() => {});
}

export async function isPersistent(): Promise<boolean> {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}
