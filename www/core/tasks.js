// Gives a universe's task its slices, until it ends, fails or is cancelled.

import { nextTask } from "./job.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Progress } from "./protocol.js" */
/**
 * @typedef {object} Watchers
 * @property {(universe: Universe) => boolean} slice works a little, and says whether that went well
 * @property {(progress: Progress) => void} onProgress
 * @property {(shortfall: string | null) => void} onEnd
 */

export class Tasks {
  /** @type {{ universe: Universe } | undefined} a new one for each run, which ends the last */
  #present;
  #watchers;

  /** @param {Watchers} watchers */
  constructor(watchers) {
    this.#watchers = watchers;
  }

  /** Whose task is being worked on, if anyone's. */
  get universe() {
    return this.#present?.universe;
  }

  /**
   * Says whether the task came to its end.
   * @param {Universe} universe
   */
  async workOn(universe) {
    const mine = { universe };
    this.#present = mine;
    while (this.#present === mine) {
      const worked = this.#watchers.slice(universe);
      // A slice that was refused for want of memory leaves its task waiting.
      if (!worked) universe.send({ task: "cancel" });
      const progress = universe.ask("progress");
      if (!progress) return !this.#end(universe) && worked;
      this.#watchers.onProgress(progress);
      await nextTask();
    }
    return false;
  }

  cancel() {
    const { universe } = this;
    if (!universe) return;
    universe.send({ task: "cancel" });
    this.#end(universe);
  }

  /** For a universe that is about to be freed. */
  abandon() {
    this.#present = undefined;
  }

  /** @param {Universe} universe */
  #end(universe) {
    this.#present = undefined;
    const shortfall = universe.ask("shortfall");
    this.#watchers.onEnd(shortfall);
    return shortfall;
  }
}
