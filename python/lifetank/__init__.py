"""Conway's Game of Life and other cellular worlds, with the engine of the Lifetank page.

>>> board = Universe("outbreak", seed=7, sight=3)
>>> board.step(100)
>>> board.generation
100
"""

from . import _native
from ._check import CheckResult, check
from ._opening import from_array, from_link, load
from ._sweep import sweep
from ._universe import Universe

__all__ = ["CheckResult", "Universe", "check", "from_array", "from_link", "load", "sweep"]
__version__ = _native.VERSION
