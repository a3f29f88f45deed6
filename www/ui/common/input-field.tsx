import type { Signal } from "@preact/signals";
import type { ComponentProps, VNode } from "preact";

type Props = Omit<ComponentProps<"input">, "value" | "type" | "role" | "list"> & {
  label: string;
  type: "text" | "number" | "color";
  value: Signal<string>;
};

/** An input inside its label, which keeps its text in a signal. */
export function InputField({ label, value, ...props }: Props): VNode {
  return (
    <label>
      {label}
      <input
        {...(props as ComponentProps<"input">)}
        value={value.value}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.value;
        }}
      />
    </label>
  );
}
