// Preact's `render`, made safe for a browser's own translation.
//
// A translator replaces each text node with <font> elements, so Preact would go on updating nodes
// that are not in the page. An element that holds only text therefore gets it as `textContent`,
// which replaces whatever is there. So text that changes must be alone in its element.

import { type ComponentChildren, options, toChildArray } from "preact";

export { render } from "preact";

const nextHook = options.vnode;

options.vnode = (vnode) => {
  const props: { children?: unknown; textContent?: string } = vnode.props;
  // On SVG's <text>, Preact would set an attribute in place of the property.
  if (typeof vnode.type === "string" && vnode.type !== "text" && "children" in props) {
    const parts = toChildArray(props.children as ComponentChildren);
    if (parts.length > 0 && parts.every((part) => typeof part !== "object")) {
      props.textContent = parts.join("");
      delete props.children;
    }
  }
  nextHook?.(vnode);
};
