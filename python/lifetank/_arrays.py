"""Turns whatever NumPy takes for an array into the bytes that the engine takes."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def as_states(array: ArrayLike) -> NDArray[np.uint8]:
    """Rows of states. NumPy alone would turn 0.5 into 0, and -1 into 255."""
    grid = _as_grid(array)
    with np.errstate(invalid="ignore"):
        states = grid.astype(np.uint8, copy=False)
    changed = states != grid
    if changed.any():
        row, column = np.unravel_index(changed.argmax(), grid.shape)
        raise ValueError(
            "a cell's state must be a whole number from 0 to 255, "
            f"and the one at [{row}, {column}] is {grid[row, column]}"
        )
    return states


def as_numbers(array: ArrayLike) -> NDArray[np.float64]:
    """Rows of real numbers."""
    return _as_grid(array).astype(np.float64, copy=False)


def _as_grid(array: ArrayLike) -> NDArray[Any]:
    if np.ma.is_masked(array):
        raise ValueError("the array has masked entries; give them a value, as in array.filled(0)")
    try:
        grid = np.asarray(array)
        if grid.dtype == object:
            # This is what a DataFrame with columns of several types gives.
            grid = np.asarray(grid.tolist())
    except ValueError as error:
        raise ValueError("the rows of the array must all have the same length") from error
    if grid.dtype.kind not in "biuf":
        held = "text" if grid.dtype.kind in "SU" else "other things"
        raise TypeError(f"the array must hold only real numbers or booleans, but it holds {held}")
    if grid.ndim != 2:
        raise ValueError(f"the array must have rows and columns, but its shape is {grid.shape}")
    return grid
