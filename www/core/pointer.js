// Mouse, pen and touch on the board: drawing, panning and zooming.

/** @import { Player } from "./player.js" */
/** @typedef {{ x: number, y: number }} Pixel */

/** How strongly the wheel zooms, by `deltaMode`: pixels, lines or pages. */
const WHEEL_RATES = [0.002, 0.06, 0.6];

/**
 * @param {Player} player
 * @param {() => boolean} hasAttention without it, the wheel and swipes are left to the page
 */
export function connectPointer(player, hasAttention = () => true) {
  const { canvas } = player;
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  let isPainting = false;
  let isLeftToPage = false;

  /** @param {Pixel} pixel */
  function hover({ x, y }) {
    if (player.universe.is_studying()) player.touch((universe) => universe.hover(x, y));
  }

  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") player.touch((universe) => universe.stop_pointing());
  });

  canvas.addEventListener("pointerdown", (event) => {
    const isFinger = event.pointerType === "touch";
    isLeftToPage = isFinger && !hasAttention();
    if (event.button > 1 || isLeftToPage) return;
    const pixel = pixelOf(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixel);
    if (isPainting) player.act((universe) => universe.cancel_stroke());
    const { pointed } = player.universe.lesson();
    hover(pixel);
    // A finger cannot hover, so under Explain its first tap on a cell only points.
    const onlyPoints = isFinger && pointed !== player.universe.lesson().pointed;
    isPainting = player.hasPen && !onlyPoints && pointers.size === 1 && event.button === 0;
    if (isPainting) player.act((universe) => universe.press(pixel.x, pixel.y));
  });

  // The touch was no swipe after all, and an exercise must not lose it.
  canvas.addEventListener("click", (event) => {
    if (!isLeftToPage) return;
    const pixel = pixelOf(canvas, event);
    hover(pixel);
    if (!player.universe.is_predicting()) return;
    player.act((universe) => {
      universe.press(pixel.x, pixel.y);
      universe.release();
    });
  });

  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(canvas, event);
    hover(pixel);
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf(pointers);
    pointers.set(event.pointerId, pixel);
    const after = gripOf(pointers);
    player.touch((universe) => {
      if (isPainting) return universe.drag(pixel.x, pixel.y);
      universe.pan(after.x - before.x, after.y - before.y);
      if (before.spread > 0) universe.zoom(after.x, after.y, after.spread / before.spread);
    });
  });

  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    if (isPainting) player.act((universe) => universe.release());
    isPainting = false;
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!hasAttention()) return;
      event.preventDefault();
      const { x, y } = pixelOf(canvas, event);
      // A trackpad's pinch arrives as a gentle wheel with Ctrl held.
      const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
      const rate = WHEEL_RATES[event.deltaMode] * (isPinch ? 5 : 1);
      player.touch((universe) => universe.zoom(x, y, Math.exp(-event.deltaY * rate)));
    },
    { passive: false },
  );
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
