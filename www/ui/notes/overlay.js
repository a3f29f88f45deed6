// A board's notes as text in the page: labels over the canvas, and the caption under it.

import { element, setText } from "../dom.js";

/** @import { ShownNote } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @typedef {{ layer: HTMLElement, labels: Map<number, HTMLElement> }} Overlay by each note's index */

/**
 * @param {HTMLElement} caption
 * @param {Player} player
 * @returns {Overlay}
 */
export function mountNotes(caption, player) {
  const { canvas } = player;
  const layer = element("div", { className: "labels", role: "group", ariaLabel: "Labels" });
  /** @type {Overlay["labels"]} */
  const labels = new Map();
  Object.assign(caption, { hidden: true, ariaLive: "polite" });

  /** @param {ShownNote[]} notes */
  function show(notes) {
    setText(caption, notes.find(({ position }) => !position)?.text ?? "");
    for (const [index, label] of labels) {
      if (notes.some((note) => note.position && note.index === index)) continue;
      label.remove();
      labels.delete(index);
    }
    for (const { index, text, position } of notes) {
      if (!position) continue;
      const label = labels.get(index) ?? layer.appendChild(element("p"));
      labels.set(index, label);
      setText(label, text);
      place(label, position);
    }
    if (labels.size === 0) layer.remove();
    // The canvas is taken elsewhere for full screen.
    else if (canvas.nextSibling !== layer) canvas.after(layer);
  }

  /**
   * @param {HTMLElement} label
   * @param {number[]} position
   */
  function place({ style }, [x, y]) {
    style.setProperty("--x", `${x}cqw`);
    style.setProperty("--y", `${y}cqh`);
  }

  player.on("frame", () => show(player.view.shown_notes));
  // Its room is kept between captions, so that the board holds still.
  player.on("change", () => {
    caption.hidden = !player.status.has_captions;
  });
  return { layer, labels };
}
