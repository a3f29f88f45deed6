import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Switch } from "../ui/common/index.js";

export function ChoiceSwitch({ label, choice }: { label: string; choice: Signal<boolean> }): VNode {
  const choose = (isOn: boolean) => {
    choice.value = isOn;
  };
  return <Switch label={label} isOn={choice.value} onChange={choose} />;
}
