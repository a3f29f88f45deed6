import { createRef, type VNode } from "preact";
import { IconButton } from "../common/index.js";
import { useApp } from "./app-context.js";
import { DialogButton } from "./dialog-button.js";

const inTopBar = createRef<HTMLDivElement>();

/** A small screen's top bar hides its file buttons. */
export function topBarShowsFileButtons(): boolean {
  return Boolean(inTopBar.current?.offsetParent);
}

/** The ways to bring boards in and to take them out. */
export function FileButtons({ isInMenu }: { isInMenu?: boolean }): VNode {
  const { lessons, opener } = useApp();
  return (
    <div class="file-buttons" ref={isInMenu ? undefined : inTopBar}>
      <DialogButton dialog="library" icon="library" label="Patterns" />
      <IconButton
        icon="lessons"
        label="Lessons"
        aria-haspopup="dialog"
        onClick={() => lessons.browse()}
      />
      <IconButton icon="open" label="Open" onClick={() => opener.showPicker()} />
      <DialogButton dialog="save" icon="save" label="Save" />
      <DialogButton dialog="share" icon="share" label="Share" />
    </div>
  );
}
