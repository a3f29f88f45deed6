import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "./dialog.js";
import { useId } from "./use-id.js";

interface Props {
  title: string;
  label: string;
  text: string;
  rows: number;
  onClose(): void;
}

/** Shows a text, already selected, for the user to copy by hand. */
export function CopyTextDialog({ title, label, text, rows, onClose }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  useLayoutEffect(() => field.current?.select(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        rows={rows}
        readOnly
        translate={false}
        value={text}
        data-first
      />
    </Dialog>
  );
}
