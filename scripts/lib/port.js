// Reads the port at which the search for a free one starts.

import { Failure } from "./task.js";

const DEFAULT_PORT = "8080";

export function portFrom(text = process.env.PORT || DEFAULT_PORT) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Failure(`The port must be a whole number from 0 to 65535, not "${text}".`);
}
