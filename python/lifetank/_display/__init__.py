"""How boards and the checker's results show in a notebook."""

from .board import board_output
from .check import check_html

__all__ = ["board_output", "check_html"]
