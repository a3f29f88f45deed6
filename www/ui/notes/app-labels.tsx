import type { VNode } from "preact";
import { EditableLabels } from "./editable-labels.js";
import { Labels } from "./labels.js";
import { notesEditor } from "./notes-editor.js";

/** The labels of the app's board, which unlike a compact player's can be edited. */
export function AppLabels(): VNode {
  return notesEditor.value ? <EditableLabels editor={notesEditor.value} /> : <Labels />;
}
