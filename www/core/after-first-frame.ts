/** Every way in which use of the page can begin. */
const FIRST_INPUTS = ["pointerdown", "click", "keydown", "change", "paste", "dragover", "drop"];

/** Calls back after the next frame has been shown, or before any input that comes sooner. */
export function afterFirstFrame(callback: () => void): void {
  const waiting = new AbortController();
  const { signal } = waiting;
  signal.onabort = callback;
  for (const type of FIRST_INPUTS)
    addEventListener(type, () => waiting.abort(), { capture: true, signal });
  requestAnimationFrame(() => setTimeout(() => waiting.abort()));
}
