// Asks the engine about lessons, which belong to no one board.

import { Clerk } from "./engine.js";
import { carryOut } from "./job.js";

/** @import { ReplyTo } from "./door.js" */
/** @import { LessonRequest } from "./protocol.js" */

/**
 * @template {LessonRequest} R
 * @param {R} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<ReplyTo<R>>}
 */
export async function request(request, signal) {
  return carryOut(new Clerk(request), { signal });
}

/**
 * For small requests that must be done before the page can close.
 * @template {LessonRequest} R
 * @param {R} request
 * @returns {ReplyTo<R>}
 */
export function requestAtOnce(request) {
  const clerk = new Clerk(request);
  try {
    for (;;) {
      const reply = clerk.work();
      if (reply !== undefined) return reply;
    }
  } finally {
    clerk.free();
  }
}
