import type { VNode } from "preact";
import { IconButton } from "../ui/common/index.js";
import { useDrawer } from "./drawer-state.js";

export function SettingsToggle(): VNode {
  const { isOpen, button, closeOnEscape } = useDrawer();
  return (
    <IconButton
      ref={button}
      icon="settings"
      label="Settings"
      class="icon-only settings-toggle"
      aria-expanded={Boolean(isOpen.value)}
      onKeyDown={closeOnEscape}
      onClick={() => {
        isOpen.value = !isOpen.value;
      }}
    />
  );
}
