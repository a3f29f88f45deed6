import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { InputField } from "../../common/index.js";
import { asName, asNumber, NUMBER, suggestedColor, WORD } from "./answers.js";
import { type FormProps, LineForm } from "./line-form.js";

export function ZoneForm(props: FormProps): VNode {
  const { zones, board } = props.review;
  const [x, y] = board.map((side) => Math.floor(side / 2));
  const name = useSignal("");
  const color = useSignal(suggestedColor(zones.length + 2));
  const radius = useSignal(`${Math.ceil(Math.min(x, y) / 3)}`);

  const line = `zone ${asName(name)} ${color.value} at ${x}, ${y} radius ${asNumber(radius)}`;

  return (
    <LineForm {...props} lines={[line]}>
      <InputField {...WORD} label="Name" value={name} />
      <div class="pair">
        <InputField type="color" label="Colour" value={color} />
        <InputField {...NUMBER} label="Radius, in cells" value={radius} />
      </div>
      <p class="help">It starts in the middle. Its brush moves it.</p>
    </LineForm>
  );
}
