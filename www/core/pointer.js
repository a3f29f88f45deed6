// Mouse, pen and touch on the board: drawing, panning and zooming.

import { leaveField } from "./focus.js";
import { onPress } from "./press.js";

/** @import { Player } from "./player.js" */
/** @import { Pixel } from "./protocol.js" */

/** How strongly the wheel zooms, by `deltaMode`: pixels, lines or pages. */
const WHEEL_RATES = [0.002, 0.06, 0.6];

/**
 * What a board leaves to a page around it.
 * @typedef {object} Manners
 * @property {() => boolean} hasAttention without it, the wheel and a pinch are the page's
 * @property {() => boolean} takesSwipes without it, one finger only taps
 */

/** @type {Manners} */
const AT_HOME = { hasAttention: () => true, takesSwipes: () => true };

/**
 * @param {Player} player
 * @param {Manners} manners
 */
export function connectPointer(player, { hasAttention, takesSwipes } = AT_HOME) {
  const { canvas } = player;
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  let isPainting = false;
  let wasLeftToPage = false;

  /** @param {PointerEvent} event */
  const isLeftToPage = (event) => canScroll(event) && !takesSwipes();

  /** @param {Pixel} pixel */
  function hover(pixel) {
    if (player.status.uses_learn_tool || player.ask("tools").has_stamp)
      player.sendQuietly({ tool: { hover: pixel } });
  }

  /**
   * Says whether a press there is for the pen.
   * @param {Pixel} pixel
   * @param {boolean} isFinger which cannot hover, so under Explain its first tap only points
   */
  function aim(pixel, isFinger) {
    const { pointed } = player.ask("commentary");
    if (player.status.uses_learn_tool) hover(pixel);
    return player.hasPen && !(isFinger && pointed !== player.ask("commentary").pointed);
  }

  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") player.sendQuietly({ tool: { hover: null } });
  });

  onPress(canvas, (event) => {
    wasLeftToPage = isLeftToPage(event);
    if (event.button > 1 || (wasLeftToPage && !hasAttention())) return;
    const pixel = pixelOf(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixel);
    holdSize(canvas, true);
    if (wasLeftToPage) return;
    if (isPainting) player.send({ tool: "cancel_stroke" });
    isPainting =
      aim(pixel, event.pointerType === "touch") && pointers.size === 1 && event.button === 0;
    if (!isPainting) return;
    // The browser would do this only after the press, and the change would cut the stroke short.
    leaveField(canvas);
    player.send({ tool: { press: pixel } });
  });

  // The touch was no swipe after all.
  canvas.addEventListener("click", (event) => {
    const pixel = pixelOf(canvas, event);
    if (wasLeftToPage && aim(pixel, true))
      player.send({ tool: { press: pixel } }, { tool: "lift" }, { tool: "release" });
  });

  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(canvas, event);
    const isSwipe = event.buttons !== 0 && isLeftToPage(event);
    if (!isSwipe && (event.buttons === 0 || player.status.uses_learn_tool)) hover(pixel);
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf(pointers);
    pointers.set(event.pointerId, pixel);
    const after = gripOf(pointers);
    if (isSwipe && pointers.size === 1) return;
    if (isPainting) return player.sendQuietly({ tool: { drag: pixel } });
    player.sendQuietly({ view: { pan: { x: after.x - before.x, y: after.y - before.y } } });
    const zoom = { anchor: after, factor: after.spread / before.spread };
    if (before.spread > 0) player.sendQuietly({ view: { zoom } });
  });

  canvas.addEventListener("pointerup", () => isPainting && player.sendQuietly({ tool: "lift" }));

  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    holdSize(canvas, pointers.size > 0);
    if (isPainting) player.send({ tool: "release" });
    isPainting = false;
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!hasAttention()) return;
      event.preventDefault();
      const anchor = pixelOf(canvas, event);
      // A trackpad's pinch arrives as a gentle wheel with Ctrl held.
      const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
      const rate = WHEEL_RATES[event.deltaMode] * (isPinch ? 5 : 1);
      player.sendQuietly({ view: { zoom: { anchor, factor: Math.exp(-event.deltaY * rate) } } });
    },
    { passive: false },
  );
}

/**
 * A bar that comes or goes during a stroke would otherwise move the cells under the pointer.
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} isHeld
 */
function holdSize(canvas, isHeld) {
  const { width = "", height = "" } = isHeld ? getComputedStyle(canvas) : {};
  Object.assign(canvas.style, { width, height });
}

/**
 * A stylus scrolls a page on a touch screen, but not on a drawing tablet.
 * @param {PointerEvent} event
 */
function canScroll({ pointerType }) {
  if (pointerType === "pen") return matchMedia("(any-pointer: coarse)").matches;
  return pointerType === "touch";
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
export function pixelOf(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
  };
}

/**
 * The middle of the first two fingers, and how far apart they are.
 * @param {Map<number, Pixel>} pointers
 */
function gripOf(pointers) {
  const [first, second = first] = pointers.values();
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
