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


def player_scripts() -> str:
    """The <script> elements that follow the <life-tank> in the output that is being made."""
    player = f"{OPENING_TAG}{_read('embed.js')}</script>" if _script_cells().claim() else LOADER
    return f"<script>{_read('notebook-keys.js')}</script>{player}"


def _read(name: str) -> str:
    return resources.files("lifetank._display").joinpath(name).read_text("utf-8")


@functools.cache
def _script_cells() -> ScriptCells:
    ipython = sys.modules.get("IPython")
    return ScriptCells(ipython and ipython.get_ipython())


class ScriptCells:
    """Keeps track of which of the notebook's cells have the script in their output.

    A kernel cannot see its notebook. It knows what was last saved, and which cells have been run,
    cleared by their own code or deleted since.
    """

    def __init__(self, shell: Any) -> None:
        self._kernel = getattr(shell, "kernel", None)
        self._ids: set[str] = set()
        self._saved_at: float | None = None
        # An animation clears its cell for each frame, and must not send the script each time.
        self._was_sent_in_this_run = False
        if self._kernel is not None:
            self._begin_run()
            shell.events.register("pre_run_cell", lambda _: self._begin_run())
            # The publisher that %%capture puts in place takes no hooks.
            if hasattr(shell.display_pub, "register_hook"):
                shell.display_pub.register_hook(self._notice_clearing)

    def claim(self) -> bool:
        """Whether no cell has the script, in which case the running cell is taken to get it."""
        if self._ids or self._was_sent_in_this_run:
            return False
        self._ids.add(self._running_cell())
        self._was_sent_in_this_run = True
        return True

    def _request(self) -> dict[str, Any]:
        """The message that asked for the running cell to be run."""
        return self._kernel.get_parent() if self._kernel else {}

    def _running_cell(self) -> str:
        # A program that does not name its cells, such as nbconvert, runs each of them once.
        request = self._request()
        return str(request.get("metadata", {}).get("cellId", request.get("msg_id")))

    def _begin_run(self) -> None:
        self._was_sent_in_this_run = False
        metadata = self._request().get("metadata", {})
        if "cellId" in metadata:
            self._read_if_saved()
            self._ids -= {metadata["cellId"], *metadata.get("deletedCells", [])}

    def _notice_clearing(self, message: dict[str, Any]) -> dict[str, Any]:
        if message["msg_type"] == "clear_output":
            self._ids.discard(self._running_cell())
        return message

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
