import type { VNode } from "preact";
import type { Value } from "../../shim/protocol.js";
import type { InputProps } from "./input-props.js";

type Props = InputProps & { choices: [value: Value, label: string][]; value: Value };

export function SettingSelect({ choices, value, attributes, change }: Props): VNode {
  return (
    <select
      {...attributes}
      value={`${value}`}
      onChange={({ currentTarget }) => change.commit(choices[currentTarget.selectedIndex][0])}
    >
      {choices.map(([choice, label]) => (
        <option key={choice} value={`${choice}`}>
          {label}
        </option>
      ))}
    </select>
  );
}
