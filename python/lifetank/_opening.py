"""Makes a board from a file, a text, a link or an array."""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path

from numpy.typing import ArrayLike

from ._arrays import as_states
from ._native import MAX_FILE_BYTES, Board
from ._types import Value
from ._universe import Universe, fresh_seed, given

# Any other string is a path, so that a missing "glider [1].rle" is not read as a pattern.
_PATTERN_TEXT = re.compile(
    r"""\n | ^$                         # several lines, or none
      | !\s*$ | ^[\dbo]*\$[\dbo$]*$     # RLE
      | \[\s*\[                         # an array
      | ^x[spq]\d+_[\da-z]+$            # an apgcode""",
    re.VERBOSE,
)
_LINK = re.compile(r"https?://|#\w+=|scene=\d")


def load(source: str | bytes | os.PathLike[str], /, **settings: Value) -> Universe:
    """Opens any pattern, scene or Workshop world.

    Whatever had to be guessed or dropped is given as a warning.

    Args:
        source: A file's path, or its contents. A `.rule` file is looked for beside the path.
        **settings: Settings that replace the source's own. A Workshop text has seed 0, unless you
            give another.
    """
    if isinstance(source, str) and not os.path.isfile(source):
        if _LINK.match(source) and "\n" not in source:
            raise ValueError("load takes a file or its text; a board's link is for from_link")
        if _PATTERN_TEXT.search(source):
            source = source.encode()
    if isinstance(source, bytes):
        return _with_warnings(Board.open(source, given(**settings), "", 0))
    path = Path(source).expanduser()
    with path.open("rb") as file:
        # This is enough for the engine to refuse a file that is too large.
        contents = file.read(MAX_FILE_BYTES + 1)
    try:
        board = Board.open(contents, given(**settings), path.parent, 0)
    except ValueError as error:
        raise ValueError(f"cannot open {path}: {error}") from None
    return _with_warnings(board)


def from_link(link: str) -> Universe:
    """Opens a link to a board, whole or from its `#`. Nothing is downloaded."""
    return _with_warnings(Board.from_link(link, fresh_seed()))


def from_array(array: ArrayLike, rule: str = "B3/S23", wrap: bool = False) -> Universe:
    """A Life board with a copy of these cells.

    Args:
        array: Rows of booleans or of states, where 0 is dead and 1 is alive.
        rule: Any of Life's rules.
        wrap: Whether opposite edges are joined.
    """
    states = as_states(array)
    height, width = states.shape
    universe = Universe(width=width, height=height, rule=rule, wrap=wrap, seed=0)
    universe.cells = states
    return universe


def _with_warnings(board: Board) -> Universe:
    for warning in board.warnings():
        warnings.warn(warning, stacklevel=3)
    return Universe._of(board)
