// Asks Rust about lessons, which belong to no one board.

import type { ReplyTo } from "../shim/page-api.js";
import type { LessonRequest } from "../shim/protocol.js";
import { LessonJob } from "./engine.js";
import { runJob } from "./job.js";

export async function request<R extends LessonRequest>(
  request: R,
  signal?: AbortSignal,
): Promise<ReplyTo<R>> {
  return runJob(new LessonJob(request), { signal });
}

/** For small requests that must be done before the page can close. */
export function requestAtOnce<R extends LessonRequest>(request: R): ReplyTo<R> {
  const job = new LessonJob(request);
  try {
    for (;;) {
      const reply = job.work();
      if (reply !== undefined) return reply;
    }
  } finally {
    job.free();
  }
}
