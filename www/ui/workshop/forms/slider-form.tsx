import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputField, Switch } from "../../common/index.js";
import { asName, asNumber, NUMBER, WORD } from "./answers.js";
import { type FormProps, LineForm } from "./line-form.js";

export function SliderForm(props: FormProps): VNode {
  const name = useSignal("");
  const initial = useSignal("50");
  const min = useSignal("0");
  const max = useSignal("100");
  const [isPercent, setPercent] = useState(true);

  const [value, from, to] = [initial, min, max].map((it) => asNumber(it) + (isPercent ? "%" : ""));

  return (
    <LineForm {...props} lines={[`slider ${asName(name)} ${value} from ${from} to ${to}`]}>
      <InputField {...WORD} label="Name" value={name} />
      <div class="pair">
        <InputField {...NUMBER} label="Starts at" value={initial} />
        <InputField {...NUMBER} label="From" value={min} />
        <InputField {...NUMBER} label="To" value={max} />
      </div>
      <Switch label="In percent, as for a chance" isOn={isPercent} onChange={setPercent} />
    </LineForm>
  );
}
