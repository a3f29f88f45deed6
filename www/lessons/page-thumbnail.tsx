import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintPage } from "../saved/thumbnails.js";
import type { Page } from "../shim/protocol.js";
import { isPageDark } from "../ui/app/page-theme.js";

/** A picture of a page's board. */
export function PageThumbnail({ page }: { page: Page }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = isPageDark.value;
  useLayoutEffect(
    () => paintPage(canvas.current as HTMLCanvasElement, page, isDark),
    [page.scene, isDark],
  );
  return <canvas width={1} height={1} ref={canvas} />;
}
