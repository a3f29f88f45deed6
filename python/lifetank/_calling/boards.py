"""The forms in which a board is given to a function, and the reading of its result."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from .protocol import line

Rows = list[list[Any]]

LISTS, ARRAYS = "lists", "NumPy arrays"


class Form(NamedTuple):
    """One way to give a board to a function."""

    container: str
    cells: str
    cell_type: type

    def board(self, rows: Rows) -> Any:
        if self.container == LISTS:
            return [[self.cell_type(cell) for cell in row] for row in rows]
        import numpy

        return numpy.array(rows, dtype=self.cell_type)


FORMS = [
    Form(LISTS, "numbers", int),
    Form(LISTS, "booleans", bool),
    Form(ARRAYS, "numbers", int),
    Form(ARRAYS, "booleans", bool),
    Form(ARRAYS, "numbers", float),
]


def fault_of(rows: Rows, start: Rows) -> str | None:
    lengths = [len(row) for row in rows]
    if lengths != [len(row) for row in start]:
        return line("shape", len(rows), min(lengths, default=0), max(lengths, default=0))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if not (isinstance(cell, (int, float)) and cell in (0, 1)):
                return line("cell", row, column, reprlib.repr(cell))
    return None


def rows_of(value: Any) -> Rows | None:
    """A copy of a board as lists of Python's own values, or None if the value is no board."""

    def plain(item: Any) -> Any:
        return item.tolist() if _is_numpy(item) else item

    def is_row(item: Any) -> bool:
        return isinstance(item, Sequence) and not isinstance(item, str)

    if not is_row(plain(value)):
        return None
    rows = [plain(row) for row in plain(value)]
    return [[plain(cell) for cell in row] for row in rows] if all(map(is_row, rows)) else None


def _is_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "shape")


def container_of(board: object) -> str:
    return ARRAYS if _is_numpy(board) else LISTS if isinstance(board, list) else "tuples"


def looks_like_board(value: Any) -> bool:
    """A kernel, a list of offsets or a glider has a side of 3 or less."""
    if _is_numpy(value):
        return len(value.shape) == 2 and min(value.shape) > 3
    is_list = isinstance(value, list) and len(value) > 3
    return is_list and all(isinstance(row, list) and len(row) > 3 for row in value)
