"""What a notebook is given to show. tests/browser/notebook.spec.js looks at it in JupyterLab."""

import json
import re
from base64 import b64decode
from html.parser import HTMLParser

import lifetank
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from support import ROOT


class Page(HTMLParser):
    """The attributes of each element by its tag, and all the text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = {}, ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.setdefault(tag, []).append(dict(attrs))

    def handle_data(self, data):
        self.text += data


def notebook_of(sources):
    return nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])


def executed(notebook, folder):
    return NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()


def pages_of(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [it.data["text/html"] for it in outputs if "text/html" in it.get("data", {})]


@pytest.mark.parametrize("world", ["life", "outbreak", "epidemic", "mandala", "workshop"])
def test_the_player_gets_the_present_board_over_a_picture(world):
    board = lifetank.Universe(world, seed=3)
    board.step(5)
    output = board._repr_mimebundle_()
    elements = Page(output["text/html"]).elements
    shown = lifetank.from_link(f"scene={elements['life-tank'][0]['scene']}")
    assert shown.generation == 5
    assert np.array_equal(shown.cells, board.cells)
    assert elements["img"][0]["src"].endswith(output["image/png"])
    assert b64decode(output["image/png"]).startswith(b"\x89PNG")


@pytest.mark.parametrize("side", [1500, 4000])
def test_a_huge_board_is_a_small_picture(side):
    board = lifetank.Universe(width=side, height=side, seed=1)
    board.set_cell(0, 0, 1 - board.get_cell(0, 0))
    output = board._repr_mimebundle_()
    page = Page(output["text/html"])
    assert set(page.elements) == {"img", "p"}
    assert "too large" in page.text
    assert len(json.dumps(output)) < 50_000


def test_twenty_boards_share_one_script(tmp_path):
    sources = ["import lifetank", *["lifetank.Universe()"] * 18]
    sources.insert(1, "display(lifetank.Universe(), lifetank.Universe())")
    pages = pages_of(executed(notebook_of(sources), tmp_path))
    assert ["customElements.define" in page for page in pages] == [True] + [False] * 19
    assert sum(map(len, pages[1:])) < 100_000


def test_an_animation_sends_the_script_once_and_leaves_it_to_the_next_board(tmp_path):
    sources = [
        "import lifetank\nfrom IPython.display import clear_output\nboard = lifetank.Universe()",
        "for _ in range(3):\n  clear_output(wait=True)\n  display(board)",
    ]
    sources += ["board", sources[1], "board"]
    pages = pages_of(executed(notebook_of(sources), tmp_path))
    assert ["customElements.define" in page for page in pages] == [False, True, False, False]


def test_the_first_board_may_be_captured(tmp_path):
    sources = ["%%capture caught\nimport lifetank\ndisplay(lifetank.Universe())", "caught.show()"]
    (page,) = pages_of(executed(notebook_of(sources), tmp_path))
    assert "life-tank" in Page(page).elements


def test_a_wrong_step_is_drawn_with_its_faults():
    result = lifetank.check(lambda grid: [[0] * len(row) for row in grid])
    page = Page(result._repr_html_())
    start, expected, actual = (
        b64decode(image["src"].partition(",")[2]).decode() for image in page.elements["img"]
    )
    missing = result.expected.sum()
    assert f"Yours: {missing} missing" in " ".join(page.text.split())
    assert [svg.count("<circle") for svg in (start, expected, actual)] == [0, 0, missing]
    assert len(re.findall("#0f766e", start)) == result.start.sum()


def test_a_students_error_stays_text():
    def step(grid):
        raise ValueError("<b>bold</b> & $x$")

    page = Page(lifetank.check(step)._repr_html_())
    assert "<b>bold</b> & $x$" in page.text
    assert "b" not in page.elements


def test_the_tour_runs(tmp_path):
    tour = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in tour.cells)
    soup, town, sweep, check = map(Page, pages_of(executed(tour, tmp_path)))
    (array,) = next(cell.outputs for cell in tour.cells if "soup.cells" in cell.source)
    assert "1" in array.data["text/plain"]
    assert "life-tank" in soup.elements
    assert "life-tank" in town.elements
    assert "table" in sweep.elements
    assert "in place" in check.text
