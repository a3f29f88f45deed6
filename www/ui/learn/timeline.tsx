import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { CommandButton, usePlayer } from "../common/index.js";

/** A slider over every generation of the run so far. */
export function Timeline(): VNode {
  const { view, runTask } = usePlayer();
  const { first, latest, latest_exact } = view.timeline;
  const pendingSeeks = useSignal(0);

  async function seek(generation: number): Promise<void> {
    pendingSeeks.value++;
    await runTask({ go_to: `${BigInt(generation)}` });
    pendingSeeks.value--;
  }

  return (
    <div class="track timeline">
      <CommandButton
        icon="start"
        label="Back to start"
        class="icon-only"
        command={{ task: "go_to_start" }}
      />
      <input
        type="range"
        aria-label="Timeline"
        min={first}
        max={latest}
        // The thumb stays where the user put it while the run is on its way there.
        value={pendingSeeks.value > 0 ? undefined : view.counters.generation}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <small>{latest_exact}</small>
    </div>
  );
}
