"""Time `movec check` beside PyYAML's C loader plus jsonschema on the same data, and `movec compounds`.

Run it from the checkout: python -m tests.benchmarks.checking
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from tests.benchmarks.library import entries, generate

RUNS = 7
BASELINE = (
    "import json, jsonschema, yaml;"
    "jsonschema.validate(yaml.load(open('moves.yaml', 'rb'), yaml.CSafeLoader), json.load(open('schema.json', 'rb')))"
)
CHARACTER = "skills: {空手: 14, 格闘: 13, ボクシング: 12, 柔道: 12, レスリング: 11}\n"


def seconds(folder: Path, *commands: tuple[str, ...]) -> list[float]:
    """The median time of each Python process. They take turns, so that a busy spell slows them alike."""

    def once(arguments: tuple[str, ...]) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    rounds = [[once(command) for command in commands] for _ in range(RUNS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def write_baseline(folder: Path, count: int) -> None:
    moves = [
        {"name": move["name"], "difficulty": "難", **move["fields"], "prose": move["prose"]} for move in entries(count)
    ]
    properties = {label: {"type": "string"} for move in moves for label in move}
    item = {"type": "object", "properties": properties, "required": ["name"], "additionalProperties": False}
    (folder / "schema.json").write_text(json.dumps({"type": "array", "items": item}), encoding="utf-8")
    (folder / "moves.yaml").write_text(yaml.dump(moves, Dumper=yaml.CSafeDumper, allow_unicode=True), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "large.moves").write_text(generate(10_000), encoding="utf-8")
        write_baseline(folder, 10_000)
        ours, theirs = seconds(folder, ("-m", "movec", "check", "large.moves"), ("-c", BASELINE))
        print(f"check, 10,000 moves: {ours:.2f} s; PyYAML + jsonschema: {theirs:.2f} s; ratio {ours / theirs:.2f}")

        (folder / "small.moves").write_text(generate(1_000), encoding="utf-8")
        (folder / "character.yaml").write_text(CHARACTER, encoding="utf-8")
        (pairs,) = seconds(folder, ("-m", "movec", "compounds", "small.moves", "-c", "character.yaml"))
        print(f"compounds -c, pairs among 1,000 moves: {pairs:.2f} s")


if __name__ == "__main__":
    main()
