"""Fuzz a parser with atheris: `python -m tests.fuzz notation|formula|importing [--minutes 10]`.

A run goes on past a finding. It saves one input for each place that failed, and exits with 1 if there are any.
`--replay FILE` runs such an input again, with its traceback.
"""

import argparse
import os
import signal
import sys
import tempfile
import time
import traceback
from importlib import import_module
from pathlib import Path
from random import Random

from tests.fuzz.mutation import HARNESSES, mutate, packed, unpacked

# Tracing slows Python several times over, so this is about a second of a real run.
MOST_SECONDS = 4
LONGEST_INPUT = 70_000


class TooSlow(BaseException):
    """No `except Exception` in movec may take it for a damaged file."""


def stop_slow_input(*_):
    raise TooSlow


def place_of(error):
    """The innermost frame that is movec's, or else the harness's."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    frame = next((frame for frame in reversed(frames) if "movec" in Path(frame.filename).parts[-4:-1]), frames[-1])
    return f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"


def fuzz(name, minutes, folder):
    import atheris

    with atheris.instrument_imports(include=["movec"]):
        harness = import_module(f"tests.fuzz.{name}")
        seeds = harness.seeds()
        for seed in seeds:  # this also brings in what movec imports lazily
            harness.run(*seed)
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(packed(*seed))
    texts, findings, executions, start = [text for _, text in seeds], set(), 0, time.process_time()

    def run_one(data):
        nonlocal executions
        executions += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            harness.run(*unpacked(data))
        except (Exception, TooSlow) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            path = folder / place_of(error)
            if path not in findings or len(data) < path.stat().st_size:
                path.write_bytes(data)
            findings.add(path)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if (spent := time.process_time() - start) > 60 * minutes:
            print(f"{name}: {executions:,} executions in {spent:.0f} s of processor time, {len(findings)} findings")
            print(*sorted(findings), sep="\n", flush=True)
            os._exit(bool(findings))  # libFuzzer can be stopped only by the clock or by a count

    def mutate_one(data, most, seed):
        return packed(*mutate(*unpacked(data), harness.WORDS, texts, Random(seed)))[:most]

    signal.signal(signal.SIGPROF, stop_slow_input)
    flags = [f"-max_len={LONGEST_INPUT}", "-len_control=0", "-timeout=86400", "-entropic_scale_per_exec_time=1"]
    atheris.Setup([sys.argv[0], *flags, f"-artifact_prefix={folder}/", str(corpus)], run_one, custom_mutator=mutate_one)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("harness", choices=HARNESSES)
    parser.add_argument("--minutes", type=float, default=10, help="of processor time")
    parser.add_argument("--folder", type=Path, help="for the corpus and the findings; a later run goes on from it")
    parser.add_argument("--replay", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    if arguments.replay:
        choice, text = unpacked(arguments.replay.read_bytes())
        print(choice, repr(text))
        import_module(f"tests.fuzz.{arguments.harness}").run(choice, text)
    else:
        fuzz(arguments.harness, arguments.minutes, arguments.folder or Path(tempfile.mkdtemp(prefix="fuzz-")))


main()
