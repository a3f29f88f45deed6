import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";
import { SettingControl } from "../settings/setting-control.js";

/** The world's settings that belong beside the chart. */
export function ChartSettings(): VNode {
  const settings = usePlayer().view.spec.settings.filter(({ group }) => group.place === "chart");
  return (
    <div>
      {settings.map((setting) => (
        <SettingControl key={setting.name} setting={setting} />
      ))}
    </div>
  );
}
