import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputField, SelectField } from "../../common/index.js";
import { asNumber, NUMBER } from "./answers.js";
import { Condition } from "./condition.js";
import { ConditionFields } from "./condition-fields.js";
import { type FormProps, LineForm } from "./line-form.js";

export function RuleForm(props: FormProps): VNode {
  const { states, directions } = props.review;
  const firstState = states.at(0) ?? "";
  const subject = useSignal(states.at(-1) ?? "");
  const action = useSignal("becomes");
  const newState = useSignal(firstState);
  const target = useSignal(firstState);
  const range = useSignal("5");
  const onto = useSignal(firstState);
  const leaving = useSignal(firstState);
  const [first] = useState(() => new Condition(props.review, "always"));
  const [second] = useState(() => new Condition(props.review, "nothing else"));

  const ways = ["randomly", "toward", "away from", ...directions, "anywhere"];
  const actions = ["becomes", ...ways.map((way) => `moves ${way}`)];
  const moves = action.value !== "becomes";
  const hasTarget = /toward|away/.test(action.value);
  const parts = [
    `${subject.value} ${action.value}`,
    !moves && newState.value,
    hasTarget && `${target.value} within ${asNumber(range)}`,
    // The language assumes the first state for both of these.
    moves && onto.value !== firstState && `onto ${onto.value}`,
    moves && leaving.value !== firstState && `leaving ${leaving.value}`,
    first.text && `if ${first.text}`,
    first.text && second.text && `and ${second.text}`,
  ];

  return (
    <LineForm {...props} lines={[parts.filter(Boolean).join(" ")]}>
      <div class="pair">
        <SelectField label="Each" value={subject} options={states} />
        <SelectField label="Does this" value={action} options={actions} />
      </div>
      {!moves && <SelectField label="New state" value={newState} options={states} />}
      {hasTarget && (
        <div class="pair">
          <SelectField label="The nearest" value={target} options={states} />
          <InputField {...NUMBER} label="Within" value={range} />
        </div>
      )}
      {moves && (
        <div class="pair">
          <SelectField label="Onto" value={onto} options={states} />
          <SelectField label="Leaving" value={leaving} options={states} />
        </div>
      )}
      <ConditionFields label="When" condition={first} />
      {first.text !== "" && <ConditionFields label="And" condition={second} />}
    </LineForm>
  );
}
