import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

export function UndoButton({ class: className = "icon-only" }: { class?: string }): VNode {
  const { view, dispatch } = usePlayer();
  const { can_undo } = view.status;
  return (
    <IconButton
      icon="undo"
      label="Undo"
      class={className}
      // Unlike `disabled`, this leaves the focus where it is.
      aria-disabled={!can_undo}
      onClick={() => can_undo && dispatch({ edit: "undo" })}
    />
  );
}
