// Long work, a slice at a time, with a turn for the page in between.

/**
 * @typedef {object} Job
 * @property {string} label what is being done
 * @property {() => number} advance works for one slice, and returns the share done; 1 ends the job
 */

/** Lets the page paint and answer input. Unlike a timer, it is not slowed in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
