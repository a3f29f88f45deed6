"""A world and its run."""

from __future__ import annotations

import secrets
import warnings
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_numbers, as_states
from ._display import board_output
from ._native import Board
from ._types import Columns, Value


class Universe:
    """A board of one of Lifetank's worlds, and its run.

    `Universe("outbreak", seed=7, sight=3)` is the board of the link
    `#world=outbreak&seed=7&sight=3`, and runs just as it does on the page.

    Args:
        world: "life", which is the default, "outbreak", "epidemic", "mandala" or "workshop".
        seed: The same seed and settings give the same run. Without one, it is chosen at random.
        **settings: The world's settings, in any order. As in a link, `preset`, `pattern` or
            `rules` may say which board it is.
    """

    # With no other attributes, `board.bite = 0.3` is an error rather than a silent mistake.
    __slots__ = ("__weakref__", "_board", "_partial_rows")
    _partial_rows: Columns | None

    def __init__(
        self, /, world: str | None = None, *, seed: Value | None = None, **settings: Value
    ) -> None:
        self._board = Board.open(None, given(world=world, seed=seed, **settings), "", fresh_seed())

    @classmethod
    def _of(cls, board: Board) -> Universe:
        universe = cls.__new__(cls)
        universe._board = board
        return universe

    @property
    def world(self) -> str:
        """The world's name, such as "life"."""
        return self._board.world()

    @property
    def states(self) -> list[str]:
        """The name of each state in `cells`, from 0 up."""
        return self._board.states()

    @property
    def generation(self) -> int:
        """How many steps the run has taken."""
        return self._board.generation()

    @property
    def population(self) -> int:
        """How many cells are alive or occupied."""
        return self._board.population()

    @property
    def cells(self) -> NDArray[np.uint8]:
        """The state of each cell, as `cells[row, column]`.

        This is a read-only copy. To change the board, assign a whole array to `cells`, or call
        `set_cell`. On the infinite plane, it is the smallest grid around the pattern, and `origin`
        says where that lies.
        """
        states, shape = self._board.cells()
        return np.frombuffer(states, np.uint8).reshape(shape)

    @cells.setter
    def cells(self, array: ArrayLike) -> None:
        states = as_states(array)
        self._board.set_cells(states.tobytes(), states.shape)

    @property
    def origin(self) -> tuple[int, int]:
        """The x and y of `cells[0, 0]`. On a bounded board, they are both 0."""
        return self._board.origin()

    def get_cell(self, x: SupportsIndex, y: SupportsIndex) -> int:
        """The state of the cell in column `x` and row `y`."""
        return self._board.get_cell(x, y)

    def set_cell(self, x: SupportsIndex, y: SupportsIndex, state: SupportsIndex) -> None:
        """Sets the state of the cell in column `x` and row `y`."""
        self._board.set_cell(x, y, state)

    def values(self, name: str) -> NDArray[np.float64]:
        """One of a Workshop world's numbers at each cell, as a read-only copy like `cells`."""
        values, shape = self._board.values(name)
        return np.frombuffer(values, np.float64).reshape(shape)

    def set_values(self, name: str, array: ArrayLike) -> None:
        """Sets one of a Workshop world's numbers at each cell, from an array shaped like `cells`.

        A value is held within the number's range, and ignored where the occupant does not carry
        the number.
        """
        values = as_numbers(array)
        self._board.set_values(name, values.tobytes(), values.shape)

    def step(self, generations: SupportsIndex = 1) -> None:
        """Takes that many steps. Ctrl+C leaves the board at its last whole step."""
        self._board.step(generations)

    def history(self, steps: SupportsIndex) -> Columns:
        """Takes that many steps, and returns columns for `pandas.DataFrame`.

        They are `generation`, each count, and each of a Workshop world's measures. The first row
        is the board as it was before the steps. After Ctrl+C, the rows are in `partial_rows`.
        """
        return self._whole_rows(*self._board.history(steps))

    @property
    def partial_rows(self) -> Columns | None:
        """The rows of the last `history` or `sweep`, if Ctrl+C or an error cut it short."""
        return getattr(self, "_partial_rows", None)

    def _whole_rows(self, rows: Columns, notes: list[str], error: BaseException | None) -> Columns:
        """Raises the error, if any, so that no script takes some of the rows for all of them."""
        self._partial_rows = None if error is None else rows
        if error is not None:
            # This is `add_note`, which Python has only from 3.11 on.
            vars(error)["__notes__"] = [*notes, "The rows so far are in the board's partial_rows."]
            raise error
        for note in notes:
            warnings.warn(note, stacklevel=3)
        return rows

    def counts(self) -> dict[str, int]:
        """The size of each of the world's groups, and its running totals."""
        return self._board.counts()

    def measures(self) -> dict[str, float]:
        """A Workshop world's measures, or the numbers in a built-in world's table of results."""
        return self._board.measures()

    def get(self, name: str) -> Any:
        """A setting's value: a number, a boolean or a string."""
        return self._board.get(name)

    def set(self, name: str, value: Value) -> None:
        """Changes a setting.

        One that shapes the start, such as `density`, waits for the next `randomize`. Setting `seed`
        starts the run again.
        """
        self._board.set(name, value)

    def randomize(self, seed: Value | None = None) -> None:
        """Starts again at generation 0, from this seed or a random one."""
        self.set("seed", fresh_seed() if seed is None else seed)

    def clear(self) -> None:
        """Starts again at generation 0, with an empty board."""
        self._board.clear()

    def add_zone(
        self, kind: str, x: SupportsFloat, y: SupportsFloat, radius: SupportsFloat
    ) -> None:
        """Adds a disc in which the rules differ, such as "rehab" in Outbreak."""
        self._board.add_zone(kind, x, y, radius)

    def clear_zones(self) -> None:
        """Removes all the zones."""
        self._board.clear_zones()

    def save(self, format: str = "scene") -> str:
        """The board as the text of a file, which `lifetank.load` opens.

        Args:
            format: "scene" in any world; "rle", "cells", "life106", "mc" or "csv" in Life; "rules"
                in the Workshop.
        """
        if not isinstance(format, str) or "." in format:
            raise ValueError(
                "save takes a format and returns the text; to make a file, write "
                'Path("board.txt").write_text(board.save(), "utf-8")'
            )
        return self._board.save(format)

    def link(self) -> str:
        """The board as the part of a link after `#`, which `lifetank.from_link` opens."""
        return self._board.link()

    def copy(self) -> Universe:
        """A separate board that runs on just as this one does."""
        return self._of(Board.from_stored(self._board.stored()))

    def to_workshop(self) -> Universe:
        """A copy of this board, with its rules as a Workshop text."""
        copy = self.copy()
        copy._board.move_to_workshop()
        return copy

    def __getstate__(self) -> str:
        return self._board.stored()

    def __setstate__(self, stored: str) -> None:
        self._board = Board.from_stored(stored)

    def __repr__(self) -> str:
        shape = self._board.shape()
        size = f"{shape[0]} rows of {shape[1]}" if shape else "unbounded"
        counts = ", ".join(f"{name} {count}" for name, count in self.counts().items())
        return f"<Universe {self.world}, {size}, generation {self.generation}: {counts}>"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        return board_output(self, self._board.thumbnail())


def given(**settings: Value | None) -> list[tuple[str, Value]]:
    """The settings that are not `None`."""
    return [(name, value) for name, value in settings.items() if value is not None]


def fresh_seed() -> int:
    """A seed that differs in every process, even in those forked from one."""
    return secrets.randbits(32)
