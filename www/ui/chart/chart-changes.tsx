import type { VNode } from "preact";
import { Button, usePlayer } from "../common/index.js";

/** The changes made in mid-run, each with a button that runs on from there without it. */
export function ChartChanges({ id }: { id?: string }): VNode {
  const { view, dispatch, runTask } = usePlayer();
  async function compare(generation: number): Promise<void> {
    if (await runTask({ retry: generation })) dispatch({ player: "play" });
  }
  return (
    <ol class="chart-changes help" id={id} aria-label="Changes in mid-run">
      {view.chart.changes.map(({ generation, subject, value }, index) => (
        <li key={index}>
          <div>
            <span>{`${subject} ${value} at step ${generation.toLocaleString("en")}`}</span>
            <Button
              title="Run on from there without this change or later ones"
              onClick={() => compare(generation)}
            >
              Compare
            </Button>
          </div>
        </li>
      ))}
    </ol>
  );
}
