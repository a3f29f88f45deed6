// localStorage and sessionStorage, which a sandbox may deny and a full disk may refuse.

type Area = "localStorage" | "sessionStorage";

const PREFIX = "lifetank:";

export function readStored(key: string, area: Area = "localStorage"): string | null {
  return tryStorage(area, (storage) => storage.getItem(PREFIX + key));
}

/** Returns whether the value was stored. */
export function writeStored(key: string, value: string, area: Area = "localStorage"): boolean {
  return tryStorage(area, (storage) => storage.setItem(PREFIX + key, value)) !== null;
}

export function removeStored(key: string): void {
  tryStorage("localStorage", (storage) => storage.removeItem(PREFIX + key));
}

export function keysStartingWith(start: string): string[] {
  const keys = tryStorage("localStorage", Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

function tryStorage<Result>(area: Area, use: (storage: Storage) => Result): Result | null {
  try {
    // Even reading the property throws in a sandbox.
    return use(window[area]);
  } catch {
    return null;
  }
}
