import { createPortal, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialog } from "../app/open-dialog.js";
import { usePlayer } from "../common/index.js";
import { Panel } from "./panel.js";
import { hasSidePanel, panelElement } from "./panel-element.js";

/** The column beside the board. `isFilled` is false at first, so that the first board need not wait. */
export function SidePanel({ isFilled }: { isFilled: boolean }): VNode {
  const world = usePlayer().view.spec.name;
  const aside = useRef<HTMLElement>(null);
  const holdsPanel = isFilled && openDialog.value?.name !== "menu";

  useLayoutEffect(() => {
    if (holdsPanel) aside.current?.append(panelElement);
  }, [holdsPanel]);

  useLayoutEffect(() => {
    if (isFilled) aside.current?.scrollTo(0, 0);
  }, [world]);

  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) hasSidePanel.value = isIntersecting;
    });
    observer.observe(aside.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return (
    <aside class="side-panel" id="side-panel" aria-label="Settings" ref={aside}>
      {isFilled && createPortal(<Panel />, panelElement)}
    </aside>
  );
}
