"""Try each limit just under and far over, each in a process of its own with 2 GiB of memory.

Run it from the checkout, on Linux: python -m tests.benchmarks.limits [PATTERN ...]
"""

import argparse
import compileall
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import movec
from tests.benchmarks.limit_cases import BESIDE, COMMANDS, SHAPES

MEMORY = 2 << 30
SECONDS = {"under": 600, "over": 20}
_CRASH = re.compile("Traceback|failed in a way|out of memory")


class Case(NamedTuple):
    shape: str
    side: str
    command: str

    @property
    def name(self) -> str:
        return "/".join(self)


class Outcome(NamedTuple):
    status: int
    seconds: float
    mebibytes: int
    said: str
    """The start of what it printed."""


def cases() -> Iterator[Case]:
    for name, shape in SHAPES.items():
        commands = shape.commands.split()
        yield from (Case(name, "under", command) for command in commands if shape.under is not None)
        yield from (Case(name, "over", command) for command in commands[:1] if shape.over is not None)


def write_inputs(case: Case, folder: Path) -> None:
    shape = SHAPES[case.shape]
    for name, content in {**BESIDE, shape.file: shape.content(getattr(shape, case.side))}.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    if case.command == "diff":
        moves = (folder / "a.moves").read_bytes()
        (folder / "b.moves").write_bytes(re.sub(rb"Karate|skill0x", b"Boxing", moves, count=1))


def run(case: Case, folder: Path, seconds: int) -> Outcome:
    def confine() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    # In another process, since a child's peak memory starts from its parent's.
    writer = get_context("fork").Process(target=write_inputs, args=(case, folder))
    writer.start()
    writer.join()
    assert writer.exitcode == 0
    words = COMMANDS[case.command].format(move=SHAPES[case.shape].move).split()
    with (folder / "a.moves").open() as moves, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        process = subprocess.Popen(
            [sys.executable, "-m", "movec", *words, "--lang", "en"],
            cwd=folder,
            stdin=moves,
            stdout=out,
            stderr=err,
            preexec_fn=confine,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said = b"".join(os.pread(file.fileno(), 100_000, 0) for file in (err, out)).decode(errors="replace")
    return Outcome(process.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, said)


def fault(case: Case, outcome: Outcome) -> str | None:
    if outcome.status in (-signal.SIGXCPU, -signal.SIGKILL):
        return "out of time"
    expected = "limit-exceeded" if case.side == "over" else SHAPES[case.shape].reports
    if _CRASH.search(outcome.said):
        is_right = False
    elif expected is None:
        is_right = outcome.status == 0 and "limit-exceeded" not in outcome.said
    elif case.command == "fmt":  # it looks at no name
        is_right = outcome.status in (0, 1)
    else:
        # An import writes what it can, and reports what `check` finds in that.
        is_right = expected in outcome.said and outcome.status in ((0, 1) if "import" in case.command else (1,))
    return None if is_right else f"status {outcome.status}: " + outcome.said.partition("\n")[0][:150]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("patterns", nargs="*", default=[""], help="regular expressions, to find in the cases' names")
    parser.add_argument("--list", action="store_true", help="name the cases, and run none")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave each case's files in a folder under this one")
    parser.add_argument("--seconds", type=int, help=f"the processor time allowed, in place of {SECONDS}")
    arguments = parser.parse_args()
    chosen = [case for case in cases() if any(re.search(pattern, case.name) for pattern in arguments.patterns)]
    if not chosen:
        parser.error("no case has such a name")
    if arguments.list:
        print(*(case.name for case in chosen), sep="\n")
        return 0
    compileall.compile_dir(Path(movec.__file__).parent, quiet=1)  # as pip does
    failures = 0
    for case in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            folder = arguments.keep / case.name if arguments.keep else Path(scratch)
            folder.mkdir(parents=True, exist_ok=True)
            outcome = run(case, folder, arguments.seconds or SECONDS[case.side])
        wrong = fault(case, outcome)
        failures += wrong is not None
        verdict = f"FAILED, {wrong}" if wrong else "ok"
        print(f"{case.name:<48} {outcome.seconds:6.1f} s {outcome.mebibytes:5} MiB  {verdict}", flush=True)
    print(f"{failures} of {len(chosen)} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
