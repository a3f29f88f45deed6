import { pixelOf } from "../../shim/pointer.js";
import { onPress } from "../../shim/press.js";
import type { Pixel } from "../../shim/protocol.js";

/** A pointer that moves further than this is dragging. */
const CLICK_PIXELS = 5;

interface Handlers {
  onGrab?(target: HTMLElement): void;
  onDrag?(pixel: Pixel): void;
  onClick(pixel: Pixel): void;
}

/** Tells clicks on `target` from drags, in pixels of `canvas`, until `signal` is aborted. */
export function onClickOrDrag(
  target: HTMLElement,
  canvas: HTMLCanvasElement,
  { onGrab, onDrag, onClick }: Handlers,
  signal: AbortSignal,
): void {
  let press: PointerEvent | undefined;
  let hasMoved = false;

  function grab(event: PointerEvent): void {
    const pressed = event.target as HTMLElement;
    [press, hasMoved] = [event, !event.isPrimary];
    pressed.setPointerCapture(event.pointerId);
    onGrab?.(pressed);
  }

  function move(event: PointerEvent): void {
    if (!press || event.buttons === 0) return;
    hasMoved ||= Math.hypot(event.x - press.x, event.y - press.y) > CLICK_PIXELS;
    if (hasMoved) onDrag?.(pixelOf(canvas, event));
  }

  function click(event: MouseEvent): void {
    if (!hasMoved) onClick(pixelOf(canvas, event));
  }

  onPress(target, grab, { signal });
  target.addEventListener("pointermove", move, { signal });
  target.addEventListener("click", click, { signal });
}
