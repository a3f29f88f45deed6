"""Experiments: many seeded runs, at each value of up to two settings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from ._types import Columns
from ._universe import Universe


def sweep(
    board: Universe,
    vary: Mapping[str, object] | None = None,
    *,
    seeds: SupportsIndex,
    steps: SupportsIndex,
    measure: str | Iterable[str],
    average_from: SupportsIndex | None = None,
    every: SupportsIndex | None = None,
) -> Columns:
    """Runs an experiment on all cores, and returns columns for `pandas.DataFrame`.

    There is a row for each run, with the varied settings, `seed` and the outcomes. An outcome that
    a run does not have is NaN, and a warning says why. After Ctrl+C, the finished runs are in
    `board.partial_rows`.

    Args:
        board: Gives the world, the other settings and the zones, and does not change. Its cells are
            not used, as each run starts from a random board.
        vary: The values to try for one or two settings, such as `{"bite": [0.1, 0.3]}`.
        seeds: How many runs each value gets, with the seeds 1, 2, 3 and so on.
        steps: The step limit of a run.
        measure: The outcomes, such as "survivors".
        average_from: Makes each outcome its mean from this step on.
        every: Gives a row at step 0 and then every so many steps, with a column `step`.
    """
    if not isinstance(board, Universe):
        raise TypeError(f"board must be a Universe, not this {type(board).__name__}")
    if not isinstance(vary, (Mapping, type(None))):
        raise TypeError('vary must be a dict, such as {"bite": [0.1, 0.3]}')
    plan = {
        "vary": [(name, _as_list(values)) for name, values in (vary or {}).items()],
        "seeds": seeds,
        "steps": steps,
        "measure": [str(outcome) for outcome in _as_list(measure)],
        "average_from": average_from,
        "every": every,
    }
    return board._whole_rows(*board._board.sweep(plan))


def _as_list(values: object) -> list[object]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [values]
    return list(values)
