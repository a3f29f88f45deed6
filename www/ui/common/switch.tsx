import type { ComponentProps, VNode } from "preact";
import { useRerender } from "./use-rerender.js";

type Props = Omit<ComponentProps<"input">, "onChange" | "checked" | "type" | "role"> & {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
};

/** A labelled checkbox. It springs back if `isOn` does not follow the change. */
export function Switch({ label, isOn, onChange, ...props }: Props): VNode {
  const rerender = useRerender();
  return (
    // The key keeps a translated label from outliving a change of `label`.
    <label class="switch" key={label}>
      <input
        {...props}
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
          rerender();
        }}
      />
      {label}
    </label>
  );
}
