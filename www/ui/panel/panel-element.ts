// Where the panel is. It is rendered into one element that moves between the side of the page and
// the menu, so that its folds, pictures and typed text stay as they are.

import { signal } from "@preact/signals";

export const panelElement = Object.assign(document.createElement("div"), { id: "panel" });

/** Small screens have no side panel. */
export const hasSidePanel = signal(true);
