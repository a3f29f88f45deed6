"""A board as the live player, over a still picture that shows wherever no script runs."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from .player_script import player_scripts

if TYPE_CHECKING:
    from .._universe import Universe

MAX_LINK_LENGTH = 250_000
# More live cells than this rarely fit in such a link, and finding out would take seconds.
MAX_POPULATION = 2_000_000

# JupyterLab's shortcuts, such as X to cut a cell, are off inside an element with this attribute.
NO_SHORTCUTS = "data-lm-suppress-shortcuts"
STILL_STYLE = "max-width: 100%; box-sizing: border-box; border: 1px solid #cbd5e1"
TOO_LARGE = (
    "This board is too large to play in a notebook. "
    "To play it, save it as a scene, and open that file in Lifetank."
)


def board_output(board: Universe, thumbnail: str) -> dict[str, str]:
    """The board by media type. `thumbnail` is the `data:` address of a PNG."""
    description = escape(f"{board.world.capitalize()} at generation {board.generation:,}")
    still = f'<img src="{thumbnail}" alt="{description}" style="{STILL_STYLE}">'
    link = _short_link(board)
    if link is None:
        html = f"{still}<p>{TOO_LARGE}</p>"
    else:
        source = " ".join(f'{name}="{escape(value)}"' for name, value in parse_qsl(link))
        # Once the element is defined, it shows the player in place of its children.
        html = f"<life-tank {source} {NO_SHORTCUTS}>{still}</life-tank>{player_scripts()}"
    # A viewer picks one type. An export to PDF takes no HTML, so it needs the picture by itself.
    return {"text/html": html, "image/png": thumbnail.partition(",")[2]}


def _short_link(board: Universe) -> str | None:
    if board.population > MAX_POPULATION:
        return None
    try:
        link = board.link()
    except ValueError:
        # The board is past the limit of any link.
        return None
    return link if len(link) <= MAX_LINK_LENGTH else None
