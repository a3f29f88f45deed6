// Workers that take some of an experiment's runs. The page does whichever they do not.

import workerScript from "lifetank:worker";
import { gzippedWasm } from "./engine.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { ExperimentPlan } from "./protocol.js" */
/** @typedef {{ engine: Uint8Array<ArrayBuffer>, link: string, plan: ExperimentPlan }} Brief */

/**
 * Puts every core but the page's own to work, if the page may have workers.
 * @param {Universe} experiment
 * @param {ExperimentPlan} plan
 * @returns {() => void} dismisses them
 */
export function hireCrew(experiment, plan) {
  if (!experiment.ask("progress")) return () => {};
  const address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const size = Math.min(navigator.hardwareConcurrency, experiment.ask("run_count")) - 1;
  /** @type {Worker[]} */
  const crew = [];
  try {
    const brief = { engine: gzippedWasm, link: experiment.link(), plan };
    while (crew.length < size) crew.push(hire(address, brief, experiment));
  } catch {
    // Some sandboxes and policies refuse at once. Others let a worker fail by itself.
  }
  return () => {
    for (const worker of crew) Object.assign(worker, { onmessage: null }).terminate();
    URL.revokeObjectURL(address);
  };
}

/**
 * @param {string} address
 * @param {Brief} brief
 * @param {Universe} experiment
 */
function hire(address, brief, experiment) {
  const worker = new Worker(address);
  function lend() {
    const runs = experiment.ask("next_batch");
    experiment.send({ task: "delegate_batch" });
    if (runs.length > 0) worker.postMessage(runs);
  }
  worker.onmessage = ({ data }) => {
    // With a second batch in hand, it need not wait for the end of the page's slice.
    if (data === "ready") lend();
    else experiment.send({ task: { results: data } });
    lend();
  };
  // The page will meet the same error, if it is the experiment's, and report it.
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(brief);
  return worker;
}
