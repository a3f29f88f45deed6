import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";
import { IconButton } from "../common/index.js";

export function OpenButton(): VNode {
  const app = useApp();
  return <IconButton icon="open" label="Open" onClick={() => app.opener.showPicker()} />;
}
