// A <life-tank> keeps all keys from the notebook. This script follows one in its output, and hands
// the notebook the keys that run a cell, save, or leave the player.
document.currentScript?.previousElementSibling?.addEventListener(
  "keydown",
  (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const runs = key === "Enter" && (shiftKey || ctrlKey || metaKey || altKey);
    const saves = key === "s" && (ctrlKey || metaKey);
    const cell = event.target.closest(".jp-Cell");
    if (!cell || !(runs || saves || key === "Escape")) return;
    event.stopPropagation();
    cell.focus();
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  },
  { capture: true },
);
