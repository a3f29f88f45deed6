import { useState } from "preact/hooks";

let lastId = 0;

/** Preact's own ids repeat from one root to the next. */
export function useId(): string {
  return useState(() => `lifetank-${++lastId}`)[0];
}
