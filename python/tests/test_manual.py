"""The manual's examples work, and the stubs are those of the module."""

import doctest
import inspect
import subprocess
import sys
import textwrap

import lifetank
from support import ROOT


def test_the_examples_print_what_they_promise(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "reference" / "python.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    for failed, attempted in [doctest.DocTestRunner().run(examples), doctest.testmod(lifetank)]:
        assert (failed, attempted > 0) == (0, True)


def test_the_manual_names_every_member():
    page = (ROOT / "docs" / "reference" / "python.md").read_text("utf-8")
    members = [name for name, _ in inspect.getmembers(lifetank.Universe) if name[0] != "_"]
    assert [name for name in members + lifetank.__all__ if f"`{name}" not in page] == []


def test_the_stubs_are_those_of_the_module(tmp_path):
    call = [sys.executable, "-m", "mypy.stubtest", "lifetank._native"]
    done = subprocess.run(call, capture_output=True, check=False, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


def test_a_script_with_numpy_numbers_passes_mypy(tmp_path):
    script = """
        import lifetank, numpy as np
        settings = {"bite": 0.2}
        vary = {"bite": [0.1, 0.3], "sight": [1, 2]}
        board = lifetank.Universe("outbreak", **settings)
        whole = np.int64(2)
        board.randomize(whole)
        board.set_cell(whole, whole, whole)
        board.step(whole)
        lifetank.sweep(board, vary, seeds=whole, steps=whole, measure="survivors")
    """
    call = [sys.executable, "-m", "mypy", "--strict", "-c", textwrap.dedent(script)]
    done = subprocess.run(call, capture_output=True, check=False, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
