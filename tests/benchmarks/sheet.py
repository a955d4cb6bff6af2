"""Time a large HTML sheet: opening it in Chromium, and searching it. `outputs` times building it.

    python -m tests.benchmarks.sheet [MOVES]

The times are processor time, of the page's main thread, which other work on the machine disturbs less.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.library import generate

RUNS = 5
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
SEARCH = """word => {
    const search = document.getElementById("search");
    search.value = word;
    search.dispatchEvent(new Event("input", {bubbles: true}));
}"""


def browse(browser, address):
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def spent():
        page.evaluate(PAINTED)
        return next(m["value"] for m in session.send("Performance.getMetrics")["metrics"] if m["name"] == "ThreadTime")

    page.goto(address)
    opened = spent()
    page.evaluate(SEARCH, "龍")
    searched = spent()
    page.evaluate(SEARCH, "")
    cleared = spent()
    page.close()
    return {"open": opened, "search": searched - opened, "clear": cleared - searched}


def main(count):
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        sheet = folder / "moves.html"
        (folder / "a.moves").write_text(generate(count), encoding="utf-8")
        subprocess.run([sys.executable, "-m", "movec", "build", "a.moves", "-o", "."], cwd=folder, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        runs = [browse(browser, sheet.as_uri()) for _ in range(RUNS)]
        print(f"{count:,} moves, {sheet.stat().st_size / 1e6:.1f} MB; medians of {RUNS}")
        for step in runs[0]:
            print(f"{step:7}{median(run[step] for run in runs):6.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
