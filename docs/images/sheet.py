"""Make sheet.png beside this file: `python docs/images/sheet.py`. It needs Chromium and ImageMagick on PATH."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

BUILD = ["build", "builtin:gurps3-house", "-c", "builtin:gurps3-house/aoi", "--to", "html"]
SCREENS = {"en": 1040, "ja": 375}

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for language, width in SCREENS.items():
        subprocess.run([sys.executable, "-m", "movec", *BUILD, "--lang", language, "-o", folder], check=True)
        page = browser.new_page(viewport={"width": width, "height": 760})
        page.goto(Path(folder, "moves.html").as_uri() + ("#s-脚技" if language == "en" else "#m-複合動作-旋風脚"))
        page.wait_for_timeout(500)
        page.screenshot(path=Path(folder, f"{language}.png"))
    shots = [Path(folder, f"{language}.png") for language in SCREENS]
    layout = ["-bordercolor", "#22201c", "-border", "3", "+append", "+dither", "-colors", "96", "-strip"]
    subprocess.run(["convert", *shots, *layout, Path(__file__).with_suffix(".png")], check=True)
