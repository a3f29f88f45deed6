// Long work in Rust that belongs to no board, such as opening a file, done a time slice at a time.

import { nextTask } from "../shim/next-task.js";

export interface Job<Result> {
  /** Works for one time slice. The last slice returns the result. */
  work(): Result | undefined;
  progress(): number;
  free(): void;
}

interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Works on a job until it has a result, and then frees it. */
export async function runJob<Result>(
  job: Job<Result>,
  { signal, onProgress }: JobOptions = {},
): Promise<Result> {
  try {
    for (;;) {
      signal?.throwIfAborted();
      const result = job.work();
      if (result !== undefined) return result;
      onProgress?.(job.progress());
      await nextTask();
    }
  } finally {
    job.free();
  }
}

/** Resolves with undefined if the work takes longer than `ms`. The work itself goes on. */
export function withTimeout<Result>(
  ms: number,
  work: Promise<Result>,
): Promise<Result | undefined> {
  return Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}

let backgroundQueue: Promise<unknown> = Promise.resolve();

/** For work that can wait: one piece is done at a time, and the page has its turn before each. */
export function inBackground<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = backgroundQueue.then(nextTask).then(work);
  backgroundQueue = Promise.allSettled([done]).then(() => {});
  return done;
}
