"""Tests your Game of Life function, for $RULE.

1. Put this file in the folder of your program.
2. Set FILE and FUNCTION, just below the imports.
3. Run:  python -m pytest test_life.py
   If pytest is missing:  python -m pip install pytest

Your function takes a board: a list of rows, or a NumPy array, of 0 and 1 or of booleans.
It returns the next generation, or writes that into the board.
Parameters and constants with names such as rows and COLS are given each board's size.
"""

from __future__ import annotations

import _thread
import ast
import builtins
import importlib
import inspect
import os
import re
import sys
import threading
import traceback
import types
from contextlib import redirect_stdout
from itertools import product, zip_longest
from pathlib import Path
from typing import Any, Callable, NamedTuple
from unittest.mock import Mock

import pytest

FILE = "life.py"  # your program
FUNCTION = "step"  # your function in it
SECONDS = 20  # the time limit; raise it if you use a debugger

# You need not change anything below.
# It runs your program and reports any error, which linters dislike.
# ruff: noqa: BLE001, S102

Picture = list[str]  # a board's rows, with "#" for alive and "." for dead
Function = Callable[..., Any]
YOUR_FILE = (Path(__file__).parent / FILE).resolve()
GUARD = 'Put the lines that run your program under:  if __name__ == "__main__":'
ANY_SIZE = "The boards have several sizes, and none is square. Use len(grid) and len(grid[0])."
LIST_OR_ARRAY = """
It is right for a NumPy array, but grid.copy() does not copy the rows of a list.
If your board is an array, say so in the first line of your function:  grid: np.ndarray"""
DRAWING_LIBRARIES = ("tkinter", "turtle", "pygame", "matplotlib", "matplotlib.pyplot")
SIDES = ("rows", "columns", "height", "width")


class CannotCallError(Exception):
    """Says why your function cannot be called."""


class CellError(Exception):
    """A cell of the result is neither alive nor dead."""


class Attempt(NamedTuple):
    """What your function gave with one kind of board."""

    container: str  # "list" or "array"
    keeps_container: bool
    results: list[Picture]


def test_next_generation(pytestconfig: pytest.Config, monkeypatch: pytest.MonkeyPatch) -> None:
    # Your program opens no window here, and does not wait.
    for library in DRAWING_LIBRARIES:
        monkeypatch.setitem(sys.modules, library, Mock())
    monkeypatch.setattr("time.sleep", Mock())
    monkeypatch.syspath_prepend(YOUR_FILE.parent)
    # Its printing would bury the report, so that shows only with pytest -s.
    is_quiet = pytestconfig.getoption("capture") != "no"
    timer = threading.Timer(SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        with (
            open(os.devnull, "w", encoding="utf-8") as nowhere,
            redirect_stdout(nowhere if is_quiet else sys.stdout),
        ):
            problem = find_problem(Program())
    except CannotCallError as error:
        problem = str(error)
    except KeyboardInterrupt as error:
        problem = f"It did not finish.\n{where(error)}\nIs that your main loop? {GUARD}"
    finally:
        timer.cancel()
    if problem:
        pytest.fail(problem, pytrace=False)


def find_problem(program: Program) -> str | None:
    """Tries each kind of board, and judges your function by the one that suits it best."""
    likely = program.likely_container()
    attempts: list[Attempt] = []
    errors: list[BaseException] = []
    for container in ["array", "list"] if likely == "array" else ["list", "array"]:
        for cell_type, is_x_first in product((int, float, bool), (False, True)):
            if cell_type is bool and any(isinstance(it, CellError) for it in errors):
                continue  # An array of booleans would hide a wrong 2.
            try:
                attempts.append(attempt(program, container, cell_type, is_x_first))
            except CannotCallError:
                raise
            except (Exception, SystemExit) as error:
                errors.append(error)
        if likely and (attempts or isinstance(errors[0], CellError)):
            break

    if not attempts:
        # The wrong kind of board causes these two errors, so any other says more.
        first = min(errors, key=lambda it: isinstance(it, (TypeError, AttributeError)))
        advice = {IndexError: ANY_SIZE, NameError: program.skipped}.get(type(first), "")
        return f"{FUNCTION} failed.\n{describe(first)}\n{advice}"
    best = max(attempts, key=suitability)
    if best.results != EXPECTED:
        return report(best.results)
    for it in attempts:
        is_rival = it.container != best.container and it.keeps_container
        if is_rival and MISTAKES.get(fingerprint(it.results), "").startswith("It updates in place"):
            return report(it.results) + "\n" + LIST_OR_ARRAY
    return None


class Program:
    """Your file, without its main loop. That begins at the first line that uses your function."""

    def __init__(self) -> None:
        if not YOUR_FILE.is_file():
            raise CannotCallError(
                f"There is no {YOUR_FILE}. Set FILE at the top of this test file."
            )
        try:
            self.tree = ast.parse(YOUR_FILE.read_text("utf-8-sig", "replace"), YOUR_FILE)
        except SyntaxError as error:
            raise CannotCallError(f"{FILE} cannot be loaded.\n{describe(error)}") from None
        self.text, lines = ast.unparse(self.tree), self.tree.body
        definitions = [it for it in lines if isinstance(it, (ast.FunctionDef, ast.ClassDef))]
        others = [it for it in lines if it not in definitions]

        def with_callers(is_wanted: Callable[[ast.AST], bool]) -> set[str]:
            names = {it.name for it in definitions if is_wanted(it)}
            for _ in definitions:
                names |= {it.name for it in definitions if names_read(it) & names}
            return names

        users = with_callers(lambda it: f"def {FUNCTION}(" in ast.unparse(it))
        loopers = with_callers(may_loop_forever)
        end = next((at for at, it in enumerate(others) if names_read(it) & users), len(others))
        left_out = others[end:] + [
            it
            for it in others
            if may_loop_forever(it) or names_read(it) & loopers or names_set(it) & users
        ]
        self.lines = [it for it in lines if it not in left_out]
        declared = [it.names for it in ast.walk(self.tree) if isinstance(it, ast.Global)]
        self.variables: set[str] = set().union(*declared, *map(names_set, others))
        self.skipped = ""  # the errors of the lines that failed

    def load(self, sizes: dict[str, int]) -> Function:
        """Runs the file with these sizes in its constants, and gives your function."""
        module = sys.modules["your_program"] = types.ModuleType("your_program")
        variables = vars(module)
        variables.update(__file__=str(YOUR_FILE), input=Mock(side_effect=EOFError("no input")))
        if any(f"from {it} import *" in self.text for it in DRAWING_LIBRARIES):
            variables.update(dict.fromkeys(names_read(self.tree) - set(dir(builtins)), Mock()))
        self.skipped = ""
        for line in self.lines:
            try:
                exec(compile(ast.Module([line], []), YOUR_FILE, "exec"), variables)
            except (Exception, SystemExit) as error:
                self.skipped += f"This line failed before that:\n{describe(error)}"
            for name in self.variables | set(variables):
                # A short name in lower case, such as row or n, is more likely a counter.
                is_size = role_of(name) in sizes and (len(name) > 3 or name.isupper())
                if is_size and isinstance(variables.get(name), (int, Mock, type(None))):
                    variables[name] = sizes[role_of(name)]

        function: Function | None = variables.get(FUNCTION)
        for it in list(variables.values()):
            if not function and isinstance(it, type) and FUNCTION in vars(it):
                is_static = "self" not in inspect.signature(getattr(it, FUNCTION)).parameters
                try:
                    function = getattr(it if is_static else it(), FUNCTION)
                except Exception:
                    raise CannotCallError(
                        f"Make {FUNCTION} a function outside its class."
                    ) from None
        if not callable(function):
            advice = "Set FUNCTION at the top of this test file."
            raise CannotCallError(f"{FILE} has no function {FUNCTION}. {advice}\n{self.skipped}")
        return function

    def likely_container(self) -> str | None:
        """Whether your board is a "list" or an "array", if the file shows it."""
        text = self.text
        if annotated := re.search(rf"def {FUNCTION}\((self, )?\w+: [^,)]*?(?i:(array|list))", text):
            return annotated[2].lower()
        if not re.search(r"(?m)^(import|from) .*numpy", text):
            return "list"
        makers = "zeros|ones|full|array|loadtxt|choice|randint|binomial"
        makes_arrays = re.search(rf"( =|return) (np|numpy)\.(random\.)?({makers})\(", text)
        makes_lists = re.search(r"( =|return) \[\w*\[", text)
        return "array" if makes_arrays and not makes_lists else None


def names_set(code: ast.AST) -> set[str]:
    names = [it for it in ast.walk(code) if isinstance(it, ast.Name)]
    return {it.id for it in names if isinstance(it.ctx, ast.Store)}


def names_read(code: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(code) if isinstance(it, ast.Name)} - names_set(code)


def may_loop_forever(code: ast.AST) -> bool:
    """Whether this has a while loop that does not count up or down to a limit."""
    tests = [ast.unparse(it.test) for it in ast.walk(code) if isinstance(it, ast.While)]
    return any("<" not in test and ">" not in test for test in tests)


def role_of(name: str) -> str:
    plain = name.replace("_", "").lower()
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, plain)), "")


def attempt(program: Program, container: str, cell_type: type, is_x_first: bool) -> Attempt:
    def board_of(picture: Picture) -> Any:
        rows = [[cell_type(mark == "#") for mark in row] for row in picture]
        return importlib.import_module("numpy").array(rows) if container == "array" else rows

    results: list[Picture] = []
    sizes: dict[str, int] = {}
    result: Any = None
    for start in STARTS:
        rows, columns = len(start), len(start[0])
        if (sizes.get("rows"), sizes.get("columns")) != (rows, columns):
            height, width = (columns, rows) if is_x_first else (rows, columns)
            sizes = {"rows": rows, "columns": columns, "height": height, "width": width}
            function = program.load({**sizes, "pixels": 1})  # as in: WIDTH // CELL_SIZE
        board, output = board_of(start), board_of(["." * columns] * rows)
        if results[-1:] == [start] and type(result) is type(board):
            board = result  # The game goes on, as in: grid = step(grid)
        arguments = arguments_for(function, {**sizes, "board": board, "output": output})
        result = function(*arguments)
        if isinstance(result, tuple) and is_board(result[0]):  # as in: return grid, count
            result = result[0]
        if not is_board(result):  # It wrote into a board that it was given.
            has_output = any(it is output for it in arguments)
            result = output if has_output and picture_of(board) == start else board
        results.append(picture_of(result))
    return Attempt(container, type(result) is type(board), results)


def arguments_for(function: Function, values: dict[str, Any]) -> list[Any]:
    parameters = inspect.signature(function).parameters.values()
    plain = [it for it in parameters if it.kind <= it.POSITIONAL_OR_KEYWORD]
    roles = [role_of(it.name) for it in plain]
    if not plain:
        raise CannotCallError(f"{FUNCTION} takes no board. Give it the board as a parameter.")
    roles[roles.index("") if "" in roles else 0] = "board"
    has_both_sides = sum(role in SIDES for role in roles) > 1
    arguments = []
    for parameter, role in zip(plain, roles):
        is_required = parameter.default is parameter.empty
        is_given = has_both_sides if role in SIDES else role in ("board", "output")
        if is_required and not is_given:
            advice = "It can be given only the board, and both its rows and its columns."
            raise CannotCallError(f"{FUNCTION} needs {parameter.name}. {advice}")
        is_given = is_given and (is_required or role != "output")
        arguments.append(values[role] if is_given else parameter.default)
    return arguments


def is_board(value: Any) -> bool:
    try:
        return len(value[0]) > 0 and not isinstance(value, str)
    except (TypeError, LookupError):
        return False


def picture_of(board: Any) -> Picture:
    for cell in (cell for row in board for cell in row if cell not in (0, 1)):
        raise CellError(f"A cell of the result is {cell!r}, not 0, 1, False or True.")
    return ["".join("#" if cell else "." for cell in row) for row in board]


def suitability(it: Attempt) -> list[bool]:
    """The signs that your function was written for this kind of board, the strongest first."""
    sees_cells = it.results != STARTS and "#" in str(it.results)
    is_explained = fingerprint(it.results) in MISTAKES
    return [it.results == EXPECTED, sees_cells, it.keeps_container, is_explained]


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
    if isinstance(error, CellError):
        return f"{error}\n"
    return where(error) + "".join(traceback.format_exception_only(type(error), error))


def where(error: BaseException) -> str:
    """The lines of your own files that were running."""
    frames = traceback.extract_tb(error.__traceback__)
    yours = [it for it in frames if Path(it.filename).parent == YOUR_FILE.parent]
    return "".join(traceback.format_list([it for it in yours if it.filename != __file__]))


def fingerprint(boards: list[Picture]) -> str:
    """One number that stands for every cell of these boards."""
    number = 0
    for character in "/".join(row for board in boards for row in board):
        number = (number * 131 + ord(character)) % 999_999_999_989
    return str(number)


# What a name stands for, in lower case and without underscores.
ROLES: dict[str, str] = {
    # $ROLES
}

# Each line has a row of the start, and then that row one generation later.
BOARDS: list[list[str]] = [
    # $BOARDS
]
STARTS = [[line.split()[0] for line in board] for board in BOARDS]
EXPECTED = [[line.split()[1] for line in board] for board in BOARDS]

# The fingerprint of the boards that each classic mistake gives, or two together.
MISTAKES: dict[str, str] = {
    # $MISTAKES
}
