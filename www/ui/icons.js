// The icon set, and buttons that wear it.

import * as lucide from "lucide";
import { element } from "./dom.js";

const ICONS = {
  add: lucide.Plus,
  up: lucide.ArrowUp,
  down: lucide.ArrowDown,
  label: lucide.Tag,
  caption: lucide.Captions,
  goal: lucide.Target,
  lessons: lucide.BookOpen,
  "hand-in": lucide.ClipboardCheck,
  less: lucide.Minus,
  restore: lucide.RotateCcw,
  away: lucide.ExternalLink,
  chart: lucide.ChartLine,
  previous: lucide.ChevronLeft,
  next: lucide.ChevronRight,
  copy: lucide.Copy,
  history: lucide.History,
  settings: lucide.SlidersHorizontal,
  surprise: lucide.Sparkles,
  share: lucide.Share2,
  clear: lucide.Trash2,
  close: lucide.X,
  cut: lucide.Scissors,
  delete: lucide.Eraser,
  done: lucide.Check,
  flip: lucide.FlipHorizontal2,
  library: lucide.Shapes,
  rotate: lucide.RotateCw,
  rules: lucide.ScrollText,
  select: lucide.SquareDashedMousePointer,
  "select-all": lucide.SquareDashed,
  stamp: lucide.Stamp,
  draw: lucide.Pencil,
  examples: lucide.Images,
  experiment: lucide.FlaskConical,
  fit: lucide.LocateFixed,
  "full-screen": lucide.Maximize,
  enlarge: lucide.Maximize2,
  shrink: lucide.Minimize2,
  keyboard: lucide.Keyboard,
  menu: lucide.Menu,
  moon: lucide.Moon,
  open: lucide.FolderOpen,
  paste: lucide.ClipboardPaste,
  pause: lucide.Pause,
  play: lucide.Play,
  randomize: lucide.Dices,
  redo: lucide.Redo2,
  save: lucide.Download,
  step: lucide.StepForward,
  "step-back": lucide.StepBack,
  start: lucide.SkipBack,
  learn: lucide.GraduationCap,
  undo: lucide.Undo2,
  "zoom-in": lucide.ZoomIn,
  "zoom-out": lucide.ZoomOut,
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return lucide.createElement(ICONS[name], { class: "icon", "aria-hidden": "true" });
}

/**
 * A button whose label narrow layouts may hide from the eye.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick, className = "") {
  const text = element("span", {}, label);
  return element("button", { type: "button", title: label, onclick, className }, icon(name), text);
}

/**
 * Gives each `data-icon` button of the markup its icon and tooltip.
 * @param {ParentNode} root
 */
export function drawIcons(root) {
  for (const button of root.querySelectorAll("button")) {
    if (!button.dataset.icon) continue;
    button.title ||= button.ariaLabel ?? button.textContent.trim();
    button.prepend(icon(/** @type {IconName} */ (button.dataset.icon)));
  }
}
