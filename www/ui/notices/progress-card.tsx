import type { VNode } from "preact";
import type { Progress } from "../../shim/protocol.js";
import { Button } from "../common/index.js";

interface Props {
  progress: Progress;
  onCancel(): void;
}

export function ProgressCard({ progress: { label, share }, onCancel }: Props): VNode {
  return (
    <>
      <p>{label}</p>
      <progress value={share} aria-label={label} />
      <Button onClick={onCancel}>Cancel</Button>
    </>
  );
}
