import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { useRerender } from "./use-rerender.js";

type Props = Omit<ComponentProps<"input">, "value" | "type" | "role" | "list"> & {
  type: "text" | "number";
  value: string | number;
  /** Called on Enter or on leaving the field. The field then shows `value` again. */
  onCommit(input: HTMLInputElement): void;
};

/** A field that follows `value`, but never wipes what is being typed into it. */
export function CommittedInput({ value, onCommit, ...props }: Props): VNode {
  const [isTyping, setTyping] = useState(false);
  const rerender = useRerender();
  return (
    <input
      {...(props as ComponentProps<"input">)}
      // Preact would empty the field if the prop were left out, but leaves an undefined one alone.
      value={isTyping ? undefined : `${value}`}
      onInput={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      onChange={({ currentTarget }) => {
        onCommit(currentTarget);
        setTyping(false);
        rerender();
      }}
    />
  );
}
