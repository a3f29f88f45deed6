import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";

/** The hidden field behind Open. It must stay rendered while the user chooses a file. */
export function FilePicker(): VNode {
  const { opener } = useApp();
  return (
    <input
      type="file"
      id="file-picker"
      ref={opener.picker}
      multiple
      hidden
      onChange={async ({ currentTarget: input }) => {
        await opener.openFiles([...(input.files ?? [])]);
        input.value = "";
      }}
    />
  );
}
