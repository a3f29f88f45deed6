// One experiment, running or over. It is a task on a universe that no player shows.

import { type Signal, signal } from "@preact/signals";
import type { Universe } from "../../core/engine.js";
import type { Job } from "../../core/job.js";
import { JobRunner } from "../../core/job-runner.js";
import type { Notices } from "../../core/notices.js";
import type { ExperimentPlan, ExperimentResults } from "../../shim/protocol.js";
import { startWorkerPool } from "./worker-pool.js";

/** How often the results are read while they come in. */
const REFRESH_MS = 150;

export class Experiment {
  readonly universe: Universe;
  readonly results: Signal<ExperimentResults>;
  readonly isRunning = signal(true);
  /** The index of the run that is chosen in the list of runs. */
  readonly chosenRun = signal(0);
  #runner: JobRunner;
  #ended: Promise<unknown>;

  /** Starts at once, with the settings of `board`. It throws if Rust refuses the plan. */
  constructor(board: Universe, plan: ExperimentPlan, notices: Notices) {
    this.universe = board.derive({ experiment: plan });
    this.results = signal(this.universe.ask("experiment_results"));
    this.#runner = new JobRunner(notices);
    this.#ended = this.#runner.run("Running the experiment", () => this.#job(plan));
  }

  /** Keeps the runs that are done. */
  stop(): void {
    this.#runner.cancel();
  }

  async free(): Promise<void> {
    this.stop();
    await this.#ended;
    this.universe.free();
  }

  #job(plan: ExperimentPlan): Job<true> {
    const { universe } = this;
    let stopWorkers: (() => void) | undefined;
    let readAt = performance.now();
    const readResults = () => {
      readAt = performance.now();
      this.results.value = universe.ask("experiment_results");
    };
    return {
      work() {
        universe.send({ task: "work" });
        if (!universe.ask("progress")) return true;
        // An experiment that fits in one slice starts no workers.
        stopWorkers ??= startWorkerPool(universe, plan);
        if (performance.now() - readAt > REFRESH_MS) readResults();
      },
      progress: () => universe.ask("progress")?.share ?? 1,
      free: () => {
        stopWorkers?.();
        universe.send({ task: "cancel" });
        readResults();
        this.isRunning.value = false;
      },
    };
  }
}
