import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../common/icon-button.js";
import { usePlayer } from "../common/player-context.js";

/** Says how a run ended. */
export function Ending(): VNode {
  const { ending } = usePlayer().view;
  const [dismissed, setDismissed] = useState<string | null>(null);
  // The next run may end in the same words.
  useLayoutEffect(() => {
    if (!ending) setDismissed(null);
  }, [ending]);
  return (
    <div id="ending" class="ending" hidden={!ending || ending === dismissed}>
      <p role="status">{ending}</p>
      <IconButton icon="close" label="Dismiss" class="bare" onClick={() => setDismissed(ending)} />
    </div>
  );
}
