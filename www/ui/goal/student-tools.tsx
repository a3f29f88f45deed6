import type { VNode } from "preact";
import type { GoalStatus } from "../../shim/protocol.js";
import { usePlayer } from "../common/index.js";
import { SettingControl } from "../settings/setting-control.js";
import { StampButtons } from "./stamp-buttons.js";

/** The stamps and the settings that a goal's author has allowed. */
export function StudentTools({ goal }: { goal: GoalStatus }): VNode | null {
  const { view } = usePlayer();
  const settings = view.spec.settings.filter(({ name }) => goal.settings.includes(name));
  if (goal.stamps.length === 0 && settings.length === 0) return null;
  return (
    <div class="goal-tools">
      {goal.stamps.length > 0 && <StampButtons names={goal.stamps} />}
      {settings.map((setting) => (
        <SettingControl key={setting.name} setting={setting} />
      ))}
    </div>
  );
}
