import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import { Button, Dialog, IconButton, useChangeEffect, usePlayer } from "../common/index.js";
import { planner } from "./experiment-planner.js";
import { PlanFields } from "./plan-fields.js";
import { ResultsView } from "./results-view.js";

export function ExperimentsDialog({ onClose }: { onClose(): void }): VNode {
  const player = usePlayer();
  const readyMade = useMemo(() => Universe.ask_static("ready_made_experiments"), []);
  const results = useRef<HTMLDivElement>(null);
  const [form, experiment] = [planner.form.value, planner.experiment.value];

  useLayoutEffect(() => {
    planner.followBoard(player);
    return () => planner.experiment.value?.stop();
  }, []);

  useChangeEffect(experiment, () => results.current?.scrollIntoView({ block: "nearest" }));

  function runReadyMade(link: string): void {
    planner.baseOn(player, Universe.from_link(link));
    planner.run(player);
  }

  return (
    <Dialog title="Experiments" class="wide" onClose={onClose}>
      <div class="chips ready-made" role="group" aria-label="Ready-made">
        {readyMade.map(({ title, board }) => (
          <Button key={title} onClick={() => runReadyMade(board)}>
            {title}
          </Button>
        ))}
      </div>
      <p class="help">{form?.help ?? ""}</p>
      {planner.readyMadeBoard.value && (
        <IconButton
          id="use-my-settings"
          icon="restore"
          label="Use my present settings"
          class="quiet"
          onClick={() => planner.baseOn(player)}
        />
      )}
      {form?.choices && (
        <>
          <PlanFields choices={form.choices} />
          <Button class="primary" onClick={() => planner.run(player)}>
            Run the experiment
          </Button>
        </>
      )}
      {experiment && <ResultsView ref={results} experiment={experiment} />}
    </Dialog>
  );
}
