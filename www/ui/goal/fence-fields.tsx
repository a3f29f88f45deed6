import type { VNode } from "preact";
import type { GoalForm, Rect } from "../../shim/protocol.js";
import { Button, Switch } from "../common/index.js";
import { NumberField } from "./number-field.js";

const FIELDS: [keyof Rect, string][] = [
  ["left", "First column"],
  ["top", "First row"],
  ["width", "Columns"],
  ["height", "Rows"],
];

interface Props {
  form: GoalForm;
  fence: Rect | null;
  onChange(fence: Rect | null): void;
}

/** The rectangle to which a student's changes can be limited. */
export function FenceFields({ form: { selection, board }, fence, onChange }: Props): VNode {
  return (
    <div>
      <Switch
        label="Only inside a fence"
        isOn={Boolean(fence)}
        onChange={(isOn) => onChange(isOn ? (selection ?? board) : null)}
      />
      {fence && (
        <div class="field-row">
          {FIELDS.map(([name, label]) => (
            <NumberField
              key={name}
              label={label}
              value={fence[name]}
              onInput={(value) => onChange({ ...fence, [name]: Math.round(value) })}
            />
          ))}
          {selection && <Button onClick={() => onChange(selection)}>Use the selection</Button>}
        </div>
      )}
    </div>
  );
}
