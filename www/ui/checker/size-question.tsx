import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Answers } from "../../shim/protocol.js";
import { Button, InputField } from "../common/index.js";

/** Asks for the size of a board that was printed as coordinates. */
export function SizeQuestion({ onAnswer }: { onAnswer(answers: Answers): void }): VNode {
  const rows = useSignal("");
  const columns = useSignal("");
  const answer = () =>
    onAnswer({ rows: Number.parseFloat(rows.value), columns: Number.parseFloat(columns.value) });
  return (
    // Not a form, which a sandboxed frame may not submit.
    <div class="field-row">
      <InputField label="Rows" type="number" min={1} value={rows} />
      <InputField label="Columns" type="number" min={1} value={columns} />
      <Button class="primary" onClick={answer}>
        Use this size
      </Button>
    </div>
  );
}
