import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def chomp():
    """Runs the command line, and gives the JSON on each line of its output."""
    binary = os.environ.get("CHOMP", ROOT / "target" / "debug" / "chomp")

    def run(*arguments, given=None):
        done = subprocess.run([binary, *arguments], input=given, capture_output=True, text=True)
        assert done.returncode in (0, 1, 3), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def apart():
    """Runs a script in an interpreter of its own, which must end well, and gives its output."""

    def run(script):
        command = [sys.executable, "-c", "from ordinal_chomp import *\n" + textwrap.dedent(script)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run
