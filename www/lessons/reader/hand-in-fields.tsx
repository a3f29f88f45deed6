import type { Ref, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { catalogue } from "../../core/engine.js";
import { requestAtOnce } from "../../core/lesson-requests.js";
import type { ProgressTracker } from "../../saved/progress-tracker.js";
import { copyField } from "../../ui/clipboard.js";
import { IconButton, Labelled } from "../../ui/common/index.js";
import { offerFile } from "../../ui/download.js";

interface Props {
  tracker: ProgressTracker;
  nameRef: Ref<HTMLInputElement>;
}

/** The student's name, and the text of their hand-in to copy or save. */
export function HandInFields({ tracker, nameRef }: Props): VNode {
  const { progress, summary } = tracker.state.value;
  const [typedName, setTypedName] = useState(progress.student);
  const [copyResult, setCopyResult] = useState("");
  const textField = useRef<HTMLTextAreaElement>(null);
  const name = typedName.trim();
  const text = useMemo(() => name && requestAtOnce({ hand_in: progress }), [name, progress]);

  function rename(typed: string): void {
    setTypedName(typed);
    tracker.update({ fields: { student: typed.trim() } });
  }
  const copy = async () => setCopyResult(await copyField(textField.current as HTMLTextAreaElement));
  const save = () => offerFile(new Blob([`${text}\n`]), `hand-in ${name}.txt`);

  return (
    <>
      <p class="caution">{droppedAnswersWarning(summary.dropped)}</p>
      <Labelled label="Your name">
        <input
          type="text"
          ref={nameRef}
          autocomplete="name"
          maxLength={catalogue.max_title_chars}
          value={typedName}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      </Labelled>
      <Labelled label="Your hand-in">
        <textarea
          ref={textField}
          rows={4}
          readOnly
          placeholder="Type your name first."
          value={text}
        />
      </Labelled>
      <div class="chips">
        <IconButton icon="copy" label="Copy" disabled={!text} onClick={copy} />
        <IconButton icon="save" label="Save as a file" disabled={!text} onClick={save} />
      </div>
      <p class="help" role="status">
        {copyResult}
      </p>
    </>
  );
}

function droppedAnswersWarning(pageNumbers: number[]): string {
  if (pageNumbers.length === 0) return "";
  const pages = `${pageNumbers.length > 1 ? "pages" : "page"} ${pageNumbers.join(", ")}`;
  return `This text lacks what you did on ${pages}, which was too long to keep. Hand in from the browser in which you did it, or solve that again.`;
}
