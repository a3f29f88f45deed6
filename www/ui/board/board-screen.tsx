import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlayer } from "../common/player-context.js";
import { NoticeArea } from "../notices/notice-area.js";

/** The player's canvas, with its notices over it. The children stand among the notices. */
export function BoardScreen({ children }: { children?: ComponentChildren }): VNode {
  const { canvas, notices, view } = usePlayer();
  const ref = useRef<HTMLDivElement>(null);
  // The canvas belongs to the player, which outlives this component.
  useLayoutEffect(() => ref.current?.prepend(canvas), [canvas]);
  return (
    <div class={view.player.has_pen ? "screen drawing" : "screen"} ref={ref}>
      <NoticeArea id="notices" notices={notices}>
        {children}
      </NoticeArea>
    </div>
  );
}
