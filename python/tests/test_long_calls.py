"""Threads, processes, Ctrl+C, progress and memory."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

import lifetank
import nbclient
import nbformat
import pandas as pd
import pytest
from lifetank import Universe, _progress
from support import ROOT, run_python

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and /proc")

ENDLESS_CALLS = [
    "board.step(10**12)",
    "board.history(10**6)",
    "lifetank.sweep(board, seeds=10, steps=50_000, measure='survivors')",
]


def test_boards_move_between_threads():
    boards = [Universe("outbreak", seed=seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        copies = list(pool.map(Universe.copy, boards))
        list(pool.map(lambda board: board.step(), boards * 20))
    for board, copy in zip(boards, copies):
        copy.step(20)
        assert board.save() == copy.save()


def test_no_thread_local_could_keep_a_part_of_a_board_that_moves():
    """The `unsafe impl Send` in isolated.rs rests on this."""
    sources = [*(ROOT / "src").rglob("*.rs"), *(ROOT / "python" / "src").rglob("*.rs")]
    code = "".join(path.read_text("utf-8") for path in sources)
    declared = [it.strip() for it in re.findall(r"thread_local!\s*[{(]([^}]*)", code)]
    assert declared == ["static TABLES: RefCell<Vec<Arc<RuleTable>>> = RefCell::default();"]


@needs_linux
def test_boards_are_inherited_by_processes_and_sent_back():
    program = """
        import multiprocessing, lifetank
        board = lifetank.Universe("outbreak", seed=1)
        def stepped(steps):
            board.step(steps)
            return board
        with multiprocessing.get_context("fork").Pool(1) as pool:
            returned = pool.apply(stepped, [5])
        print(returned.save() == stepped(5).save())
    """
    assert run_python(program).stdout == "True\n"


@needs_linux
@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_another_thread_can_interrupt_a_long_call(call):
    program = f"""
        import os, signal, threading, lifetank
        signal.signal(signal.SIGINT, signal.default_int_handler)
        board = lifetank.Universe("outbreak", seed=1, width=300, height=300, bite=0)
        fresh = board.copy()
        try:
            threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
            {call}
        except KeyboardInterrupt:
            board.step()
            fresh.step(board.generation)
            print(board.save() == fresh.save())
    """
    assert run_python(program).stdout == "True\n"


@contextmanager
def interrupted():
    """Presses Ctrl+C as soon as the progress bar shows that something is done."""

    def show(_, share):
        if share > 0:
            raise KeyboardInterrupt

    with patch.object(_progress.ProgressBar, "show", show), pytest.raises(KeyboardInterrupt) as it:
        yield it


def test_an_interrupted_history_leaves_its_rows():
    board = Universe("outbreak", seed=1, bite=0)
    fresh = board.copy()
    with interrupted():
        board.history(10**6)
    assert pd.DataFrame(board.partial_rows).equals(pd.DataFrame(fresh.history(board.generation)))
    board.history(1)
    assert board.partial_rows is None


def test_an_interrupted_sweep_leaves_its_finished_runs():
    board = Universe("outbreak", height=200, bite=0)
    plan = {"seeds": 1, "steps": 50_000, "measure": "survivors"}
    with interrupted() as caught:
        lifetank.sweep(board, {"width": [8, 2000]}, **plan)
    assert caught.value.__notes__[0] == "Stopped after 1 of 2 runs."
    assert board.partial_rows["width"].tolist() == [8]
    assert board.partial_rows["survivors"].shape == (1,)


def test_a_history_that_fails_leaves_its_rows():
    board = lifetank.load("""world Squares
        state rock gray
        cells have size
        start with size = 2
        every cell adds size * size to size
        measure mean_size = average(size)""")
    with pytest.raises(ValueError, match="line 5"):
        board.history(50)
    assert board.partial_rows["mean_size"][:3].tolist() == [2, 6, 42]
    assert board.partial_rows["generation"][-1] == board.generation


def test_a_long_call_shows_progress_and_a_short_one_does_not():
    program = """
        import os, sys, lifetank
        class Terminal:
            def write(self, text):
                print(text, flush=True)
                os._exit(0)
            def flush(self):
                pass
        sys.stderr = Terminal()
        lifetank.Universe().history(10)
        print("quiet")
        lifetank.Universe(width=500, height=500).step(10**12)
    """
    assert run_python(program).stdout.split()[:3] == ["quiet", "Running:", "0%|"]


def test_a_notebook_does_not_show_progress_as_an_error():
    code = "from lifetank._progress import ProgressBar\nProgressBar('Running', 0.5).close()"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    outputs = nbclient.execute(notebook).cells[0].outputs
    assert {output.name for output in outputs} == {"stdout"}


@needs_linux
def test_a_signal_handler_that_uses_the_busy_board_does_not_hang():
    program = """
        import signal, lifetank
        board = lifetank.Universe(width=500, height=500)
        signal.signal(signal.SIGALRM, lambda *_: board.counts())
        signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
        try:
            board.step(10**12)
        except RuntimeError as error:
            signal.setitimer(signal.ITIMER_REAL, 0)
            print(error)
    """
    assert run_python(program).stdout == "the board is in the middle of a call\n"


def test_the_plane_stops_at_its_memory_cap():
    board = Universe(seed=1, infinite=True, rule="B2/S", memory=1)
    with pytest.raises(MemoryError, match=r"(?i)memory"):
        board.step(10**6)
    assert 0 < board.generation < 10**6
    assert board.population == board.cells.sum()


@needs_linux
def test_running_out_of_memory_is_an_exception():
    program = """
        import resource, lifetank
        with open("/proc/self/statm") as sizes:
            limit = int(sizes.read().split()[0]) * resource.getpagesize() + (300 << 20)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        boards = []
        try:
            while True:
                boards.append(lifetank.Universe(width=4096, height=4096, rule="/2/3", density=0))
        except MemoryError:
            boards.pop().step()
            print(len(boards) > 0)
    """
    assert run_python(program).stdout == "True\n"


@needs_linux
def test_a_board_that_is_edited_at_every_step_keeps_no_old_boards():
    program = """
        import resource, lifetank
        board = lifetank.Universe("outbreak", seed=1, width=300, height=300)
        def megabytes_after(steps):
            for step in range(steps):
                board.set_cell(step, 0, 2)
                board.step()
            with open("/proc/self/statm") as sizes:
                return int(sizes.read().split()[1]) * resource.getpagesize() >> 20
        before = megabytes_after(10)
        print(megabytes_after(200) - before)
    """
    assert int(run_python(program).stdout) < 10
