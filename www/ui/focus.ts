// What has the focus, and how it got it. That decides whether a key is a shortcut.

const TEXT_FIELDS = "textarea, select, input:is([type=text], [type=number], [type=search])";

/** Whether keys and pastes aimed at `target` are typing. */
export function takesText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

let clicked: Element | null = null;

/** Starts telling focus that came by a click from focus that came by keyboard. */
export function watchClicks(): void {
  document.addEventListener("click", (event) => {
    if (event.detail > 0) clicked = document.activeElement;
  });
  document.addEventListener("focusin", () => {
    clicked = null;
  });
}

export function wasClicked(control: Element): boolean {
  return control === clicked;
}
