"""Tests your Game of Life function, for $RULE.

1. Put this file in the folder of your program.
2. Set FILE and FUNCTION, just below the imports.
3. Run:  python -m pytest test_life.py
   If pytest is missing:  python -m pip install pytest

Your function takes one board, of any size: a list of rows, or a NumPy array. Its cells
are 0 and 1, or booleans. It returns the next generation, or writes that into the board.
"""

from __future__ import annotations

import _thread
import ast
import importlib
import os
import re
import sys
import threading
import traceback
import types
from contextlib import redirect_stdout
from itertools import zip_longest
from pathlib import Path
from typing import Any, Callable

import pytest

FILE = "life.py"  # your program
FUNCTION = "step"  # your function in it
SECONDS = 20  # the time limit; raise it if you use a debugger

# You need not change anything below.
# It runs your program and reports any error, which linters dislike.
# ruff: noqa: BLE001, S102

Picture = list[str]  # a board's rows, with "#" for alive and "." for dead
YOUR_FILE = (Path(__file__).parent / FILE).resolve()
GUARD = 'Put the lines that run your program under:  if __name__ == "__main__":'
ANY_SIZE = "It must take just a board, and get the size from that. The boards are not square."


def test_next_generation(pytestconfig: pytest.Config) -> None:
    # Your program's printing would bury the report, so it shows only with pytest -s.
    is_quiet = pytestconfig.getoption("capture") != "no"
    timer = threading.Timer(SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        with (
            open(os.devnull, "w", encoding="utf-8") as nowhere,
            redirect_stdout(nowhere if is_quiet else sys.stdout),
        ):
            problem = find_problem()
    except KeyboardInterrupt as error:
        problem = f"It did not finish.\n{where(error)}\nIs that your main loop? {GUARD}"
    finally:
        timer.cancel()
    if problem:
        pytest.fail(problem, pytrace=False)


def find_problem() -> str | None:
    if not YOUR_FILE.is_file():
        return f"There is no {YOUR_FILE}. Set FILE at the top of this test file."
    try:
        function = getattr(load(YOUR_FILE), FUNCTION, None)
    except (SyntaxError, ImportError) as error:
        return f"{FILE} cannot be loaded.\n{describe(error)}"
    except (Exception, SystemExit) as error:
        return f"{FILE} stopped while it was loading.\n{describe(error)}\n{GUARD}"
    if not callable(function):
        return f"{FILE} has no function {FUNCTION}. Set FUNCTION at the top of this test file."

    # Each kind of board is tried, and your function is judged by the one that suits it best.
    uses_numpy = re.search(rb"(?m)^\s*(import|from) .*numpy", YOUR_FILE.read_bytes())
    attempts, errors = [], []
    for as_array in [True, False] if uses_numpy else [False]:
        for cell_type in (int, bool):
            try:
                attempts.append(results_of(function, cell_type, as_array))
            except (Exception, SystemExit) as error:
                errors.append(describe(error))
    if not attempts:
        return f"{FUNCTION} failed.\n{errors[0]}\n{ANY_SIZE}"
    return None if EXPECTED in attempts else report(max(attempts, key=suitability))


def load(path: Path) -> types.ModuleType:
    """Runs your file up to the first line that uses your function. The main loop begins there."""
    tree = ast.parse(path.read_bytes(), path)
    definitions = [it for it in tree.body if isinstance(it, (ast.FunctionDef, ast.ClassDef))]
    callers = {FUNCTION}
    for _ in definitions:
        callers |= {it.name for it in definitions if names_in(it) & callers}
    for index, line in enumerate(tree.body):
        if line not in definitions and names_in(line) & callers:
            tree.body[index:] = [it for it in tree.body[index:] if it in definitions]
            break
    module = sys.modules["your_program"] = types.ModuleType("your_program")
    module.__file__ = str(path)
    sys.path.insert(0, str(path.parent))
    exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
    return module


def names_in(code: ast.AST) -> set[str]:
    names = [it for it in ast.walk(code) if isinstance(it, ast.Name)]
    assigned = {it.id for it in names if isinstance(it.ctx, ast.Store)}
    return {it.id for it in names} - assigned


def results_of(function: Callable[[Any], Any], cell_type: type, as_array: bool) -> list[Picture]:
    results: list[Picture] = []
    result: Any = None
    for start in STARTS:
        board: Any = [[cell_type(mark == "#") for mark in row] for row in start]
        if as_array:
            board = importlib.import_module("numpy").array(board)
        if results[-1:] == [start] and type(result) is type(board):
            board = result  # The game goes on, as in: grid = step(grid)
        result = function(board)
        if not hasattr(result, "__len__"):  # It returned no board, so it wrote into this one.
            result = board
        results.append(["".join(map(mark_of, row)) for row in result])
    return results


def mark_of(cell: object) -> str:
    if cell not in (0, 1):
        raise ValueError(f"a cell of the result is {cell!r}, not 0, 1, False or True")
    return "#" if cell else "."


def suitability(results: list[Picture]) -> tuple[bool, bool]:
    return fingerprint(results) in MISTAKES, "#" in str(results)


def report(results: list[Picture]) -> str:
    """Draws the first board that is wrong, and names the mistake that explains all the boards."""
    wrong = [it for it in zip(STARTS, EXPECTED, results) if it[1] != it[2]]
    start, expected, actual = wrong[0]
    if [len(row) for row in actual] == [len(row) for row in expected]:
        actual = ["".join(map(marked, *rows)) for rows in zip(expected, actual)]
        key = "X should be dead, and O should be alive."
    else:
        key = f"Yours should have {len(start)} rows of {len(start[0])} cells."
    width = 2 * len(start[0]) + 3
    lines = [f"Wrong boards: {len(wrong)} of {len(STARTS)}. The first of them:", ""]
    lines.append(f"{'start':{width}}{'expected':{width}}yours")
    for rows in zip_longest(start, expected, actual, fillvalue=""):
        lines.append("".join(" ".join(row).ljust(width) for row in rows).rstrip())
    mistake = MISTAKES.get(fingerprint(results), "$UNKNOWN")
    return "\n".join([*lines, "", f"# is alive and . is dead. {key}", "", mistake])


def marked(expected: str, actual: str) -> str:
    return actual if actual == expected else "X" if actual == "#" else "O"


def describe(error: BaseException) -> str:
    return where(error) + "".join(traceback.format_exception_only(type(error), error))


def where(error: BaseException) -> str:
    """The lines of your own files that were running."""
    frames = traceback.extract_tb(error.__traceback__)
    yours = [it for it in frames if Path(it.filename).parent == YOUR_FILE.parent]
    return "".join(traceback.format_list([it for it in yours if it.filename != __file__]))


def fingerprint(boards: list[Picture]) -> int:
    """One number that stands for every cell of these boards."""
    number = 0
    for character in "/".join(row for board in boards for row in board):
        number = (number * 131 + ord(character)) % 999_999_999_989
    return number


# Each line has a row of the start, and then that row one generation later.
BOARDS: list[list[str]] = [
    # $BOARDS
]
STARTS = [[line.split()[0] for line in board] for board in BOARDS]
EXPECTED = [[line.split()[1] for line in board] for board in BOARDS]

# The fingerprint of the boards that each classic mistake gives.
MISTAKES: dict[int, str] = {
    # $MISTAKES
}
