"""For each value of a variant: where it came from, and what was overwritten or left out on the way."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from movec.emit import wording
from movec.model.data import Origin
from movec.model.moves import Variant, ancestry
from movec.resolve.inherit import LeftOut, inherit
from movec.ruleset.marks import Mark
from movec.ruleset.ruleset import INHERIT_COMPOUND_ENTRY, RuleSet
from movec.syntax.keywords import FIELDS, WORDS
from movec.text import Text

Status = Literal["used", "overwritten", "conflict", "never", "added"]

_ACCUMULATING = ("target", "conditions", "defense", "tags")


class Contribution(NamedTuple):
    status: Status
    origin: Origin
    text: Text


class Explained(NamedTuple):
    field: str
    value: Text
    sources: list[Contribution]


def explain(variant: Variant, ruleset: RuleSet) -> list[Explained]:
    """Resolution keeps one step for each value, so the whole story is put together here, on request."""
    values = wording.fields(variant, ruleset)
    sources: dict[str, list[Contribution]] = {field: [] for field in FIELDS}
    for field, origin in _own(variant):
        sources[field].append(_quoted("used", origin))
    for field, contribution in dict.fromkeys(_of_data(variant, ruleset)):
        sources[field].append(contribution)
    fields = (field for field in FIELDS if field in values or sources[field])
    return [Explained(field, values.get(field, WORDS["none"]), sources[field]) for field in fields]


def _own(variant: Variant) -> Iterator[tuple[str, Origin]]:
    spans = {"default": variant.default and variant.default.span, "combines": variant.definition.combines}
    for field, span in {**spans, "cap": variant.cap.span}.items():
        if span:
            yield field, Origin(variant.name, span)


def _of_data(variant: Variant, ruleset: RuleSet) -> Iterator[tuple[str, Contribution]]:
    final, ancestors = variant.data.origins(), ancestry([variant])
    left_out = _left_out(ancestors, ruleset)
    gone = {(one.field, one.stated.origin): one.why for one in left_out if one.field not in ("tags", "conditions")}
    for ancestor in ancestors:
        for field, origins in ancestor.definition.data.origins().items():
            for origin in origins:
                is_final = origin in final.get(field, ())
                if field == "compound" and not is_final:
                    continue
                if is_final or _still_counts(field, origin, variant, ancestors, left_out):
                    yield field, _quoted("used", origin)
                elif field not in ("tags", "conditions"):
                    yield (
                        field,
                        _quoted(gone.get((field, origin), "never" if field == "aim" else "overwritten"), origin),
                    )
        yield from _compound_modifiers(ancestor, variant, ruleset)
    yield from ((one.field, _part_left_out(one, ruleset)) for one in left_out if one.field in ("tags", "conditions"))


def _left_out(ancestors: list[Variant], ruleset: RuleSet) -> list[LeftOut]:
    found: list[LeftOut] = []
    for child in ancestors:
        if isinstance(child.base, Variant):
            inherit(child.base.data, child.definition.data, ruleset, found.append)
        for other in child.components[1:]:
            lost = (tag for tag in other.data.tags if tag.value not in child.data.tag_ids)
            inherited = ruleset.tags.terms
            found += (
                LeftOut("tags", t, "conflict" if inherited[t.value].entry.get("inherited", True) else "never")
                for t in lost
            )
    return found


def _still_counts(
    field: str, origin: Origin, variant: Variant, ancestors: list[Variant], left_out: list[LeftOut]
) -> bool:
    """Whether an ancestor's value is part of the result, though a nearer move had the last word."""
    if field == "damage":
        damage = variant.data.damage.value
        stated = next(a.definition.data.damage.value for a in ancestors if a.definition.data.damage.origin == origin)
        nearer = next((a.definition.data.damage.value for a in ancestors if _has_basis(a)), None)
        return bool(damage and stated and stated.roll and stated.roll is damage.roll and stated is nearer)
    if field == "height":
        return any(
            origin == part.data.heights.origin
            for a in ancestors
            if a.data.heights == variant.data.heights
            for part in a.components
        )
    return field in _ACCUMULATING and field != "tags" and not _is_cut_off(field, origin, ancestors, left_out)


def _has_basis(variant: Variant) -> bool:
    damage = variant.definition.data.damage.value
    return damage is not None and damage.roll is not None


def _is_cut_off(field: str, origin: Origin, ancestors: list[Variant], left_out: list[LeftOut]) -> bool:
    """A conflict drops a restriction along with every older one that it had absorbed."""
    conflicts = {one.stated.origin for one in left_out if one.field == field}
    at_conflict = [a for a in ancestors if conflicts.intersection(a.definition.data.origins().get(field, ()))]
    older = ancestry(at_conflict) if field == "target" else at_conflict
    return any(origin in a.definition.data.origins().get(field, ()) for a in older)


def _compound_modifiers(compound: Variant, variant: Variant, ruleset: RuleSet) -> Iterator[tuple[str, Contribution]]:
    for entry, origin in (component.data.compound for component in compound.components):
        if entry and origin:
            data, own = variant.data, compound.data
            counted = {
                "damage": entry.damage and data.damage is own.damage,
                "to_hit": entry.to_hit and data.to_hit is own.to_hit,
                "defense": entry.defense,
            }
            text = wording.compound_entry(entry, ruleset)
            yield from ((field, Contribution("added", origin, text)) for field, counts in counted.items() if counts)


def _part_left_out(left_out: LeftOut, ruleset: RuleSet) -> Contribution:
    value, origin = left_out.stated
    assert origin
    if isinstance(value, str):
        return Contribution(left_out.why, origin, ruleset.tags.name(value))
    return _quoted(left_out.why, origin)


def _quoted(status: Status, origin: Origin) -> Contribution:
    return Contribution(status, origin, Text.same(origin.span.text))


def data_marks(variant: Variant, ruleset: RuleSet) -> dict[str, tuple[Mark, ...]]:
    """The Readings that shaped each field."""
    ancestors, paths = ancestry([variant]), dict[str, list[str]]()
    stated = (a.definition.data.damage.value for a in ancestors if a.data.damage.origin == variant.data.damage.origin)
    if variant.data.damage.value and variant.data.damage.value.roll and any(d and d.form == "modifier" for d in stated):
        paths["damage"] = ["readings.damage_modifier"]
    if any(one.field == "tags" and one.why == "conflict" for one in _left_out(ancestors, ruleset)):
        paths["tags"] = ["readings.tag_exclusion"]
    if variant.cap.span is None and variant.cap.origin == "default" and not variant.components:
        paths["cap"] = ["levels.unwritten_cap"]
    if (
        isinstance(variant.base, Variant)
        and variant.base.data.compound.value
        and not variant.definition.data.compound.value
    ):
        paths["compound"] = [f"switches.{INHERIT_COMPOUND_ENTRY}"]
    if parts := variant.components:
        paths["combines"] = ["readings.compound_order", "readings.compound_variants"]
        if variant.data.part.value and not all(part.data.part.value for part in parts):
            paths["part"] = ["readings.compound_part"]
        if len(shifts := [shift for part in parts for shift in part.data.shifts]) > len(set(shifts)):
            paths["defense"] = ["readings.shared_ancestor"]
    return {field: marks for field, listed in paths.items() if (marks := ruleset.marks_at(*listed))}
