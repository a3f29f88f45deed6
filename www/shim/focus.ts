/** Blurs the field that has the focus in `element`'s document or shadow tree, so that it applies its text. */
export function leaveField(element: Element): void {
  const { activeElement } = element.getRootNode() as Document | ShadowRoot;
  if (activeElement?.matches("input, textarea")) (activeElement as HTMLElement).blur();
}
