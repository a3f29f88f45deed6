// What all dialogs share: opening, a Close button, and closing by a click outside.

import { closeDialogs, showDialog, openDialog as shownDialog } from "./app/open-dialog.js";
import { byId, element } from "./dom.js";
import { drawIcons, iconButton } from "./icons.js";

/** @import { DialogName } from "./app/open-dialog.js" */

export function mountDialogs() {
  // Components open dialogs by name, even those that are still markup.
  shownDialog.subscribe((shown) => {
    const name = shown?.name.replace("my-", "");
    const dialog = document.querySelector(`dialog#${name}, dialog#${name}-dialog`);
    if (dialog) openDialog(dialog.id);
  });
  for (const dialog of document.querySelectorAll("dialog[id]")) {
    drawIcons(dialog);
    equipDialog(/** @type {HTMLDialogElement} */ (dialog));
  }
  for (const button of document.querySelectorAll("button")) {
    const { opens } = button.dataset;
    if (!opens) continue;
    button.ariaHasPopup = "dialog";
    button.addEventListener("click", () => openDialog(opens));
  }
}

/** @param {string} id */
export function openDialog(id) {
  if (!document.getElementById(id)?.matches("dialog"))
    return showDialog(/** @type {DialogName} */ (id));
  closeDialogs();
  const dialog = byId(id, HTMLDialogElement);
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
  // `autofocus` would do this, but logs an error in another site's frame.
  const first = /** @type {HTMLElement | null} */ (dialog.querySelector("[data-first]"));
  // A phone's keyboard would cover what the dialog came to show.
  const raisesKeyboard = first?.matches("input") && matchMedia("(pointer: coarse)").matches;
  if (!raisesKeyboard) first?.focus();
}

export { closeDialogs };

/** @param {HTMLDialogElement} dialog */
export function equipDialog(dialog, closesFromOutside = true) {
  const close = iconButton("close", "Close", () => dialog.close(), "bare");
  const title = /** @type {Element} */ (dialog.firstElementChild);
  dialog.prepend(element("div", { className: "title-bar" }, title, close));
  if (closesFromOutside) closeByBackdrop(dialog);
}

/**
 * It closes at the click and not at the press, or a tap would go on to press what lies behind.
 * @param {HTMLDialogElement} dialog
 */
function closeByBackdrop(dialog) {
  let isPressOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    isPressOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (isPressOutside && target === dialog) dialog.close();
  });
}
