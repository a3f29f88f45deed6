import type { Signal } from "@preact/signals";
import type { ComponentProps, VNode } from "preact";

type Props = Pick<ComponentProps<"textarea">, "placeholder" | "ref"> & {
  label: string;
  /** A plain string cannot be edited. */
  text: Signal<string> | string;
};

/** A labelled field for boards that are written as text. */
export function BoardText({ label, text, ...props }: Props): VNode {
  const isReadOnly = typeof text === "string";
  return (
    <label>
      <span>{label}</span>
      <textarea
        {...props}
        rows={6}
        wrap="off"
        spellcheck={false}
        translate={false}
        readOnly={isReadOnly}
        value={isReadOnly ? text : text.value}
        onInput={({ currentTarget }) => {
          if (!isReadOnly) text.value = currentTarget.value;
        }}
      />
    </label>
  );
}
