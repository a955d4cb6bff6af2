"""Two texts of one file as a unified diff."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from movec.source import Source

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NO_LINE_END = "\n\\ No newline at end of file\n"


class _Matcher(SequenceMatcher[str]):
    """difflib's hunks over rapidfuzz's matching, since difflib's own takes minutes on a large file."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        numbers: dict[str, int] = {}
        self._numbered = [[numbers.setdefault(line, len(numbers)) for line in lines] for lines in (old, new)]

    def get_opcodes(self) -> list[Any]:
        from rapidfuzz.distance import Levenshtein

        steps: list[Any] = []
        for tag, old_start, old_end, new_start, new_end in Levenshtein.opcodes(*self._numbered).as_list():
            if tag != "equal" and steps and steps[-1][0] != "equal":
                _, old_start, _, new_start, _ = steps.pop()
            steps.append(("equal" if tag == "equal" else "replace", old_start, old_end, new_start, new_end))
        return steps


def unified_diff(old: Source, new: Source) -> str:
    if old.text == new.text:
        return ""
    lines = [f"--- a/{old.name}\n", f"+++ b/{new.name}\n", *_hunks(_LINE.findall(old.text), _LINE.findall(new.text))]
    return "".join(line if line.endswith("\n") else line + _NO_LINE_END for line in lines)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    for steps in _Matcher(old, new).get_grouped_opcodes():
        yield f"@@ -{_range(steps[0][1], steps[-1][2])} +{_range(steps[0][3], steps[-1][4])} @@\n"
        for tag, old_start, old_end, new_start, new_end in steps:
            yield from ((" " if tag == "equal" else "-") + line for line in old[old_start:old_end])
            yield from ("+" + line for line in new[new_start:new_end] if tag != "equal")


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"
