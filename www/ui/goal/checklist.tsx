import type { VNode } from "preact";
import { Switch } from "../common/index.js";

interface Props<Value> {
  choices: [value: Value, label: string][];
  ticked: Value[];
  /** Gets the ticked values in the order of `choices`. */
  onChange(ticked: Value[]): void;
}

/** A checkbox for each choice. */
export function Checklist<Value>({ choices, ticked, onChange }: Props<Value>): VNode {
  function tick(changed: Value, isOn: boolean): void {
    const values = choices.map(([value]) => value);
    onChange(values.filter((value) => (value === changed ? isOn : ticked.includes(value))));
  }
  return (
    <>
      {choices.map(([value, label]) => (
        <Switch
          key={value}
          label={label}
          isOn={ticked.includes(value)}
          onChange={(isOn) => tick(value, isOn)}
        />
      ))}
    </>
  );
}
