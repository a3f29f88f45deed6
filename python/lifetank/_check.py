"""Checks a student's own Life function."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _calling, _native
from ._calling.protocol import CrashLine
from ._display import check_html


@dataclass(frozen=True, eq=False)
class CheckResult:
    """What `check` found. It counts as true only if the function is right."""

    verdict: Literal["right", "wrong", "unclear"]
    mistakes: list[str]
    """Sentences on the classic mistakes that give exactly the function's boards."""
    sentences: list[str]
    """The verdict in words, and then all that is known of its cause."""
    start: NDArray[np.uint8] | None
    """The first board on which the function goes wrong."""
    expected: NDArray[np.uint8] | None
    """The right step from `start`."""
    actual: NDArray[np.uint8] | None
    """The function's step from `start`, if it gave a board of that shape."""
    error: BaseException | None
    """What the function raised, if it crashed."""

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __repr__(self) -> str:
        boards = {"Given": self.start, "Expected": self.expected, "Yours": self.actual}
        drawn = [f"{title}:\n{_drawn(it)}" for title, it in boards.items() if it is not None]
        return "\n\n".join(["\n".join(self.sentences), *drawn])

    def _repr_html_(self) -> str:
        return check_html(self)


def check(function: Callable[..., Any], rule: str = "B3/S23", wrap: bool = False) -> CheckResult:
    """Tests a function that takes a Life board and gives the next, and names its mistakes.

    The board may be lists or a NumPy array, of numbers or booleans. The function may return the
    next board, or change the one it was given. If it crashes, its traceback is printed.

    Args:
        function: The function itself, as in `check(my_step)`.
        rule: The rule that it should follow.
        wrap: Whether it should join opposite edges. Otherwise the cells beyond them are dead.
    """
    if not callable(function):
        raise TypeError(
            f"check needs a function, as in check(my_step), not this {type(function).__name__}"
        )
    lines = list(_calling.report(function, _native.plan_calls(rule, wrap)))
    grade = _native.grade_calls(rule, wrap, "\n".join(lines))
    error = _crash_named_in(grade.sentences[-1], lines)
    if error is not None and error.__traceback__ is not None:
        # The first frame is the one that called the function.
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    start, expected, actual = (
        None if rows is None else np.array([list(row) for row in rows], np.uint8)
        for rows in grade.first_wrong
    )
    return CheckResult(
        grade.verdict, grade.mistakes, grade.sentences, start, expected, actual, error
    )


def _crash_named_in(diagnosis: str, lines: list[str]) -> BaseException | None:
    """Other crashes came from forms of board that the function was not written for."""
    crashes = (line for line in lines if isinstance(line, CrashLine))
    return next((line.error for line in crashes if line.split("\t")[1] in diagnosis), None)


def _drawn(board: NDArray[np.uint8]) -> str:
    return "\n".join(" ".join(".#"[cell] for cell in row) for row in board)
