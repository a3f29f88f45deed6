import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileButtons, topBarShowsFileButtons } from "../app/file-buttons.js";
import { isChartLarge } from "../chart/chart-size.js";
import { Dialog, usePlayer } from "../common/index.js";
import { panelElement } from "../panel/panel-element.js";
import { MoreCommands } from "./more-commands.js";
import { RunCommands } from "./run-commands.js";

/** The menu: the common commands, the settings panel, and any buttons that the top bar has no room for. */
export function MenuDialog({ onClose }: { onClose(): void }): VNode {
  const { is_attempting_goal } = usePlayer().view.status;
  const [hasFileButtons] = useState(() => !topBarShowsFileButtons());
  const panelSlot = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    panelSlot.current?.append(panelElement);
    // The menu would cover the large chart, and its sliders need the chart in view.
    isChartLarge.value = false;
  }, []);

  return (
    <Dialog title="Menu" class="sheet" onClose={onClose} onKeyDown={moveFocus}>
      {hasFileButtons && <FileButtons isInMenu />}
      <RunCommands />
      <div ref={panelSlot} class={is_attempting_goal ? "attempting-goal" : undefined} />
      <MoreCommands />
    </Dialog>
  );
}

/** Up and Down walk through the menu's commands, as in any menu. */
function moveFocus(event: TargetedKeyboardEvent<HTMLDialogElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>("button, summary")].filter(
    (item) => item.offsetParent && !item.closest("details:not([open]) > :not(summary)"),
  );
  const index = items.indexOf(event.target as HTMLElement);
  if (index < 0) return;
  event.preventDefault();
  items.at((index + step) % items.length)?.focus();
}
