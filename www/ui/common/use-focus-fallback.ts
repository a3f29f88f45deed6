import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns a ref for elements that a render of this component may remove. If one had the focus,
 * the element that `fallback` finds after that render gets it.
 */
export function useFocusFallback(
  fallback: () => HTMLElement | null,
): (element: HTMLElement | null) => () => void {
  const hasLostFocus = useRef(false);

  useLayoutEffect(() => {
    if (hasLostFocus.current) fallback()?.focus();
    hasLostFocus.current = false;
  });

  return useCallback(
    (element) => () => {
      if (element?.matches(":focus-within")) hasLostFocus.current = true;
    },
    [],
  );
}
