"""What a sheet's traits, skills and equipment do to its techniques."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from movec.emit.gcs.words import words
from movec.importers.gcs.entries import JsonEntry, walk
from movec.importers.gcs.techniques import Item

_WEIGHT = re.compile(r"([0-9]+(?:\.[0-9]+)?) *([a-z#]*)")


class _Feature(NamedTuple):
    entry: JsonEntry
    levels: float
    """Those of what grants it."""


class Features:
    def __init__(self, sheet: JsonEntry) -> None:
        self._features = [
            *(feature for row in traits(sheet) for feature in _of(row, row.number("levels") or 0)),
            *(feature for row in _active(sheet.rows("skills")) for feature in _of(row, 0)),
            *(feature for row in _equipped(sheet) for feature in _of(row, row.number("level") or 0)),
        ]

    def level_bonus(self, item: Item) -> float:
        return self._total("skill_bonus", item)

    def points(self, item: Item) -> float:
        return max((item.row.number("points") or 0) + self._total("skill_point_bonus", item), 0)

    def _total(self, kind: str, item: Item) -> float:
        return sum(
            (entry.number("amount") or 0) * (levels if entry.flag("per_level") else 1)
            for entry, levels in self._features
            if entry.text("type") == kind
            and entry.text("selection_type") in ("", "skills_with_name")
            and entry.criterion("name").accepts(item.name)
            and entry.criterion("specialization").accepts(item.row.text("specialization"))
            and all(
                entry.criterion(part).accepts(*item.row.texts("tags", "categories")) for part in ("tags", "category")
            )
        )


def traits(sheet: JsonEntry) -> list[JsonEntry]:
    return _active([*sheet.rows("traits"), *sheet.rows("advantages")])


def encumbrance(sheet: JsonEntry) -> int:
    """Its level, from 0. A sheet does not store it."""
    rules = words().encumbrance
    lift = _weight(sheet.entry("calc").text(rules["lift"]))
    carried = [_weight(row.entry("calc").text("extended_weight")) for row in sheet.rows("equipment")]
    load = sum(amount for amount, unit in carried if unit == lift[1])
    return sum(load > lift[0] * multiple for multiple in rules["multiples"][:-1]) if lift[0] else 0


def _weight(text: str) -> tuple[float, str]:
    found = _WEIGHT.fullmatch(text.replace(",", ""))
    return (float(found[1]), found[2]) if found else (0, "")


def _active(rows: list[JsonEntry]) -> list[JsonEntry]:
    return [row for row, path in walk(rows) if not any(one.flag("disabled") for one in (*path, row))]


def _equipped(sheet: JsonEntry) -> list[JsonEntry]:
    return [row for row, _ in walk(sheet.rows("equipment")) if row.flag("equipped") and row.data.get("quantity") != 0]


def _of(row: JsonEntry, levels: float) -> Iterator[_Feature]:
    yield from (_Feature(entry, levels) for entry in row.entries("features"))
    for modifier in _active(row.entries("modifiers")):
        own = levels if modifier.flag("use_level_from_trait") else modifier.number("levels") or 0
        yield from (_Feature(entry, own) for entry in modifier.entries("features"))
