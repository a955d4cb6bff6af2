"""Two texts of one file as a unified diff."""

import difflib
import re

from movec.source import Source

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NO_LINE_END = "\n\\ No newline at end of file\n"


def unified_diff(old: Source, new: Source) -> str:
    found = difflib.unified_diff(_LINE.findall(old.text), _LINE.findall(new.text), f"a/{old.name}", f"b/{new.name}")
    return "".join(line if line.endswith("\n") else line + _NO_LINE_END for line in found)
