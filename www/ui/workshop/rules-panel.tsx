import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { afterFirstFrame } from "../../core/after-first-frame.js";
import { PlayButton } from "../board/play-button.js";
import { UndoButton } from "../board/undo-button.js";
import { CommandButton, IconButton, useChangeEffect, usePlayer } from "../common/index.js";
import { RulesEditor } from "./rules-editor.js";
import type { RulesPanelState } from "./rules-panel-state.js";

interface Props {
  state: RulesPanelState;
  /** More buttons for the title bar. */
  children?: ComponentChildren;
}

/** The panel in which a Workshop world's rules are written. Once seen, it is hidden but never removed. */
export function RulesPanel({ state, children }: Props): VNode | null {
  const { view } = usePlayer();
  const panel = useRef<HTMLElement>(null);
  const [library, setLibrary] = useState<typeof import("./code-editor.js") | undefined>();
  const isShown = view.spec.rules_text !== null && state.isOpen.value;

  useLayoutEffect(() => {
    // The editor's library is slow to start, and no first board should wait for it.
    if (isShown && !library) afterFirstFrame(() => import("./code-editor.js").then(setLibrary));
  }, [isShown]);

  useChangeEffect(state.choice.value, () => {
    // On a phone the open panel takes the button's place.
    const button = state.button.current;
    (button?.offsetParent ? button : panel.current)?.focus();
  });

  if (!isShown && !library) return null;
  return (
    <section ref={panel} class="rules" aria-label="Rules editor" tabIndex={-1} hidden={!isShown}>
      {library && (
        <>
          <div class="rules-bar">
            <h2>Rules</h2>
            {children}
            {/* For screens on which the panel hides the page's own Undo and Play. */}
            <div class="undo-and-play">
              <UndoButton />
              <PlayButton />
            </div>
            <CommandButton
              icon="start"
              label="Start again"
              class="icon-only"
              command={{ edit: "start_again" }}
            />
            <IconButton
              icon="close"
              label="Close the rules"
              class="icon-only"
              onClick={() => state.toggle()}
            />
          </div>
          <RulesEditor createEditor={(host) => new library.CodeEditor(host)} />
        </>
      )}
    </section>
  );
}
