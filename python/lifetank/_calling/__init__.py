"""Calls a student's function on test boards, and reports what it gives. It judges nothing.

`lifetank.check` and `lifetank grade --function` both use this folder. The second loads it by its
path in the student's own Python, so it imports nothing else of the package, and NumPy is optional.
"""

from __future__ import annotations

import contextlib
import inspect
import os
import reprlib
import traceback
from collections.abc import Callable, Generator, Iterator, Mapping

from .boards import FORMS, Form, Rows, container_of, fault_of, rows_of
from .inspecting import (
    Function,
    globals_read_by,
    hints_on,
    likely_containers,
    namespace_of,
    parameter_roles,
)
from .protocol import CannotCallError, CrashLine, Plan, Sizes, describe, line


def report(function: Function, plan_text: str) -> Iterator[str]:
    """The report's lines for a function that is already defined, as in a notebook."""
    plan, variables = Plan(plan_text), globals_read_by(function)
    roles = {name: plan.size_role_of(name) for name in variables if type(variables[name]) is int}
    size_names = {name: role for name, role in roles.items() if role}
    namespace = namespace_of(function)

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
        parameters = parameter_roles(function, plan)
    except CannotCallError as error:
        yield line(*error.args)
        return
    yield from hints_on(function, size_names)
    roles = {*size_names.values(), *(role for _, role in parameters)}
    orders = [False, True] if roles & {"width", "height"} else [False]
    for containers in likely_containers(function, parameters, likely_container):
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


def _place_of(error: BaseException) -> str:
    """The line of the student's file that an error came from."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename != __file__]
    place = [frame for frame in own if frame.filename == own[0].filename][-1:]
    return "".join(f" (line {frame.lineno})" for frame in place)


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
        before = rows_of(board)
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
        if isinstance(returned, tuple) and returned and rows_of(returned[0]):
            returned = returned[0]
        if rows_of(returned) is not None:
            board, container = returned, container_of(returned)
        elif rows_of(board) != before:
            container = "nothing"
        elif any(role == "output" for _, role in parameters):
            board, container = output, "nothing"
        elif returned is None:
            container = "nothing"
        else:
            yield line("value", reprlib.repr(returned))
            return True

        rows = rows_of(board) or []
        if fault := fault_of(rows, start):
            yield fault
            return True
        has_booleans = any(isinstance(cell, bool) for row in rows for cell in row)
        digits = "/".join("".join("01"[int(cell)] for cell in row) for row in rows)
        yield line("board", container, "booleans" if has_booleans else "numbers", digits)
        # The function gets its own result, as in `grid = step(grid)`, unless that is another kind.
        if container_of(board) != form.container:
            board = form.board(rows)
    return True


def _sizes(rows: int, columns: int, is_x_first: bool) -> Sizes:
    width, height = (rows, columns) if is_x_first else (columns, rows)
    return {"rows": rows, "columns": columns, "width": width, "height": height, "pixels": 1}
