import type { VNode } from "preact";
import { IconButton } from "../common/index.js";
import { isPageDark, toggleTheme } from "./page-theme.js";

export function ThemeButton(): VNode {
  return (
    <IconButton
      icon="moon"
      label="Dark page"
      aria-pressed={isPageDark.value}
      onClick={toggleTheme}
    />
  );
}
