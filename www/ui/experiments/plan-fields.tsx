import type { VNode } from "preact";
import type { ExperimentChoices } from "../../shim/protocol.js";
import { InputField, SelectField } from "../common/index.js";
import { planner } from "./experiment-planner.js";

/** The setting that an experiment varies, how many runs it makes, and what it measures. */
export function PlanFields({
  choices: { variables, outcomes },
}: {
  choices: ExperimentChoices;
}): VNode {
  const { setting, from, to, values, seeds, steps, outcome } = planner.fields;

  function suggestRange(): void {
    const variable = variables.find(({ name }) => name === setting.value);
    if (variable) planner.fill({ from: variable.from, to: variable.to });
  }

  return (
    <div class="field-row">
      <SelectField label="Vary" value={setting} options={variables} onChange={suggestRange} />
      <InputField label="From" type="number" step="any" value={from} />
      <InputField label="To" type="number" step="any" value={to} />
      <InputField label="Values" type="number" value={values} />
      <InputField label="Seeds" type="number" value={seeds} />
      <InputField label="Step limit" type="number" value={steps} />
      <SelectField label="Outcome" value={outcome} options={outcomes} />
    </div>
  );
}
