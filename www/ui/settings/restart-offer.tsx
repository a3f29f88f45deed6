import type { VNode } from "preact";
import { Button, usePlayer } from "../common/index.js";

/** Offers to start the run again. `reason` says why a change would show only then. */
export function RestartOffer({ reason }: { reason: string }): VNode {
  const { dispatch } = usePlayer();
  return (
    <div class="offer">
      <span>{reason}</span>
      <Button onClick={() => dispatch({ edit: "start_again" })}>Start again</Button>
    </div>
  );
}
