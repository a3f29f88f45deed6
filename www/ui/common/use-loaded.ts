import { useLayoutEffect, useState } from "preact/hooks";

/** The result of `load`, or undefined until it comes. It is loaded anew when `inputs` change. */
export function useLoaded<Result>(
  load: (signal: AbortSignal) => Promise<Result>,
  inputs: unknown[],
): Result | undefined {
  const [result, setResult] = useState<Result>();
  useLayoutEffect(() => {
    const loading = new AbortController();
    setResult(undefined);
    load(loading.signal).then((loaded) => loading.signal.aborted || setResult(loaded));
    return () => loading.abort();
  }, inputs);
  return result;
}
