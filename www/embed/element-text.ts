// The pattern or the rules that stand inside a <life-tank>.

/** MathJax 3 and later skip an element of the first class, and MathJax 2 one of the second. */
const MATHJAX_IGNORES = ["mathjax_ignore", "tex2jax_ignore"];
const TYPESET_MATHEMATICS = "mjx-container, .MathJax_Preview, .MathJax, .katex";

/** RLE ends its rows with `$`, between which Jupyter and many other sites see a formula. */
export function hideFromMathJax(element: HTMLElement): void {
  if (element.textContent.includes("$")) element.classList.add(...MATHJAX_IGNORES);
}

export function textInside(element: HTMLElement): string {
  if (element.querySelector(TYPESET_MATHEMATICS)) {
    throw new Error(
      'This page has turned the pattern into mathematics. Put it in the attribute, as in pattern="bo$2bo$3o!".',
    );
  }
  const copy = document.createDocumentFragment();
  copy.append(...[...element.childNodes].map((node) => node.cloneNode(true)));
  // Editors of web pages put <br> for a line's end, with or without the line feed itself.
  for (const lineBreak of copy.querySelectorAll("br")) {
    const hasLineFeed = lineBreak.nextSibling?.textContent?.startsWith("\n");
    lineBreak.replaceWith(hasLineFeed ? "" : "\n");
  }
  return copy.textContent ?? "";
}
