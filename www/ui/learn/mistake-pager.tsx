import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

/** Goes through the mistakes of a prediction. `position` is as in "2 of 5". */
export function MistakePager({ position }: { position: string }): VNode {
  const { dispatch } = usePlayer();
  const browse = (is_forward: boolean) => dispatch({ learn: { browse_mistakes: { is_forward } } });
  return (
    <div class="pager">
      <IconButton
        icon="previous"
        label="Previous mistake"
        class="icon-only"
        onClick={() => browse(false)}
      />
      <span>{position}</span>
      <IconButton icon="next" label="Next mistake" class="icon-only" onClick={() => browse(true)} />
    </div>
  );
}
