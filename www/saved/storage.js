// The browser's storage, which a sandbox may deny and a full disk may refuse.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "lifetank:";

/**
 * @template Result
 * @param {Area} area
 * @param {(storage: Storage) => Result} use
 */
function guarded(area, use) {
  try {
    // Even reading the property throws in a sandbox.
    return use(window[area]);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Area} area
 */
export function recall(key, area = "localStorage") {
  return guarded(area, (storage) => storage.getItem(PREFIX + key));
}

/**
 * Says whether the value was stored.
 * @param {string} key
 * @param {string} value
 * @param {Area} area
 */
export function remember(key, value, area = "localStorage") {
  return guarded(area, (storage) => storage.setItem(PREFIX + key, value)) !== null;
}

/** @param {string} key */
export function forget(key) {
  guarded("localStorage", (storage) => storage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysStartingWith(start) {
  const keys = guarded("localStorage", Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
