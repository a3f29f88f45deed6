import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../../core/keyboard.js";
import { leaveField } from "../../shim/focus.js";
import type { Pixel } from "../../shim/protocol.js";
import { usePlayer } from "../common/index.js";
import { onClickOrDrag } from "./click-or-drag.js";
import { Label } from "./label.js";
import type { NotesEditor } from "./notes-editor.js";

/** The labels in Notes mode: a click on the board adds one, and the pointer or the keys move it. */
export function EditableLabels({ editor }: { editor: NotesEditor }): VNode {
  const { view, dispatch, canvas, notices } = usePlayer();
  const layer = useRef<HTMLDivElement>(null);
  const { selectedIndex } = editor;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onLabel = {
      onGrab(label: HTMLElement) {
        leaveField(label);
        editor.select(Number(label.dataset.index));
      },
      onDrag: (pixel: Pixel) => dispatch({ note: { drag_label: [selectedIndex.value, pixel] } }),
      onClick: () => editor.textField.focus(),
    };
    const onBoard = { onClick: (pixel: Pixel) => editor.add({ add_label: pixel }) };
    onClickOrDrag(layer.current as HTMLElement, canvas, onLabel, signal);
    onClickOrDrag(canvas, canvas, onBoard, signal);
    canvas.addEventListener("keydown", editor.endOnEscape, { signal });
    return () => listening.abort();
  }, [editor]);

  function nudge(x: number, y: number): void {
    dispatch({ note: { nudge_label: [selectedIndex.value, { x, y }] } });
    const kind = editor.selectedNote?.kind;
    if (kind && "label" in kind) notices.announce(`Column ${kind.label.x}, row ${kind.label.y}`);
  }

  function handleKey(event: KeyboardEvent): void {
    editor.endOnEscape(event);
    const direction = DIRECTIONS[event.key];
    if (direction) nudge(direction[0], direction[1]);
    else if (["Enter", " "].includes(event.key)) editor.textField.focus();
    else if (["Delete", "Backspace"].includes(event.key)) editor.removeSelected();
    else return;
    event.preventDefault();
  }

  return (
    <div class="labels editing" role="group" aria-label="Labels" ref={layer}>
      {view.shown_notes.map((note) => (
        <Label
          key={note.index}
          note={note}
          role="button"
          tabIndex={0}
          data-index={note.index}
          class={note.index === selectedIndex.value ? "chosen" : undefined}
          ref={note.index === selectedIndex.value ? editor.selectedLabel : undefined}
          onFocus={() => editor.select(note.index)}
          onKeyDown={handleKey}
        />
      ))}
    </div>
  );
}
