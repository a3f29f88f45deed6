import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { InputField } from "../../common/index.js";
import { asName, NUMBER, suggestedColor, WORD } from "./answers.js";
import { type FormProps, LineForm } from "./line-form.js";

export function StateForm(props: FormProps): VNode {
  const name = useSignal("");
  const color = useSignal(suggestedColor(props.review.states.length));
  const emoji = useSignal("");
  const share = useSignal("5");

  const lines = [`state ${asName(name)} ${color.value} ${emoji.value}`.trim()];
  if (Number(share.value)) lines.push(`start ${asName(name)} on ${share.value}% of the cells`);

  return (
    <LineForm {...props} lines={lines}>
      <InputField {...WORD} label="Name" value={name} />
      <div class="pair">
        <InputField type="color" label="Colour" value={color} />
        <InputField {...WORD} label="Emoji, if any" value={emoji} />
      </div>
      <InputField {...NUMBER} label="Starts on this % of the cells" value={share} />
    </LineForm>
  );
}
