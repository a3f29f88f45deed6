// Keys on the focused board: a cursor that draws, or arrows that scroll.

/** @import { Player } from "./player.js" */

/** @type {Record<string, [number, number] | undefined>} */
export const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SCROLL_PIXELS = 60;
const CURSOR_LEAP = 10;

/**
 * The key's name for shortcuts, with letters as capitals. A Latin layout such as AZERTY goes by the letter
 * typed. One with another script, such as Cyrillic, goes by the Latin letter that shares the key.
 * @param {KeyboardEvent} event which has no key if the browser is filling in a form
 */
export function keyName({ key = "", code = "" }) {
  if (key === " ") return "Space";
  const isOtherScript = /(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u.test(key);
  if (isOtherScript && code.startsWith("Key")) return code.slice("Key".length);
  return key.length === 1 ? key.toUpperCase() : key;
}

/** @param {Player} player */
export function connectKeyboard(player) {
  const { canvas } = player;
  // Someone who draws with the mouse expects the arrows to scroll.
  let usesCursor = true;
  canvas.role = "application";

  canvas.addEventListener("pointerdown", () => {
    usesCursor = false;
  });
  canvas.addEventListener("blur", () => {
    usesCursor = true;
    player.sendQuietly({ tool: "hide_cursor" });
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    usesCursor ||= event.key === "Enter";
    const hasCursor = usesCursor && (player.hasPen || player.status.uses_learn_tool);
    if (!(hasCursor && steerByKey(player, event))) scrollByKey(player, event);
  });
}

/**
 * Gives the pen an arrow, or Enter on the board, and says whether the key was one of those.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function steerByKey(player, event) {
  const direction = DIRECTIONS[event.key];
  if (event.altKey || event.metaKey) return false;
  if (direction) {
    const [x, y] = direction.map((step) => step * (event.ctrlKey ? CURSOR_LEAP : 1));
    player.send({
      tool: { move_cursor: { by: { x, y }, has_shift: event.shiftKey && player.hasPen } },
    });
  } else if (event.key === "Enter" && event.target === player.canvas && player.hasPen) {
    player.send({ tool: "press_cursor" });
  } else {
    return false;
  }
  event.preventDefault();
  player.emit("announce", player.ask("commentary").pointed ?? player.ask("cursor"));
  return true;
}

/**
 * Scrolls the board if the key is an arrow.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function scrollByKey(player, event) {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const [x, y] = direction.map((step) => -step * SCROLL_PIXELS * devicePixelRatio);
  player.sendQuietly({ view: { pan: { x, y } } });
}
