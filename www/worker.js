// The entry of an experiment's worker: it is told the experiment, and then which runs to do.

import { startEngine, Universe } from "./core/engine.js";

/** @import { Brief } from "./core/crew.js" */

self.onmessage = async (/** @type {MessageEvent<Brief>} */ { data: { engine, link, plan } }) => {
  await startEngine(engine);
  const experiment = Universe.from_link(link).derive({ experiment: plan });
  self.onmessage = (/** @type {MessageEvent<number[]>} */ { data: runs }) => {
    const results = runs.map((index) => experiment.ask({ run_result: { index } }));
    postMessage({ first: runs[0], results });
  };
  postMessage("ready");
};
