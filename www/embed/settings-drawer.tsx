import type { VNode } from "preact";
import { SettingGroups } from "../ui/settings/setting-groups.js";
import { useDrawer } from "./drawer-state.js";

/** The compact player's settings. Closing only hides them, so that their groups stay as they were folded. */
export function SettingsDrawer(): VNode | null {
  const { isOpen, closeOnEscape } = useDrawer();
  if (isOpen.value === undefined) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The keys come from the controls inside.
    <div class="drawer" hidden={!isOpen.value} onKeyDown={closeOnEscape}>
      <div class="top-settings">
        <SettingGroups placements={["panel_top"]} />
      </div>
      <div>
        <SettingGroups placements={["panel", "panel_on_plane"]} />
      </div>
    </div>
  );
}
