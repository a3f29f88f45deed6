import type { Ref, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page } from "../../shim/protocol.js";

interface Props {
  page: Page;
  index: number;
  isSolved: boolean;
  headingRef: Ref<HTMLHeadingElement>;
}

/** A page's heading and text. The text can be folded away, until another page is opened. */
export function PageText({ page, index, isSolved, headingRef }: Props): VNode {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void fold.current?.toggleAttribute("open", true), [page]);
  return (
    <details ref={fold}>
      <summary>
        <h2 tabIndex={-1} ref={headingRef} class={isSolved ? "solved" : undefined}>
          {page.heading || `Page ${index + 1}`}
        </h2>
      </summary>
      <div class="lesson-text">
        {page.text.split("\n").map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    </details>
  );
}
