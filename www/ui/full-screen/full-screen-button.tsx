import type { VNode } from "preact";
import { IconButton } from "../common/index.js";
import { enterFullScreen } from "./full-screen-state.js";

export function FullScreenButton(): VNode {
  return (
    <IconButton
      icon="full-screen"
      label="Full screen"
      class="bare"
      onClick={() => enterFullScreen()}
    />
  );
}
