"""Runs the command line, whose engine is the page's wasm, and other Python programs."""

import csv
import json
import subprocess
import sys
import textwrap
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[2]


def command_line(*arguments):
    call = ["node", ROOT / "cli" / "main.js", *map(str, arguments)]
    return subprocess.run(call, capture_output=True, check=True, encoding="utf-8").stdout


def read_rows(text):
    """Reads CSV. Some versions of pandas would change a number's last bit."""
    return [[_parsed(field) for field in row] for row in csv.reader(text.splitlines())]


def read_table(text):
    headings, *rows = read_rows(text)
    return pd.DataFrame(rows, columns=headings)


def _parsed(field):
    try:
        return json.loads(field)
    except ValueError:
        return field


def run_python(program):
    """Runs a program that would hang or spoil the tests' own process if it went wrong."""
    call = [sys.executable, "-c", textwrap.dedent(program)]
    done = subprocess.run(call, capture_output=True, check=False, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return done
