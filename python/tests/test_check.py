"""Checking a student's function. The grader's own tests cover the shapes and the mistakes."""

import lifetank
import numpy as np
import pytest


def wrapping_step(grid: np.ndarray):
    block = sum(np.roll(grid, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return ((block == 3) | (block == 4) & (grid == 1)).astype(int)


def step_off_the_edge(grid):
    return [[row[x + 1] for x in range(len(row))] for row in grid]


def test_a_right_function_is_right_for_its_own_rule_and_edges(capsys):
    result = lifetank.check(wrapping_step, wrap=True)
    assert result
    assert (result.verdict, result.mistakes, result.start) == ("right", [], None)
    assert not lifetank.check(wrapping_step, rule="B36/S23", wrap=True)
    assert capsys.readouterr() == ("", "")


def test_a_wrong_function_gets_its_mistake_and_its_first_wrong_board():
    result = lifetank.check(wrapping_step)
    assert result.verdict == "wrong"
    assert "wrap" in result.mistakes[0]
    assert result.mistakes[0] in repr(result)
    board = lifetank.from_array(result.start)
    board.step()
    assert np.array_equal(result.expected, board.cells)
    assert np.array_equal(result.actual, wrapping_step(result.start))
    assert not np.array_equal(result.actual, result.expected)


def test_a_crash_reaches_the_student_with_its_traceback(capsys):
    result = lifetank.check(step_off_the_edge)
    assert (result.verdict, result.actual) == ("wrong", None)
    assert isinstance(result.error, IndexError)
    printed = capsys.readouterr().err
    assert printed.count("Traceback") == 1
    assert "row[x + 1]" in printed
    assert "_calling" not in printed


def test_a_crash_on_another_form_of_board_is_not_shown(capsys):
    def for_arrays_only(grid):
        return wrapping_step(grid.astype(int))

    assert lifetank.check(for_arrays_only).error is None
    assert capsys.readouterr().err == ""


def test_ctrl_c_ends_the_check():
    def interrupted(grid):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lifetank.check(interrupted)


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="needs a function"):
        lifetank.check([[0]])
    with pytest.raises(ValueError, match="rule"):
        lifetank.check(wrapping_step, rule="B9")
