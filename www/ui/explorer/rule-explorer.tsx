import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import { IconButton, usePlayer } from "../common/index.js";
import type { InputProps } from "../settings/input-props.js";
import { byFamily, playRule } from "./named-rules.js";
import { RuleField } from "./rule-field.js";
import { RuleGallery } from "./rule-gallery.js";
import { RuleSwitches } from "./rule-switches.js";

/** The rule's field, with well-known rules to try and a switch for each of its cases. */
export function RuleExplorer({ rule, attributes, change }: InputProps & { rule: string }): VNode {
  const player = usePlayer();
  const rules = useMemo(() => Universe.ask_static("named_rules"), []);
  const [isBrowsing, setBrowsing] = useState(false);
  const present = rules.find(({ notation }) => notation === rule);
  return (
    <>
      <div class="pair">
        <RuleField rule={rule} attributes={attributes} change={change} />
        <select
          aria-label="Presets"
          value={present ? rule : ""}
          onChange={({ currentTarget }) => change.commit(currentTarget.value)}
        >
          {byFamily(rules).map(([family, members]) => (
            <optgroup key={family} label={family}>
              {members.map(({ name, notation }) => (
                <option key={name} value={notation}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
          <option value="" disabled>
            Your own
          </option>
        </select>
      </div>
      <div class="chips">
        <IconButton
          icon="examples"
          label="Browse rules"
          aria-expanded={isBrowsing}
          onClick={() => setBrowsing(!isBrowsing)}
        />
        <IconButton
          icon="surprise"
          label="Surprise me"
          onClick={({ currentTarget }) => playRule(player, null, currentTarget)}
        />
      </div>
      <RuleGallery rules={rules} present={present} isOpen={isBrowsing} />
      {/* The switches come last, as their height changes with the rule and would move the rest. */}
      <RuleSwitches onChange={change.commit} />
    </>
  );
}
