import type { TargetedKeyboardEvent, VNode } from "preact";
import { catalogue } from "../core/engine.js";
import { useApp } from "../ui/app/app-context.js";
import { Button, usePlayer } from "../ui/common/index.js";
import { wasClicked } from "../ui/focus.js";

/** A tab for each world. */
export function WorldTabs(): VNode {
  const shown = usePlayer().view.spec.name;
  const { boards } = useApp();
  return (
    <div class="tabs" role="tablist" aria-label="Worlds">
      {catalogue.worlds.map(({ name, title }, index) => (
        <Button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-controls="stage"
          aria-selected={name === shown}
          tabIndex={name === shown ? 0 : -1}
          onClick={() => boards.showWorld(name)}
          onKeyDown={(event) => moveByKey(event, index)}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}

function moveByKey(event: TargetedKeyboardEvent<HTMLButtonElement>, index: number): void {
  const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  // After a click on a tab, the arrows are more useful for scrolling its board.
  if (to === undefined || wasClicked(event.currentTarget)) return;
  event.preventDefault();
  const tabs = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])];
  tabs.at(to % tabs.length)?.focus();
  tabs.at(to % tabs.length)?.click();
}
