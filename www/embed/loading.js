// Opens a compact player's board in slices. The last one stays until the new one is ready.

import { h } from "preact";
import { Opening } from "../core/engine.js";
import { JobRunner } from "../core/job-runner.js";
import { Notices } from "../core/notices.js";
import { nextTask } from "../shim/next-task.js";
import { render } from "../ui/common/render.js";
import { element } from "../ui/dom.js";
import { NoticeArea } from "../ui/notices/notice-area.js";

/** @import { Origin } from "../core/protocol.js" */

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** A page's boards all start at once, and would otherwise share one long task. */
function nextTurn() {
  const mine = turn;
  turn = mine.then(nextTask);
  return mine;
}

export class Loader {
  #errands;

  /** @param {ShadowRoot} shadow which has its player already */
  constructor(shadow) {
    const notices = new Notices();
    render(
      h(NoticeArea, { notices, class: "notices loading" }),
      shadow.appendChild(element("div")),
    );
    this.#errands = new JobRunner(notices);
  }

  /**
   * Gives nothing if it is cancelled, or if another load takes its place.
   * @param {(signal: AbortSignal) => Promise<Origin> | Origin} origin
   */
  load(origin) {
    return this.#errands.run("Opening the board", async (signal) => {
      const found = await origin(signal);
      await nextTurn();
      return new Opening(found);
    });
  }

  cancel() {
    this.#errands.cancel();
  }
}

export const CANCELLED = "The board was not opened. Load the page again to see it.";
