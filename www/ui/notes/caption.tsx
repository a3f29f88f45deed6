import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";

/** The caption under the board. It keeps its room between captions, so that the board holds still. */
export function Caption(): VNode | null {
  const { view } = usePlayer();
  const text = useComputed(() => view.shown_notes.find((note) => !note.position)?.text ?? "");
  if (!view.status.has_captions) return null;
  return (
    <p class="caption" aria-live="polite">
      {text.value}
    </p>
  );
}
