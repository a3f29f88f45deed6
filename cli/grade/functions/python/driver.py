"""Reports on a student's Python function: `driver.py FILE NAME`, with the plan as input."""

import os
import sys
import time
from pathlib import Path
from types import ModuleType


def main() -> None:
    # The package's own __init__ needs its compiled part, which the student's Python lacks.
    package = sys.modules["lifetank"] = ModuleType("lifetank")
    package.__path__ = [str(Path(__file__).parents[4] / "python" / "lifetank")]
    from lifetank._calling.protocol import CannotCallError, Plan, line
    from student_program import Program

    path, name = Path(sys.argv[1]), sys.argv[2]
    plan = Plan(sys.stdin.read())
    sys.argv = [str(path)]
    time.sleep = lambda _: None

    # The report keeps the real output to itself.
    with open(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace") as output:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        try:
            for text in Program(path, name, plan).report():
                print(text, file=output)
        except CannotCallError as error:
            print(line(*error.args), file=output)
    # A thread of the student's must not keep the process alive.
    os._exit(0)


main()
