"""Conway's Game of Life and other cellular worlds."""

from ._universe import Universe

__all__ = ["Universe"]
