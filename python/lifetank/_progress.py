"""The bar that the engine shows once a call has taken long."""

from tqdm import tqdm

_STEPS = 10_000
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"


class ProgressBar:
    """A line on standard error, which suits a terminal and a notebook alike."""

    def __init__(self, label: str, share: float) -> None:
        done = int(share * _STEPS)
        self._bar = tqdm(desc=label, total=_STEPS, initial=done, leave=False, bar_format=_FORMAT)

    def show(self, share: float) -> None:
        """Shows that this share of the work is done."""
        self._bar.update(int(share * _STEPS) - self._bar.n)

    def close(self) -> None:
        """Erases the bar."""
        self._bar.close()
