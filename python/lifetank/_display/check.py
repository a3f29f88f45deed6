"""The checker's result as words and pictures, with no script."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from .._check import CheckResult

Cells = NDArray[np.uint8]

# In pixels. Three fit side by side in a laptop's JupyterLab, even with its file browser open.
PICTURE_WIDTH = 190
FIGURE_STYLE = (
    f"display: inline-block; vertical-align: top; width: {PICTURE_WIDTH}px; margin: 0 16px 8px 0"
)
# Each cell is drawn in a box of 20 by 20. The marks have the signs of the page's checker.
DEAD = '<rect x=".5" y=".5" width="19" height="19" fill="#f1f5f9"/>'
ALIVE = '<rect x=".5" y=".5" width="19" height="19" fill="#0f766e"/>'
BADGE = (
    '<circle cx="10" cy="10" r="7.5" fill="{}" stroke="#fff"/>'
    '<path d="{}" stroke="#fff" stroke-width="2" stroke-linecap="round"/>'
)
MISSING = BADGE.format("#b45309", "M10 6v4.5m0 3.5v0")
EXTRA = BADGE.format("#dc2626", "M7 7l6 6m0-6l-6 6")


def check_html(result: CheckResult) -> str:
    """The verdict, the mistakes, and the first board that went wrong."""
    headline, *details = result.sentences
    html = f"<p><strong>{escape(headline)}</strong></p>"
    html += "".join(f'<p style="white-space: pre-wrap">{escape(it)}</p>' for it in details)
    start, expected, actual = result.start, result.expected, result.actual
    if start is not None and expected is not None:
        html += _figure("The start", start, start) + _figure("The right step", expected, expected)
        if actual is not None:
            html += _figure(_faults(actual, expected), actual, expected)
    # A message may quote the student's own text, in which MathJax must see no formula.
    return f'<div class="mathjax_ignore tex2jax_ignore">{html}</div>'


def _faults(actual: Cells, expected: Cells) -> str:
    counts = {"missing (!)": (actual < expected).sum(), "too many (×)": (actual > expected).sum()}
    faults = (f"{count} {fault}" for fault, count in counts.items() if count)
    # The caption may break only between the faults.
    return "Yours: " + ", ".join(fault.replace(" ", "\N{NO-BREAK SPACE}") for fault in faults)


def _figure(caption: str, cells: Cells, expected: Cells) -> str:
    # JupyterLab keeps an image in a notebook that is not trusted, but would remove an <svg>.
    address = f"data:image/svg+xml;base64,{b64encode(_svg(cells, expected).encode()).decode()}"
    return (
        f'<figure style="{FIGURE_STYLE}">'
        f'<img src="{address}" alt="{caption}" width="{PICTURE_WIDTH}" style="margin: 0">'
        f"<figcaption>{caption}</figcaption></figure>"
    )


def _svg(cells: Cells, expected: Cells) -> str:
    rows, columns = cells.shape
    shapes = ""
    for (y, x), state in np.ndenumerate(cells):
        mark = "" if state == expected[y, x] else EXTRA if state else MISSING
        shape = ALIVE if state else DEAD
        shapes += f'<g transform="translate({20 * x} {20 * y})">{shape}{mark}</g>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {20 * columns} {20 * rows}">'
        f'<rect width="100%" height="100%" fill="#cbd5e1"/>{shapes}</svg>'
    )
