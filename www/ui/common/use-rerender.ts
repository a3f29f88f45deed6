import { useState } from "preact/hooks";

/** A control whose change was refused has the same props as before, yet must show them again. */
export function useRerender(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}
