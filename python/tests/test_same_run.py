"""One seed gives the same run in Python as in the wasm."""

import lifetank
import numpy as np
import pandas as pd
import pytest
from support import command_line, read_rows, read_table

BOARDS = [
    {"world": "life", "seed": 7, "width": 70, "height": 33, "wrap": True, "density": 0.3},
    {"world": "life", "seed": 7, "infinite": True, "rule": "345/2/4"},
    {"world": "life", "seed": 7, "infinite": True},
    {"world": "outbreak", "seed": 7, "sight": 3},
    {"world": "epidemic", "seed": 7},
    {"world": "mandala", "seed": 7},
    {"world": "workshop", "seed": 7},
    {"world": "workshop", "seed": 7, "preset": "sugarscape"},
]


def typed_link(settings):
    def typed(value):
        return str(value).lower() if isinstance(value, bool) else value

    return "#" + "&".join(f"{name}={typed(value)}" for name, value in settings.items())


@pytest.mark.parametrize("settings", BOARDS, ids=typed_link)
def test_cells_and_history_are_those_of_the_link(settings):
    board = lifetank.Universe(**settings)
    history = pd.DataFrame(board.history(30))

    run = ["run", typed_link(settings), "--steps", 30, "--to"]
    grid = read_rows(command_line(*run, "grid"))
    counts = read_table(command_line(*run, "counts"))
    assert board.cells.any()
    assert board.cells.tolist() == grid
    pd.testing.assert_frame_equal(history, counts, check_dtype=False, check_exact=True)
    assert board.save() == command_line(*run, "scene")


@pytest.mark.parametrize(("preset", "number"), [("sugarscape", "sugar"), ("gray-scott", "dye")])
def test_workshop_numbers_agree_in_every_bit(preset, number):
    settings = {"world": "workshop", "preset": preset, "seed": 3}
    board = lifetank.Universe(**settings)
    board.step(20)

    text = command_line("run", typed_link(settings), "--steps", 20, "--to", f"grid:{number}")
    assert len(np.unique(board.values(number))) > 2
    assert board.values(number).tolist() == read_rows(text)


def test_the_order_of_the_keywords_does_not_matter():
    settings = {"seed": 7, "density": 0.2, "sight": 3, "width": 40, "preset": "apocalypse"}
    forward = lifetank.Universe("outbreak", **settings)
    backward = lifetank.Universe("outbreak", **dict(reversed(settings.items())))
    linked = lifetank.from_link(typed_link({"world": "outbreak", **settings}))
    assert forward.save() == backward.save() == linked.save()


@pytest.mark.parametrize("timing", [{}, {"every": 5}, {"average_from": 7}])
def test_a_sweep_gives_the_runs_of_the_command_line(timing):
    board = lifetank.Universe("outbreak", width=30, height=30)
    board.add_zone("rehab", 10, 10, 6)
    vary = {"bite": np.linspace(0.1, 0.9, 3), "wrap": [False, True]}
    outcomes = ["survivors", "zombies"]
    runs = pd.DataFrame(lifetank.sweep(board, vary, seeds=3, steps=20, measure=outcomes, **timing))

    options = ["--vary=bite=0.1:0.9:3", "--vary=wrap=false,true", "--seeds=3", "--steps=20"]
    options += [f"--measure={outcome}" for outcome in outcomes]
    options += [f"--{name.replace('_', '-')}={step}" for name, step in timing.items()]
    printed = read_table(command_line("sweep", board.link(), *options))
    steps = ["step"] if "every" in timing else []
    pd.testing.assert_frame_equal(
        runs, printed[["bite", "wrap", "seed", *steps, *outcomes]], check_exact=True
    )
