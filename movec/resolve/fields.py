"""Read the fields that say what a move does, which need only the rule set's vocabulary."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from movec import limits
from movec.diagnostics import over_limit
from movec.model.data import CompoundEntry, Damage, Range
from movec.model.vocabulary import Vocabulary
from movec.resolve.conditions import read_conditions
from movec.resolve.damage import read_damage
from movec.resolve.words import FieldReader
from movec.syntax import nodes
from movec.syntax.keywords import FIELDS
from movec.syntax.parsing import read_number


def _range(reader: FieldReader, node: nodes.Stretches) -> Range:
    stretches = [(_distance(reader, first), _distance(reader, last)) for first, last in node.stretches]
    if reader.failed:
        return Range(0, 0)
    whole = Range(min(map(min, stretches)), max(map(max, stretches)))
    tidy = f"{whole.min or 'C'}-{whole.max}"
    ends = [end for stretch in stretches for end in stretch]
    if ends != sorted(ends):
        reader.fail("invalid-range", None, tidy)
    elif any(later[0] > earlier[1] + 1 for earlier, later in pairwise(stretches)):
        reader.fail("invalid-range.gap", None, tidy)
    return whole


def _distance(reader: FieldReader, word: nodes.Word) -> int:
    distance = read_number(word.text) if word.text.isdigit() else 0
    if distance is None and not reader.failed:
        reader.failed = True
        reader.report(over_limit(limits.NUMBER, reader.written.span(word)))
    return int(distance or 0)


def _heights(reader: FieldReader, node: nodes.Stretches) -> tuple[str, ...]:
    heights = reader.ruleset.heights
    order, chosen = list(heights.terms), set()
    for first, last in node.stretches:
        if first == last:
            chosen.update(reader.words(first, heights))
        elif all(ends := [reader.word(first, heights), reader.word(last, heights)]):
            low, high = sorted(map(order.index, ends))
            chosen.update(order[low : high + 1])
    return heights.ordered(chosen)


def _targets(reader: FieldReader, node: nodes.Words) -> tuple[str, ...]:
    locations = reader.ruleset.locations
    named = {location for word in node.words for location in reader.words(word, locations)}
    allowed = locations.ordered(locations.terms.keys() - named if node.negated else named)
    if not (allowed or reader.failed):
        reader.fail("self-contradiction.targets")
    return allowed


def _tags(reader: FieldReader, node: nodes.Words) -> tuple[str, ...]:
    vocabulary = reader.ruleset.tags
    tags = vocabulary.ordered({tag for word in node.words for tag in reader.words(word, vocabulary)})
    for tag in tags:
        if clash := next((other for other in tags if other in reader.ruleset.excluded_by(tag)), None):
            reader.fail("self-contradiction.tags", one=vocabulary.name(tag), other=vocabulary.name(clash))
            break
    return tags


def _shifts(reader: FieldReader, node: nodes.Shifts, words: Vocabulary) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for word, amount in node.shifts:
        shifted = reader.word(word, words)
        if shifted and shifted in amounts:
            reader.fail("self-contradiction.twice", word)
        amounts[shifted] = amount.value
    return amounts


def _defense(reader: FieldReader, node: nodes.Shifts) -> tuple[tuple[str, int], ...]:
    return tuple(_shifts(reader, node, reader.ruleset.defenses).items())


def _compound(reader: FieldReader, node: nodes.Shifts | nodes.Keyword) -> CompoundEntry:
    if isinstance(node, nodes.Keyword):
        return CompoundEntry(allowed=node.id == "yes")
    labels = {name: {"en": FIELDS[name].label.en.lower(), "ja": FIELDS[name].label.ja} for name in ("damage", "to_hit")}
    amounts = _shifts(reader, node, Vocabulary({**labels, **{term.id: term.entry for term in reader.ruleset.defenses}}))
    return CompoundEntry(True, amounts.pop("damage", 0), amounts.pop("to_hit", 0), tuple(amounts.items()))


def _damage(reader: FieldReader, node: nodes.DamageRoll | nodes.Keyword) -> Damage:
    return Damage("special") if isinstance(node, nodes.Keyword) else read_damage(reader, node)


READERS: Mapping[str, Callable[[FieldReader, Any], Any]] = {
    "kind": lambda reader, node: reader.word(node, reader.ruleset.kinds),
    "part": lambda reader, node: reader.word(node, reader.ruleset.parts),
    "range": _range,
    "height": _heights,
    "target": _targets,
    "aim": lambda reader, node: reader.word(node, reader.ruleset.locations),
    "conditions": read_conditions,
    "damage": _damage,
    "to_hit": lambda _, node: node.value,
    "defense": _defense,
    "tags": _tags,
    "compound": _compound,
}
"""How each field's parsed value becomes data. `none` never reaches these, except for Compound."""
