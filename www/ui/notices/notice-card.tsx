import { type ComponentChildren, createPortal, type RefObject, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  area: RefObject<HTMLElement | null>;
  onDialogClose?(): void;
  children: ComponentChildren;
}

/** A notice's frame. It goes into the open dialog if there is one, as the page behind is inert. */
export function NoticeCard({ area, onDialogClose, children }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState(() => dialogOver(area.current));

  useLayoutEffect(() => {
    if (!dialog || !ref.current) return;
    const onClose = () => (onDialogClose ? onDialogClose() : setDialog(dialogOver(area.current)));
    const observer = makeRoomFor(ref.current, dialog);
    dialog.addEventListener("close", onClose);
    return () => {
      observer.disconnect();
      dialog.removeEventListener("close", onClose);
    };
  }, [dialog]);

  const card = (
    <div class="notice" ref={ref}>
      {children}
    </div>
  );
  return dialog ? createPortal(card, dialog) : card;
}

function dialogOver(area: HTMLElement | null): HTMLDialogElement | undefined {
  const root = area?.getRootNode() as ParentNode | undefined;
  const dialog = [...(root?.querySelectorAll<HTMLDialogElement>("dialog[open]") ?? [])].at(-1);
  return dialog?.contains(area) ? undefined : dialog;
}

/** Tells the dialog's styles the card's height, for as long as the returned observer is connected. */
function makeRoomFor(card: HTMLElement, dialog: HTMLDialogElement): ResizeObserver {
  const setHeight = () => dialog.style.setProperty("--notice-height", `${card.offsetHeight}px`);
  setHeight();
  // If the user is at work low in the dialog, its contents move up by the room that is taken.
  const { top, height } = dialog.getBoundingClientRect();
  const focused = dialog.querySelector(":focus")?.getBoundingClientRect();
  if (focused && focused.bottom > top + height / 2) dialog.scrollTop += card.offsetHeight;
  const observer = new ResizeObserver(setHeight);
  observer.observe(card);
  return observer;
}
