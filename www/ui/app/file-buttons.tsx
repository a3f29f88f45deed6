import { createRef, type VNode } from "preact";
import { OpenButton } from "../open/open-button.js";
import { LessonsButton } from "../teach/lessons-button.js";
import { DialogButton } from "./dialog-button.js";

const inTopBar = createRef<HTMLDivElement>();

/** A small screen's top bar hides its file buttons. */
export function topBarShowsFileButtons(): boolean {
  return Boolean(inTopBar.current?.offsetParent);
}

/** The ways to bring boards in and to take them out. */
export function FileButtons({ isInMenu }: { isInMenu?: boolean }): VNode {
  return (
    <div class="file-buttons" ref={isInMenu ? undefined : inTopBar}>
      <DialogButton dialog="library" icon="library" label="Patterns" />
      <LessonsButton />
      <OpenButton />
      <DialogButton dialog="save" icon="save" label="Save" />
      <DialogButton dialog="share" icon="share" label="Share" />
    </div>
  );
}
