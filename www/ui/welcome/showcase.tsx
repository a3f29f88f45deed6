import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/app-context.js";
import { Button, classes, IconButton, usePlayer } from "../common/index.js";
import { animatePictures } from "./moving-pictures.js";
import { openShowpiece } from "./open-showpiece.js";
import { SHOWPIECES } from "./showpieces.js";
import { isShowcaseRequested, setWelcomeWanted, useIsWelcoming } from "./welcome-state.js";

/** These keys only move the focus, or cause a click. */
const FOCUS_KEYS = ["Tab", "Shift", "Enter", " "];

/** The strip of things to see. */
export function Showcase(): VNode {
  const player = usePlayer();
  const { boards } = useApp();
  const strip = useRef<HTMLElement>(null);
  const isWelcoming = useIsWelcoming();
  const isRequested = isShowcaseRequested.value && player.view.spec.has_patterns;
  const isShown = isWelcoming || isRequested;

  useLayoutEffect(() => animatePictures(strip.current as HTMLElement, player), []);

  // The request lasts until the user does something else.
  useLayoutEffect(() => {
    if (!isRequested) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const end = () => {
      isShowcaseRequested.value = false;
    };
    addEventListener("click", end, options);
    addEventListener("keydown", ({ key }) => FOCUS_KEYS.includes(key) || end(), options);
    return () => listening.abort();
  }, [isRequested]);

  return (
    <nav
      ref={strip}
      class={classes("showcase", { requested: isRequested })}
      aria-label="Things to see"
      hidden={!isShown}
    >
      <p>{isShown && player.view.settings.rule.help}</p>
      {SHOWPIECES.map((showpiece) => (
        <Button key={showpiece.title} onClick={() => openShowpiece(showpiece, player, boards)}>
          <canvas />
          {showpiece.title}
        </Button>
      ))}
      <IconButton
        icon="close"
        label="Hide these"
        class="icon-only"
        onClick={() => setWelcomeWanted(false)}
      />
    </nav>
  );
}
