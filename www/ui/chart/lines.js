// A run's chart as the page draws it: each line with its colour, and whether the user wants it.

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @typedef {ReturnType<typeof chartOf>["lines"][number]} Line */

export const PREDICTED_DASH = [1, 4];

/**
 * Whether a line is shown, where the user has said so, by its world and label.
 * @type {WeakMap<Player, Map<string, boolean>>}
 */
const choices = new WeakMap();

/** @param {Player} player */
export function chartOf(player) {
  const [{ look, spec }, chart] = [player, player.view.chart];
  const lines = spec.lines.map(({ label, is_plotted }, index) => ({
    ...chart.lines[index],
    label,
    isShown: choices.get(player)?.get(`${spec.name} ${label}`) ?? is_plotted,
    stroke: look.chart.lines[index],
    earlier: chart.earlier?.lines[index],
  }));
  return { ...chart, lines };
}

/**
 * @param {Player} player
 * @param {string} label
 * @param {boolean} isShown
 */
export function showLine(player, label, isShown) {
  const own = choices.get(player) ?? new Map();
  player.act(() => choices.set(player, own.set(`${player.spec.name} ${label}`, isShown)));
}

/**
 * Calls `refresh` whenever the chart may have changed, but only while `part` is on show.
 * @param {HTMLElement} part
 * @param {Player} player
 * @param {() => void} refresh
 * @returns {() => void} stops that
 */
export function whileOnShow(part, player, refresh) {
  // What a fold hides still has a size.
  const update = () => part.offsetWidth && !part.closest("details:not([open])") && refresh();
  const resizes = new ResizeObserver(() => requestAnimationFrame(update));
  player.on("progress", update);
  part.closest("details")?.addEventListener("toggle", update);
  resizes.observe(part);
  return () => resizes.disconnect();
}
