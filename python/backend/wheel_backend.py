"""What pip calls to build the package.

The wheel carries the player, which maturin cannot build, so the project's own script does the work.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "wheel.js"

WHAT_TO_INSTALL = """Building Lifetank needs Node 20 or later, from https://nodejs.org,
and Rust, from https://rustup.rs. A wheel that someone else has built installs with neither."""


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    node = shutil.which("node")
    if node is None:
        sys.exit(WHAT_TO_INSTALL)
    # The wheel's directory may hold other wheels already.
    with tempfile.TemporaryDirectory() as folder:
        status = subprocess.call([node, SCRIPT, folder, sys.executable])
        if status != 0:
            sys.exit(status)
        (wheel,) = Path(folder).iterdir()
        shutil.copy(wheel, wheel_directory)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    sys.exit("Lifetank's source is its git repository. Build a wheel with: pip wheel ./python")
