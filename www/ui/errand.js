// Long work beside the board, such as opening another. There is one at a time.

import { carryOut } from "../core/job.js";
import { progressCard } from "./progress.js";

/** @import { Job } from "../core/job.js" */

export class Errands {
  #present = new AbortController();
  #show;
  isBusy = false;

  /** @param {HTMLElement} root where progress and Cancel go */
  constructor(root) {
    this.#show = progressCard(root, () => this.cancel());
  }

  /**
   * Gives nothing if it is cancelled, or if another errand takes its place.
   * @template Result
   * @param {string} label
   * @param {(signal: AbortSignal) => PromiseLike<Job<Result>> | Job<Result>} begin
   */
  async run(label, begin) {
    this.cancel();
    this.#present = new AbortController();
    this.isBusy = true;
    const { signal } = this.#present;
    const onProgress = (/** @type {number} */ share) => this.#show({ label, share });
    try {
      return await carryOut(await begin(signal), { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#end();
    }
  }

  cancel() {
    this.#present.abort();
    this.#end();
  }

  #end() {
    this.isBusy = false;
    this.#show(null);
  }
}
