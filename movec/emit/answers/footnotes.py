"""Assumed and Reading marks in plain text: cited where they apply, and spelled out once at the end."""

from collections.abc import Iterable

from movec.ruleset.marks import KINDS, Mark
from movec.text import Language, Text

_SWITCH = Text("switch: {name}", "スイッチ: {name}")
_TITLE = Text(
    "Assumed numbers are movec's own, not the game's. A Reading is one of the meanings that the game's text allows.",
    "「仮定」は原文になく movec が補った数値、「解釈」は原文の読み方の1つです。",
)


class Footnotes:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._numbers: dict[Mark, int] = {}

    def __len__(self) -> int:
        return len(self._numbers)

    def cite(self, marks: Iterable[Mark]) -> str:
        """What to append to a line, such as ` (Assumed 1)`."""
        labels = {mark: self._label(mark) for mark in marks}
        return "".join(f" ({labels[mark]})" for mark in sorted(labels, key=self._numbers.__getitem__))

    def lines(self) -> list[str]:
        notes = [
            f"  {self._label(mark)}: {mark.text.say(self._language)} [{self._entry(mark)}]" for mark in self._numbers
        ]
        return [_TITLE.say(self._language), *notes] if notes else []

    def _label(self, mark: Mark) -> str:
        return f"{KINDS[mark.kind].say(self._language)} {self._numbers.setdefault(mark, len(self._numbers) + 1)}"

    def _entry(self, mark: Mark) -> str:
        entry = _SWITCH.format(name=mark.path.partition(".")[2]).say(self._language) if mark.is_switch else mark.path
        return f"{mark.source} {entry}".strip()
