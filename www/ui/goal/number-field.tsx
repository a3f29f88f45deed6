import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Labelled } from "../common/index.js";

interface Props {
  label: string;
  value: number;
  min?: number;
  /** Called at each key. An empty field counts as 0. */
  onInput(value: number): void;
}

/** A labelled number, which leaves its text as it is typed. */
export function NumberField({ label, value, min, onInput }: Props): VNode {
  const [isTyping, setTyping] = useState(false);
  return (
    <Labelled label={label}>
      <input
        type="number"
        min={min}
        value={isTyping ? undefined : `${value}`}
        onInput={({ currentTarget }) => {
          setTyping(true);
          onInput(currentTarget.valueAsNumber || 0);
        }}
        onBlur={() => setTyping(false)}
      />
    </Labelled>
  );
}
