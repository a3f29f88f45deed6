// The icon set, and buttons that wear it.

import * as lucide from "lucide";
import { ICONS } from "./common/icons.js";
import { element } from "./dom.js";

/** @import { IconName } from "./common/icons.js" */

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
