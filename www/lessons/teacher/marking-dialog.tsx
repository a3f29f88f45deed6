import type { TargetedInputEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Gradebook } from "../../shim/protocol.js";
import { Button, FileInput, FormDialog, IconButton, Labelled } from "../../ui/common/index.js";
import { shownTitle } from "../wording.js";
import { GradebookTable } from "./gradebook-table.js";
import type { Marking } from "./marking.js";

const HELP =
  "Each answer is run again here, and nothing leaves this browser. That shows that the answers work, but not who found them.";
const UNSAVED = "The browser’s storage is blocked or full, so a reload would lose these hand-ins.";

/** The dialog in which a teacher marks a class's hand-ins. */
export function MarkingDialog({ marking, onClose }: { marking: Marking; onClose(): void }): VNode {
  const textField = useRef<HTMLTextAreaElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const gradebook = marking.gradebook.value;

  useLayoutEffect(() => {
    if (marking.hasHandIns) marking.mark();
    return () => marking.cancel();
  }, []);

  function handleInput({
    currentTarget,
    inputType,
  }: TargetedInputEvent<HTMLTextAreaElement>): void {
    marking.setText(currentTarget.value);
    if (inputType?.startsWith("insertFrom")) marking.mark();
  }

  /** Takes what is pasted or dropped anywhere in the dialog, which the app would open as a pattern. */
  function receive(event: Event, transfer: DataTransfer | null): void {
    event.stopPropagation();
    const files = [...(transfer?.files ?? [])];
    if (event.target === textField.current && files.length === 0) return;
    event.preventDefault();
    marking.add(files, files.length > 0 ? "" : transfer?.getData("text/plain"));
  }

  function undoClear(): void {
    marking.undoClear();
    textField.current?.focus();
  }

  return (
    <FormDialog
      title={`Mark hand-ins: ${shownTitle(marking.lesson.title)}`}
      class="wide"
      onClose={onClose}
      onDrop={(event) => receive(event, event.dataTransfer)}
      onPaste={(event) => receive(event, event.clipboardData)}
    >
      <Labelled label="Paste the class’s hand-ins, or drop their files here">
        <textarea
          ref={textField}
          rows={4}
          spellcheck={false}
          value={marking.handIns.value.text}
          onInput={handleInput}
        />
      </Labelled>
      <div class="chips">
        <IconButton icon="open" label="Add files" onClick={() => filePicker.current?.click()} />
        <Button onClick={() => marking.clear()}>Start again</Button>
        {marking.cleared.value && <IconButton icon="undo" label="Undo" onClick={undoClear} />}
        <Button class="primary" onClick={() => marking.mark()}>
          Mark
        </Button>
        <FileInput ref={filePicker} multiple onFiles={(files) => marking.add(files)} />
      </div>
      <p class="help">{HELP}</p>
      <p class="caution" role="status">
        {marking.isStored.value ? "" : UNSAVED}
      </p>
      <p role="status">{gradebook ? summarize(gradebook) : ""}</p>
      <div class="gradebook">
        {gradebook && gradebook.rows.length > 0 && (
          <GradebookTable lesson={marking.lesson} gradebook={gradebook} />
        )}
      </div>
    </FormDialog>
  );
}

function summarize({ rows }: Gradebook): string {
  const unmarked = rows.filter(({ problem }) => problem).length;
  const withWarnings = rows.filter(({ warnings }) => warnings.length > 0).length;
  const sentences = [`Marked: ${rows.length - unmarked}.`];
  if (unmarked > 0) sentences.push(`Not marked: ${unmarked}.`);
  if (withWarnings > 0) sentences.push(`To look into: ${withWarnings}.`);
  return sentences.join(" ");
}
