// The menu. It borrows the settings panel, which small screens show nowhere else.

import { openDialog } from "./dialogs.js";
import { byId } from "./dom.js";

export function mountMenu() {
  const menu = byId("menu", HTMLDialogElement);
  byId("menu-button").onclick = () => openDialog("menu");
  menu.addEventListener("opening", () => menu.append(byId("panel")));
  menu.addEventListener("close", () => {
    if (!menu.open) byId("side-panel").append(byId("panel"));
  });
}
