import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";
import { Label } from "./label.js";

/** The labels that are in view, as text over the canvas. */
export function Labels(): VNode | null {
  const notes = usePlayer().view.shown_notes;
  if (!notes.some((note) => note.position)) return null;
  return (
    <div class="labels" role="group" aria-label="Labels">
      {notes.map((note) => (
        <Label key={note.index} note={note} />
      ))}
    </div>
  );
}
