"""Calls a student's function on test boards, and reports what it gives. It judges nothing.

`lifetank.check` and `lifetank grade --function` both use this module. The second loads it by its
path in the student's own Python, so it imports nothing of the package, and NumPy is optional.
The crate's `learn::check::function` writes the plan, and describes the lines of the report.
"""

from __future__ import annotations

import contextlib
import dis
import inspect
import os
import re
import reprlib
import traceback
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from types import CodeType
from typing import Any, NamedTuple

Function = Callable[..., Any]
Rows = list[list[Any]]
#: The value for each role of a name, such as 5 for "rows".
Sizes = dict[str, int]

LISTS, ARRAYS = "lists", "NumPy arrays"
SIZE_ROLES = ("rows", "columns", "height", "width")
MAX_FIELD_LENGTH = 400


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


def report(function: Function, plan_text: str) -> Iterator[str]:
    """The report's lines for a function that is already defined, as in a notebook."""
    plan, variables = Plan(plan_text), _globals_read_by(function)
    roles = {name: plan.size_role_of(name) for name in variables if type(variables[name]) is int}
    size_names = {name: role for name, role in roles.items() if role}
    namespace = _namespace_of(function)

    def sized(sizes: Sizes) -> Function:
        namespace.update({name: sizes[role] for name, role in size_names.items()})
        return function

    try:
        yield from report_on(sized, function, plan, size_names)
    finally:
        namespace.update({name: variables[name] for name in size_names})


def report_on(
    sized: Callable[[Sizes], Function],
    function: Function,
    plan: Plan,
    size_names: Mapping[str, str],
    likely_container: str | None = None,
) -> Iterator[str]:
    """The report's lines. `sized` gives the function with `size_names` set for one board."""
    try:
        parameters = _parameter_roles(function, plan)
    except CannotCallError as error:
        yield line(*error.args)
        return
    yield from _hints(function, size_names)
    roles = {*size_names.values(), *(role for _, role in parameters)}
    orders = [False, True] if roles & {"width", "height"} else [False]
    for containers in _containers(function, parameters, likely_container):
        has_returned = False
        for form in (form for form in FORMS if form.container in containers):
            for is_x_first in orders:
                yield line("form", form.container, form.cells)
                for steps, start in plan.tests:
                    yield line("test")
                    sizes = _sizes(len(start), len(start[0]), is_x_first)
                    calls = _calls(sized(sizes), parameters, sizes, form, start, steps)
                    has_returned |= yield from calls
        if has_returned:
            return


def line(word: str, *fields: object) -> str:
    return "\t".join([word, *(" ".join(str(it).split())[:MAX_FIELD_LENGTH] for it in fields)])


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": .")


def _place_of(error: BaseException) -> str:
    """The line of the student's file that an error came from."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename != __file__]
    place = [frame for frame in own if frame.filename == own[0].filename][-1:]
    return "".join(f" (line {frame.lineno})" for frame in place)


def global_names(code: CodeType) -> set[str]:
    """The global names that some code reads, with those of the functions within it."""
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    names = {it.argval for it in dis.get_instructions(code) if it.opname in loads}
    return names.union(*(global_names(it) for it in code.co_consts if isinstance(it, CodeType)))


def _calls(
    function: Function,
    parameters: list[tuple[inspect.Parameter, str]],
    sizes: Sizes,
    form: Form,
    start: Rows,
    steps: int,
) -> Generator[str, None, bool]:
    """Reports each step of one test, and returns whether the function returned at all."""
    try:
        board = form.board(start)
    except ImportError:
        yield line("refusal", "NumPy is not installed")
        return False
    for step in range(steps):
        output = form.board([[0] * len(row) for row in start])
        values = {**sizes, "board": board, "output": output}
        positional = [values[role] for it, role in parameters if it.kind is it.POSITIONAL_ONLY]
        named = {it.name: values[role] for it, role in parameters[len(positional) :]}
        before = _rows_of(board)
        try:
            with open(os.devnull, "w", encoding="utf-8") as sink, contextlib.redirect_stdout(sink):
                returned = function(*positional, **named)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - any error is a result
            is_refusal = isinstance(error, (TypeError, AttributeError))
            word = "refusal" if is_refusal else "crash"
            crash = CrashLine(line(word, describe(error) + _place_of(error)))
            crash.error = error
            yield crash
            return step > 0

        # A function may return a count or a flag beside the board, or in place of it.
        if isinstance(returned, tuple) and returned and _rows_of(returned[0]):
            returned = returned[0]
        if _rows_of(returned) is not None:
            board, container = returned, _container_of(returned)
        elif _rows_of(board) != before:
            container = "nothing"
        elif any(role == "output" for _, role in parameters):
            board, container = output, "nothing"
        elif returned is None:
            container = "nothing"
        else:
            yield line("value", reprlib.repr(returned))
            return True

        rows = _rows_of(board) or []
        if fault := _fault_of(rows, start):
            yield fault
            return True
        has_booleans = any(isinstance(cell, bool) for row in rows for cell in row)
        digits = "/".join("".join("01"[int(cell)] for cell in row) for row in rows)
        yield line("board", container, "booleans" if has_booleans else "numbers", digits)
        # The function gets its own result, as in `grid = step(grid)`, unless that is another kind.
        if _container_of(board) != form.container:
            board = form.board(rows)
    return True


def _fault_of(rows: Rows, start: Rows) -> str | None:
    lengths = [len(row) for row in rows]
    if lengths != [len(row) for row in start]:
        return line("shape", len(rows), min(lengths, default=0), max(lengths, default=0))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if not (isinstance(cell, (int, float)) and cell in (0, 1)):
                return line("cell", row, column, reprlib.repr(cell))
    return None


def _rows_of(value: Any) -> Rows | None:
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


def _container_of(board: object) -> str:
    return ARRAYS if _is_numpy(board) else LISTS if isinstance(board, list) else "tuples"


def _sizes(rows: int, columns: int, is_x_first: bool) -> Sizes:
    width, height = (rows, columns) if is_x_first else (columns, rows)
    return {"rows": rows, "columns": columns, "width": width, "height": height, "pixels": 1}


def _parameter_roles(function: Function, plan: Plan) -> list[tuple[inspect.Parameter, str]]:
    """The parameters that get an argument, each with what it stands for."""
    found: list[tuple[inspect.Parameter, str]] = []
    for parameter in inspect.signature(function).parameters.values():
        role, is_required = plan.role_of(parameter.name), parameter.default is parameter.empty
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if role in (None, "pixels") and all(role != "board" for _, role in found):
            found.append((parameter, "board"))
        elif role in SIZE_ROLES or (role and is_required):
            found.append((parameter, role))
        elif is_required:
            raise CannotCallError("needs", parameter.name)

    sides = [it for it, role in found if role in SIZE_ROLES]
    if all(role != "board" for _, role in found):
        if not found or len(sides) > 1:
            raise CannotCallError("boardless")
        # Whatever its name, the first parameter is then the board.
        found[0] = (found[0][0], "board")
    lone = [it for it, role in found if role in SIZE_ROLES and len(sides) == 1]
    if lone and lone[0].default is lone[0].empty:
        raise CannotCallError("needs", lone[0].name)
    return [(it, role) for it, role in found if it not in lone]


def _containers(
    function: Function, parameters: list[tuple[inspect.Parameter, str]], likely: str | None
) -> list[list[str]]:
    """The containers to try together, and then those to try if the function took none of them."""
    annotation = next(str(it.annotation) for it, role in parameters if role == "board").lower()
    variables = [it for name, it in _namespace_of(function).items() if not name.startswith("_")]
    has_numpy = any(_package_of(it) == "numpy" for it in variables)
    own = {_container_of(it) for it in variables if _looks_like_board(it)}
    if "array" in annotation:
        likely = ARRAYS
    elif "list" in annotation or (not has_numpy and ARRAYS not in own):
        likely = LISTS
    elif len(own) == 1:
        likely = own.pop()
    if likely is None:
        return [[LISTS, ARRAYS]]
    return [[likely], [ARRAYS if likely == LISTS else LISTS]]


def _package_of(value: object) -> str:
    name = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
    return str(name).split(".")[0]


def _looks_like_board(value: Any) -> bool:
    """A kernel, a list of offsets or a glider has a side of 3 or less."""
    if _is_numpy(value):
        return len(value.shape) == 2 and min(value.shape) > 3
    is_list = isinstance(value, list) and len(value) > 3
    return is_list and all(isinstance(row, list) and len(row) > 3 for row in value)


def _hints(function: Function, size_names: Mapping[str, str]) -> Iterator[str]:
    variables = _globals_read_by(function)
    for name in sorted(name for name, value in variables.items() if _looks_like_board(value)):
        yield line("global", name)
    if names := sorted(name for name in size_names if type(variables.get(name)) is int):
        yield line("sizes", ", ".join(names))


def _namespace_of(function: Function) -> dict[str, Any]:
    namespace: dict[str, Any] = getattr(inspect.unwrap(function), "__globals__", {})
    return namespace


def _globals_read_by(function: Function) -> dict[str, Any]:
    """The global variables that a function reads, itself or through others of its module."""
    namespace = _namespace_of(function)
    found: dict[str, Any] = {}
    pending = [function]
    while pending:
        code = getattr(inspect.unwrap(pending.pop()), "__code__", None)
        for name in (global_names(code) if code else set()) & namespace.keys() - found.keys():
            found[name] = namespace[name]
            if inspect.isfunction(found[name]):
                pending.append(found[name])
    return found
