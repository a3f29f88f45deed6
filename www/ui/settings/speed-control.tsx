import type { VNode } from "preact";
import { compactNumber, usePlayer } from "../common/index.js";
import { SettingControl } from "./setting-control.js";

/** The Speed slider, with the actual speed when that falls short of the set one. */
export function SpeedControl(): VNode {
  const { view } = usePlayer();
  const setting = view.spec.settings.find(({ group }) => group.place === "transport");
  const actual = view.player.is_playing ? view.actual_speed : null;
  const prefix = view.speeds.is_max_speed ? "About" : "Can’t keep up:";
  return (
    <div class="speed">
      {setting && (
        <SettingControl setting={setting}>
          <span class="actual-speed">
            {actual === null ? "" : `${prefix} ${compactNumber(actual, 2)}/s`}
          </span>
        </SettingControl>
      )}
    </div>
  );
}
