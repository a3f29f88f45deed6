import type { Signal } from "@preact/signals";
import type { VNode } from "preact";

interface Props {
  label: string;
  value: Signal<string>;
  /** A plain string is both an option's name and its label. */
  options: (string | { name: string; label: string })[];
  onChange?(): void;
}

/** A drop-down list inside its label, which keeps the chosen option's name in a signal. */
export function SelectField({ label, value, options, onChange }: Props): VNode {
  const named = options.map((it) => (typeof it === "string" ? { name: it, label: it } : it));
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={value.value}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.value;
          onChange?.();
        }}
      >
        {named.map((option) => (
          <option key={option.name} value={option.name}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
