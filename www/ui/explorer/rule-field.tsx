import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CommittedInput } from "../common/index.js";
import type { InputProps } from "../settings/input-props.js";

/** The rule as text. A refused text stays to be corrected, until Escape or a change of the rule. */
export function RuleField({ rule, attributes, change }: InputProps & { rule: string }): VNode {
  const [refusedText, setRefusedText] = useState("");
  useLayoutEffect(() => setRefusedText(""), [rule]);
  return (
    <CommittedInput
      {...attributes}
      type="text"
      translate={false}
      spellcheck={false}
      autocapitalize="off"
      value={refusedText || rule}
      aria-invalid={refusedText ? true : undefined}
      onCommit={({ value }) => setRefusedText(change.commit(value) ? "" : value)}
      onKeyDown={({ key }) => key === "Escape" && setRefusedText("")}
    />
  );
}
