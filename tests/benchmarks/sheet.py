"""Time a large HTML sheet: building it, opening it in Chromium, and searching it.

python -m tests.benchmarks.sheet [MOVES]
"""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.library import generate

RUNS = 5
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))"
SEARCH = f"""word => {{
    const start = performance.now(), search = document.getElementById("search");
    search.value = word;
    search.dispatchEvent(new Event("input", {{bubbles: true}}));
    return {PAINTED};
}}"""


def build(folder: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "movec", "build", folder / "a.moves", "--to", "html", "-o", folder]
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def main(count: int) -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (folder / "a.moves").write_text(generate(count), encoding="utf-8")
        times = {"build": [build(folder) for _ in range(RUNS)], "open": [], "search": [], "clear": []}
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(RUNS):
            page = browser.new_page()
            page.goto((folder / "moves.html").as_uri())
            times["open"].append(page.evaluate(f"() => {{ const start = 0; return {PAINTED}; }}"))
            times["search"].append(page.evaluate(SEARCH, "龍"))
            times["clear"].append(page.evaluate(SEARCH, ""))
            page.close()
        print(f"{count:,} moves, {(folder / 'moves.html').stat().st_size / 1e6:.1f} MB; medians of {RUNS}")
        for step, taken in times.items():
            print(f"{step:7}{median(taken):7.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
