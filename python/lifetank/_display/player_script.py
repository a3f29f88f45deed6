"""Gets embed.js, which defines <life-tank>, into the page that shows a notebook.

The script is about 2 MB, so one output holds it for all the others. That makes a notebook whole in
itself, as an export to HTML needs. But a cell can be cleared, or be too far away to be rendered, so
every other output also asks JupyterLab for the copy that the wheel installed among its extensions.
"""

from __future__ import annotations

import functools
import json
import os
import sys
from importlib import resources
from pathlib import Path
from typing import Any

from .._native import VERSION

OPENING_TAG = f'<script data-lifetank="{VERSION}">'
LOADER = f"""<script>{{
const config = document.getElementById("jupyter-config-data");
const extensions = config && JSON.parse(config.textContent).fullLabextensionsUrl;
if (extensions && !customElements.get("life-tank"))
  import(`${{extensions}}/lifetank/embed.js?v={VERSION}`);
}}</script>"""


def player_script() -> str:
    """The <script> element for the output that is being made."""
    if not _script_cells().claim():
        return LOADER
    code = resources.files("lifetank._display").joinpath("embed.js").read_text("utf-8")
    return f"{OPENING_TAG}{code}</script>"


@functools.cache
def _script_cells() -> ScriptCells:
    ipython = sys.modules.get("IPython")
    return ScriptCells(ipython and ipython.get_ipython())


class ScriptCells:
    """Keeps track of which of the notebook's cells have the script in their output.

    A kernel cannot see its notebook. It knows what was last saved, and which cells have been run or
    deleted since.
    """

    def __init__(self, shell: Any) -> None:
        self._kernel = getattr(shell, "kernel", None)
        # A program that does not name its cells, such as nbconvert, has the one id None.
        self._ids: set[str | None] = set()
        self._saved_at: float | None = None
        if self._kernel is not None:
            self._forget_replaced()
            shell.events.register("pre_run_cell", lambda _: self._forget_replaced())

    def claim(self) -> bool:
        """Whether no cell has the script, in which case the running cell is taken to get it."""
        if self._ids:
            return False
        self._ids.add(self._request().get("cellId"))
        return True

    def _request(self) -> dict[str, Any]:
        """What the notebook's editor said of the running cell."""
        return self._kernel.get_parent().get("metadata", {}) if self._kernel else {}

    def _forget_replaced(self) -> None:
        request = self._request()
        if "cellId" in request:
            self._read_if_saved()
            self._ids -= {request["cellId"], *request.get("deletedCells", [])}

    def _read_if_saved(self) -> None:
        try:
            file = Path(os.environ["JPY_SESSION_NAME"])
            saved_at = file.stat().st_mtime
            if saved_at != self._saved_at:
                self._saved_at = saved_at
                cells = json.loads(file.read_bytes())["cells"]
                self._ids = {cell["id"] for cell in cells if _has_script(cell)}
        except (KeyError, OSError, ValueError):
            # Only Jupyter's server names the file, and it may have been moved or be no .ipynb.
            pass


def _has_script(cell: dict[str, Any]) -> bool:
    pages = (output.get("data", {}).get("text/html", "") for output in cell.get("outputs", []))
    return any(OPENING_TAG in "".join(page) for page in pages)
