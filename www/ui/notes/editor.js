// The Notes mode, in which an author adds, moves and changes labels and captions.

import { DIRECTIONS } from "../../core/keyboard.js";
import { pixelOf } from "../../shim/pointer.js";
import { onPress } from "../../shim/press.js";
import { element } from "../dom.js";
import { iconButton } from "../icons.js";
import { noteForm } from "./form.js";

/** @import { Note, NoteEdit, Pixel } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Overlay } from "./overlay.js" */

const HELP =
  "Click or tap the board to put a label there, and drag a label to move it. The arrow keys move it too.";
/** A pointer that moves further than this pans the board. */
const CLICK_PIXELS = 5;

/**
 * Returns a function that begins the mode.
 * @param {HTMLElement} bar
 * @param {Player} player
 * @param {Overlay} overlay
 */
export function notesEditor(bar, player, { layer, labels }) {
  let chosen = -1;
  let wasDrawing = true;
  const present = () => /** @type {Note | undefined} */ (player.view.notes[chosen]);
  const edit = (/** @type {NoteEdit} */ note) => player.dispatch({ note });

  const list = element("select", { ariaLabel: "Note", onchange: () => visit(Number(list.value)) });
  const form = noteForm(player, () => chosen, { finish: focusChosen, remove });
  const help = element("p", { className: "help" }, HELP);
  const addLabel = iconButton("label", "Add a label", () => add({ add_label: null }));
  const dropScript = iconButton("restore", "Drop the script’s timing", () => {
    player.dispatch({ edit: "finish" }, { note: "drop_playback" }, { edit: "finish" });
    addLabel.focus();
  });
  bar.append(
    element(
      "div",
      { className: "notes-tools" },
      addLabel,
      iconButton("caption", "Add a caption", () => add("add_caption")),
      list,
      dropScript,
      iconButton("done", "Done", end),
    ),
    help,
    form.root,
  );

  /** @param {number} index a note that was left with no text is dropped on the way */
  function choose(index) {
    if (index === chosen) return;
    const [left, isBlank] = [chosen, present()?.text.trim() === ""];
    chosen = isBlank && left < index ? index - 1 : index;
    if (isBlank) edit({ remove: left });
    player.dispatch({ edit: "finish" });
  }

  /** @param {number} index */
  function visit(index) {
    choose(index);
    const note = present();
    const isShown = player.view.shown_notes.some((shown) => shown.index === chosen);
    if (note && !isShown) player.runTask({ go_to: `${note.from}` });
  }

  /** @param {NoteEdit} addition */
  function add(addition) {
    choose(-1);
    if (!edit(addition)) return;
    chosen = player.view.notes.length - 1;
    refresh();
    form.text.focus();
  }

  function remove() {
    const index = chosen;
    chosen = -1;
    player.dispatch({ edit: "finish" }, { note: { remove: index } }, { edit: "finish" });
    player.notices.announce("The note was deleted.");
    addLabel.focus();
  }

  function focusChosen() {
    player.dispatch({ edit: "finish" });
    (labels.get(chosen) ?? list).focus();
  }

  function end() {
    if (bar.hidden) return;
    const hadFocus = [bar, layer].some((part) => part.contains(document.activeElement));
    bar.hidden = true;
    choose(-1);
    player.setDrawing(player.isDrawing || wasDrawing);
    if (hadFocus) player.canvas.focus();
  }

  function refresh() {
    layer.classList.toggle("editing", !bar.hidden);
    if (bar.hidden) return;
    if (player.isDrawing || player.status.is_attempting_goal) return end();
    const notes = player.view.notes;
    if (chosen >= notes.length) chosen = -1;
    const options = notes.map(
      ({ text, kind, from }, index) =>
        new Option("label" in kind ? `Label: ${text}` : `Caption at ${from}: ${text}`, `${index}`),
    );
    list.replaceChildren(new Option(notes.length ? "Choose a note" : "No notes", "-1"), ...options);
    list.value = `${chosen}`;
    dropScript.hidden = !player.status.has_playback;
    help.hidden = chosen >= 0;
    form.show(notes[chosen]);
  }

  function equipLabels() {
    for (const [index, label] of labels) {
      label.classList.toggle("chosen", index === chosen);
      if (bar.hidden) for (const name of ["tabindex", "role"]) label.removeAttribute(name);
      else Object.assign(label, { tabIndex: 0, role: "button" });
    }
  }

  const indexOf = (/** @type {Event} */ { target }) =>
    [...labels].find(([, label]) => label === target)?.[0] ?? -1;
  layer.addEventListener("focusin", (event) => choose(indexOf(event)));
  layer.addEventListener("keydown", (event) => {
    const [x, y] = DIRECTIONS[event.key] ?? [];
    if (x !== undefined && y !== undefined) {
      edit({ nudge_label: [chosen, { x, y }] });
      const kind = present()?.kind;
      if (kind && "label" in kind)
        player.notices.announce(`Column ${kind.label.x}, row ${kind.label.y}`);
    } else if (["Enter", " "].includes(event.key)) form.text.focus();
    else if (["Delete", "Backspace"].includes(event.key)) remove();
    else return;
    event.preventDefault();
  });
  watchPointer(layer, player, {
    onGrab: (event) => choose(indexOf(event)),
    onDrag: (pixel) => edit({ drag_label: [chosen, pixel] }),
    onClick: () => form.text.focus(),
  });
  watchPointer(player.canvas, player, {
    onClick: (pixel) => bar.hidden || add({ add_label: pixel }),
  });
  for (const part of [bar, layer, player.canvas])
    part.addEventListener(
      "keydown",
      (event) => /** @type {KeyboardEvent} */ (event).key === "Escape" && end(),
    );
  player.on("change", refresh);
  player.on("frame", equipLabels);
  player.on("world", () => {
    chosen = -1;
    end();
  });

  return () => {
    if (bar.hidden) wasDrawing = player.isDrawing;
    player.dispatch({ tool: "put_away" });
    player.setPlaying(false);
    player.setDrawing(false);
    bar.hidden = false;
    player.setDrawing(false);
    addLabel.focus();
  };
}

/**
 * Tells a click from a drag.
 * @param {HTMLElement} target
 * @param {Player} player
 * @param {{ onGrab?: (event: Event) => void, onDrag?: (pixel: Pixel) => void, onClick: (pixel: Pixel) => void }} actions
 */
function watchPointer(target, { canvas }, { onGrab, onDrag, onClick }) {
  /** @type {PointerEvent | undefined} */
  let press;
  let hasMoved = false;
  onPress(target, (event) => {
    [press, hasMoved] = [event, !event.isPrimary];
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    onGrab?.(event);
  });
  target.addEventListener("pointermove", (event) => {
    if (!press || event.buttons === 0) return;
    hasMoved ||= Math.hypot(event.x - press.x, event.y - press.y) > CLICK_PIXELS;
    if (hasMoved) onDrag?.(pixelOf(canvas, event));
  });
  target.addEventListener("click", (event) => hasMoved || onClick(pixelOf(canvas, event)));
}
