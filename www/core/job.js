// A turn for the page between the slices of long work.

/**
 * @template Result
 * @typedef {{ work(): Result | undefined, progress(): number, free(): void }} Job
 */

/**
 * Gives a job its slices until it has a result, and then frees it.
 * @template Result
 * @param {Job<Result>} job
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [watchers]
 */
export async function carryOut(job, { signal, onProgress } = {}) {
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

/** Lets the page paint and answer input. Unlike a timer, it is not slowed in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/**
 * The work's result, or nothing if it takes longer than that. The work itself goes on.
 * @template Result
 * @param {number} ms
 * @param {Promise<Result>} work
 * @returns {Promise<Result | undefined>}
 */
export function within(ms, work) {
  return Promise.race([work, new Promise((done) => setTimeout(done, ms))]);
}

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * For work that can wait: one piece is done at a time, and the page has its turn before each.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function inTurn(work) {
  const done = lastInLine.then(nextTask).then(work);
  lastInLine = Promise.allSettled([done]).then(() => {});
  return done;
}
