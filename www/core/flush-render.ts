// Preact renders in a microtask. Code that measures the page straight after a change cannot wait for that.

import { options } from "preact";

let pendingRender: (() => void) | undefined;

options.debounceRendering = (render) => {
  pendingRender = render;
  queueMicrotask(flushRender);
};

/** Brings the page up to date at once. */
export function flushRender(): void {
  const render = pendingRender;
  pendingRender = undefined;
  render?.();
}
