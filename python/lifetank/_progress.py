"""The bar that the engine shows once a call has taken long."""

import sys

from tqdm import tqdm

_STEPS = 10_000
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"


class ProgressBar:
    """A line of text, which suits a terminal and a notebook alike."""

    def __init__(self, label: str, share: float) -> None:
        done = int(share * _STEPS)
        # A notebook shows standard error in red, and would keep the red strip afterwards.
        in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
        stream = sys.stdout if in_notebook else sys.stderr
        self._bar = tqdm(
            desc=label, file=stream, total=_STEPS, initial=done, leave=False, bar_format=_FORMAT
        )

    def show(self, share: float) -> None:
        """Shows that this share of the work is done."""
        self._bar.update(int(share * _STEPS) - self._bar.n)

    def close(self) -> None:
        """Erases the bar."""
        self._bar.close()
