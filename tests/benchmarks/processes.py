"""Run whole Python processes in turns, and measure each. It needs a Unix."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import movec


class Cost(NamedTuple):
    clock: float
    processor: float
    """Seconds. Other work on the machine disturbs this less than the clock."""
    memory: float
    """The peak, in MiB."""


def measure(folder: Path, *commands: Sequence[object], runs: int) -> list[Cost]:
    """The median cost of each command, given as Python's arguments. They take turns, so a busy spell slows all."""
    # pip does this for an installed package, as it has for whatever movec is compared with.
    compileall.compile_dir(Path(movec.__file__).parent, quiet=1)
    rounds = [[_once(folder, command) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def _once(folder: Path, arguments: Sequence[object]) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}\n{errors.decode(errors='replace')}")
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, memory)
