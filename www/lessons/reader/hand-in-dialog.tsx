import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProgressState } from "../../saved/progress-tracker.js";
import type { Lesson } from "../../shim/protocol.js";
import { FormDialog } from "../../ui/common/index.js";
import { EraseButton } from "./erase-button.js";
import { HandInFields } from "./hand-in-fields.js";
import type { Reading } from "./reading.js";

/** The dialog in which a student makes their hand-in. */
export function HandInDialog({ reading, onClose }: { reading: Reading; onClose(): void }): VNode {
  const { lesson, tracker } = reading;
  const state = tracker.state.value;
  // The fields stay where they are, even if a later report fails.
  const [isReported] = useState(state.reportedPercent !== undefined);
  const nameField = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    if (!state.progress.student && !isReported) nameField.current?.focus();
  }, []);

  function erase(): void {
    tracker.update({ fields: { student: "", work: [] } });
    onClose();
    reading.turnTo(0);
  }

  const fields = <HandInFields tracker={tracker} nameRef={nameField} />;
  return (
    <FormDialog title="Hand in" onClose={onClose}>
      <p role="status">{summarize(lesson, state)}</p>
      {isReported ? (
        <details class="group">
          <summary>If your teacher asks for your answers</summary>
          <div class="hand-in-fields">{fields}</div>
        </details>
      ) : (
        fields
      )}
      <EraseButton onErase={erase} />
    </FormDialog>
  );
}

function summarize({ title }: Lesson, { summary, reportedPercent }: ProgressState): string {
  const { solved, tasks, percent } = summary;
  const result =
    tasks > 0 ? `You have solved ${solved} of ${tasks}.` : `That was ${title || "the lesson"}.`;
  if (reportedPercent === undefined)
    return `${result} If this is for a class, send your teacher this text. It holds your name and your answers.`;
  const score = reportedPercent > percent ? "best score" : "score";
  return `${result} Your ${score}, ${reportedPercent}%, has been reported to your course. There is nothing to send.`;
}
