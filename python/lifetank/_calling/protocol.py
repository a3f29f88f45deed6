"""The plan that comes in and the report that goes out, as `learn::check::function` has them."""

from __future__ import annotations

import re

#: The value for each role of a name, such as 5 for "rows".
Sizes = dict[str, int]

SIZE_ROLES = ("rows", "columns", "height", "width")
MAX_FIELD_LENGTH = 400


class Plan:
    """The tests, and the patterns that tell what a name stands for."""

    def __init__(self, text: str) -> None:
        lines = [line.split("\t") for line in text.splitlines()]
        self.patterns = {role: pattern for word, role, pattern in lines if word == "role"}
        self.tests = [
            (int(steps), [[int(cell) for cell in row] for row in rows.split("/")])
            for word, steps, rows in lines
            if word == "test"
        ]

    def role_of(self, name: str) -> str | None:
        plain = name.replace("_", "").lower()
        roles = (role for role, pattern in self.patterns.items() if re.fullmatch(pattern, plain))
        return next(roles, None)

    def size_role_of(self, variable: str) -> str | None:
        """A short name in lower case, such as `row` or `n`, is more likely a counter."""
        role = self.role_of(variable)
        return role if role != "output" and (len(variable) > 3 or variable.isupper()) else None


class CrashLine(str):
    """The report's line for a crash, with the exception for a caller in the same process."""

    error: BaseException


class CannotCallError(Exception):
    """Its arguments are the report's line that says why the function cannot be called."""


def line(word: str, *fields: object) -> str:
    return "\t".join([word, *(" ".join(str(it).split())[:MAX_FIELD_LENGTH] for it in fields)])


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": .")
