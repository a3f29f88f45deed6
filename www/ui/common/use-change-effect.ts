import { useLayoutEffect, useRef } from "preact/hooks";

/** Runs `effect` after each render in which `value` has changed, but not after the first. */
export function useChangeEffect(value: unknown, effect: () => void): void {
  const previous = useRef(value);
  useLayoutEffect(() => {
    if (previous.current !== value) effect();
    previous.current = value;
  }, [value]);
}
