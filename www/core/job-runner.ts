// Runs one job at a time, with its progress and Cancel among a player's notices.

import { type Job, runJob } from "./job.js";
import type { Notices } from "./notices.js";

type CreateJob<Result> = (signal: AbortSignal) => PromiseLike<Job<Result>> | Job<Result>;

export class JobRunner {
  isBusy = false;
  #notices: Notices;
  #current = new AbortController();

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** Like `runOrThrow`, but a failure is shown to the user, and gives undefined. */
  run<Result>(label: string, createJob: CreateJob<Result>): Promise<Result | undefined> {
    return this.#notices.showErrorOf(this.runOrThrow(label, createJob));
  }

  /** Resolves with undefined if the job is cancelled, or if another takes its place. */
  async runOrThrow<Result>(
    label: string,
    createJob: CreateJob<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    this.#current = new AbortController();
    this.isBusy = true;
    const { signal } = this.#current;
    const onProgress = (share: number) => this.#notices.showProgress(this, { label, share });
    try {
      return await runJob(await createJob(signal), { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#end();
    }
  }

  cancel(): void {
    this.#current.abort();
    this.#end();
  }

  #end(): void {
    this.isBusy = false;
    this.#notices.showProgress(this, null);
  }
}
