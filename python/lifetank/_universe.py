"""A world and its run."""

from __future__ import annotations

import secrets
from urllib.parse import urlencode

from . import _native


class Universe:
    """A world and its run."""

    def __init__(self, world: str = "life", **settings: float | str) -> None:
        self._board = _native.Board(urlencode({"world": world, **settings}), secrets.randbits(32))

    def step(self, generations: int = 1) -> None:
        """Takes that many steps."""
        self._board.step(generations)

    def link(self) -> str:
        """The whole state, to go after the `#` of a link."""
        return self._board.link()
