"""A board's settings, arrays and copies."""

import copy
import pickle

import lifetank
import numpy as np
import pandas as pd
import pytest
from lifetank import Universe

WORLDS = ["life", "outbreak", "epidemic", "mandala", "workshop"]
GLIDER = [[0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 1, 0]]


def plain_step(cells):
    block = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return (block == 3) | (block == 4) & (cells == 1)


@pytest.mark.parametrize("shape", [(3, 5), (64, 65), (200, 129), (130, 16384)])
def test_an_array_steps_as_numpy_says(shape):
    cells = np.random.default_rng(1).integers(0, 2, shape)
    board = lifetank.from_array(cells, wrap=True)
    assert np.array_equal(board.cells, cells)
    board.step()
    assert np.array_equal(board.cells, plain_step(cells))
    assert np.array_equal(lifetank.from_link(board.link()).cells, plain_step(cells))


@pytest.mark.parametrize(
    "array",
    [
        GLIDER,
        np.array(GLIDER, bool),
        pd.DataFrame(GLIDER).astype({0: bool, 1: float, 2: "Int64"}),
        np.array(GLIDER, ">f4"),
        np.array(GLIDER, np.uint8).T.copy().T,
        np.repeat(GLIDER, 2, axis=1)[:, ::2],
    ],
)
def test_any_array_of_states_is_taken(array):
    assert lifetank.from_array(array).cells.tolist() == GLIDER


@pytest.mark.parametrize(
    ("array", "error", "cause"),
    [
        ([[0, 0.5]], ValueError, r"\[0, 1\] is 0.5"),
        ([[0], [-1]], ValueError, r"\[1, 0\] is -1"),
        ([[256]], ValueError, "is 256"),
        ([[np.nan]], ValueError, "is nan"),
        ([[2]], ValueError, "from 0 to 1"),
        ([[0, 1], [1]], ValueError, "same length"),
        ([0, 1], ValueError, "rows and columns"),
        ([[]], ValueError, "width"),
        (np.ma.array([[1, 1]], mask=[[0, 1]]), ValueError, "masked"),
        ([["0", "1"]], TypeError, "holds text"),
        ([[1, None]], TypeError, "real numbers"),
        (None, TypeError, "real numbers"),
    ],
)
def test_any_other_array_is_refused(array, error, cause):
    with pytest.raises(error, match=cause):
        lifetank.from_array(array)


def test_a_rule_may_have_more_states():
    board = lifetank.from_array([[2, 1, 3, 3]], rule="WireWorld")
    board.step()
    assert board.cells.tolist() == [[3, 2, 1, 3]]


def test_no_write_is_silently_lost():
    board = Universe("workshop", preset="sugarscape")
    for array in [board.cells, board.values("sugar")]:
        with pytest.raises(ValueError, match="read-only"):
            array[0, 0] = 1
    with pytest.raises(AttributeError):
        board.seed = 7


@pytest.mark.parametrize("world", WORLDS)
def test_cells_can_be_assigned(world):
    board, other = Universe(world, seed=1), Universe(world, seed=2)
    other.step(3)
    board.cells = other.cells
    assert np.array_equal(board.cells, other.cells)
    assert board.population == other.population


def test_cells_that_are_refused_change_nothing():
    board = Universe("mandala", seed=1)
    before = board.save()
    cells = np.zeros_like(board.cells)
    cells[-1, -1] = 1
    with pytest.raises(ValueError, match="outside the mandala"):
        board.cells = cells
    with pytest.raises(ValueError, match="shape"):
        board.cells = cells.reshape(1, -1)
    assert board.save() == before


def test_the_plane_gives_the_grid_around_its_pattern():
    board = Universe(infinite=True)
    board.clear()
    assert board.cells.shape == (0, 0)
    for y, x in np.argwhere(GLIDER):
        board.set_cell(x - 5, y + 7, True)
    board.step(2**42)
    assert board.cells.tolist() == [row[:3] for row in GLIDER]
    assert board.origin == (2**40 - 5, 2**40 + 7)
    assert board.get_cell(2**40 - 4, 2**40 + 7) == 1
    with pytest.raises(ValueError, match="bounded"):
        board.cells = GLIDER
    board.set_cell(0, 0, 1)
    with pytest.raises(ValueError, match="at most 268,435,456 cells"):
        _ = board.cells


def test_numbers_can_be_set():
    board = Universe("workshop", preset="gray-scott", width=7, height=5)
    values = np.random.default_rng(1).random((7, 5))
    board.set_values("dye", values.T)
    assert np.array_equal(board.values("dye"), values.T)
    with pytest.raises(ValueError, match=r"shape \(5, 7\), not \(7, 5\)"):
        board.set_values("dye", values)
    with pytest.raises(ValueError, match="finite"):
        board.set_values("dye", np.full((5, 7), np.inf))


def test_settings_take_numpy_scalars_and_come_back_as_plain_values():
    board = Universe(seed=np.uint32(7), width=np.int8(9), wrap=np.True_, density=np.float32(0.25))
    board.set("rule", np.str_("HighLife"))
    board.step(np.float64(1e2))
    values = [board.get(name) for name in ["seed", "width", "wrap", "density", "rule"]]
    assert repr(values) == "[7, 9, True, 0.25, 'B36/S23']"
    assert board.generation == 100


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda _: Universe("lief"), ValueError, "the worlds are life"),
        (lambda _: Universe(sight=3), ValueError, 'no setting "sight"'),
        (lambda _: Universe(seed=-1), ValueError, "seed must be"),
        (lambda _: Universe(width=10**6), ValueError, "width must be"),
        (lambda _: Universe(density=float("nan")), ValueError, "density must be"),
        (lambda _: Universe(width=[3]), TypeError, "width must be"),
        (lambda _: lifetank.from_link("scene=1.cut"), ValueError, "cut off"),
        (lambda board: board.step(-1), ValueError, "whole number"),
        (lambda board: board.step(1.5), ValueError, "whole number"),
        (lambda board: board.step(2**70), ValueError, "whole number"),
        (lambda board: board.step("3"), TypeError, "must be a number"),
        (lambda board: board.history(10**12), ValueError, "at most 49,999,999 steps"),
        (lambda board: board.set("rule", "B9"), ValueError, "rule"),
        (lambda board: board.set_cell(20, 0, 1), ValueError, "outside"),
        (lambda board: board.values("heat"), ValueError, "no number"),
        (lambda board: board.add_zone("dead", 1, 1, 1), ValueError, "no zones"),
        (lambda board: board.save("png"), ValueError, "can be saved as rle"),
        (lambda board: board.save("life.rle"), ValueError, "write_text"),
    ],
)
def test_a_bad_argument_is_an_ordinary_exception_and_changes_nothing(call, error, cause):
    board = Universe(seed=1)
    with pytest.raises(error, match=cause):
        call(board)
    assert board.save() == Universe(seed=1).save()


@pytest.mark.parametrize("world", WORLDS)
def test_a_copy_runs_on_alone_and_alike(world):
    board = Universe(world, seed=1)
    board.step(5)
    copies = [board.copy(), copy.copy(board), copy.deepcopy(board)]
    copies.append(pickle.loads(pickle.dumps(board)))
    board.step(10)
    for other in copies:
        assert other.generation == 5
        other.step(10)
        assert other.save() == board.save()


@pytest.mark.parametrize("world", WORLDS)
def test_a_copy_of_a_much_edited_board_runs_on_alike(world):
    board = Universe(world, seed=1)
    x, y = board.cells.shape[1] // 2, board.cells.shape[0] // 2
    for steps in [1, 0, 40, 1, 1, 0, 2, 70]:
        other = board.copy()
        for each in [board, other]:
            each.set_cell(x, y, steps % 2)
            each.step(steps)
        assert other.save() == board.save() == board.copy().save()


def test_the_workshop_takes_a_board_with_its_rules():
    board = Universe(seed=1)
    translated = board.to_workshop()
    board.step(10)
    translated.step(10)
    assert (board.world, translated.world) == ("life", "workshop")
    assert np.array_equal(translated.cells, board.cells)


def test_randomize_starts_again_and_zones_can_be_cleared():
    board = Universe("outbreak", seed=1)
    board.step(5)
    board.randomize(2)
    assert board.save() == Universe("outbreak", seed=2).save()
    assert "\nzone " in board.save()
    board.clear_zones()
    assert "\nzone " not in board.save()


def test_a_board_describes_itself():
    board = lifetank.from_array(GLIDER)
    assert repr(board) == "<Universe life, 3 rows of 4, generation 0: alive 5>"
    assert board.states == ["Dead", "Alive"]


def test_a_sweep_says_why_an_outcome_is_missing():
    with pytest.warns(UserWarning, match="had not ended by step 2"):
        runs = lifetank.sweep(Universe(), seeds=2, steps=2, measure="steps_until_end")
    assert runs["seed"].tolist() == [1, 2]
    assert np.isnan(runs["steps_until_end"]).all()
