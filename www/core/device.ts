import type { Device } from "../shim/protocol.js";

/** What Rust must know of the user's device to decide on autoplay and on the pen. */
export function device(): Device {
  return {
    prefers_reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    is_touch_screen: matchMedia("(pointer: coarse)").matches,
  };
}
