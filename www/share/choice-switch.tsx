import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Switch } from "../ui/common/switch.js";

export function ChoiceSwitch({ label, choice }: { label: string; choice: Signal<boolean> }): VNode {
  const choose = (isOn: boolean) => {
    choice.value = isOn;
  };
  return <Switch label={label} isOn={choice.value} onChange={choose} />;
}
