"""A legal compound's data, and how its components' variants pair up."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import TypeVar

from movec.model.data import UNSTATED, Allowed, Damage, Data, Origin, Shift, Stated
from movec.model.moves import Variant
from movec.resolve.conditions import meet
from movec.resolve.inherit import join_tags, keep_basis, without_repeats
from movec.ruleset.ruleset import RuleSet
from movec.source import Span

T = TypeVar("T")


def partners(primary: Variant, variants: Sequence[Variant]) -> Sequence[Variant]:
    """Another component's variants of the primary's skill, or all of them when it has none of that skill."""
    return [variant for variant in variants if variant.root == primary.root] or variants


def combine(components: Sequence[Variant], own: Data, ruleset: RuleSet, at: Span | None = None) -> Data:
    """The primary's data, which inherits from the others in order, with every compound modifier added."""
    assert ruleset.compounds
    data = [component.data for component in components]
    support = ruleset.compounds.support_kind
    entries = [(entry, origin) for entry, origin in (d.compound for d in data) if entry and origin]
    added = (
        Shift(defense, amount, origin, (at, place))
        for place, (entry, origin) in enumerate(entries)
        for defense, amount in entry.defense
    )
    damage = reduce(keep_basis, (d.damage for d in reversed(data) if d.damage.value), UNSTATED)
    return Data(
        kind=_first(sorted((d.kind for d in data), key=lambda kind: kind.value == support)),
        part=_first(d.part for d in data),
        range=_first(d.range for d in data),
        heights=_shared(d.heights for d in data),
        targets=_shared(d.targets for d in data),
        conditions=_conditions(data),
        remarks=without_repeats(tuple(remark for d in data for remark in d.remarks)),
        damage=_add_damage(damage, [(entry.damage, origin) for entry, origin in entries if entry.damage]),
        to_hit=_add_to_hit(_first(d.to_hit for d in data), [(e.to_hit, origin) for e, origin in entries if e.to_hit]),
        # Equal shifts come from one ancestor, and count once.
        shifts=(*dict.fromkeys(shift for d in data for shift in d.shifts), *added),
        tags=reduce(lambda tags, other: join_tags(other.tags, tags, ruleset), data[1:], data[0].tags),
        compound=own.compound,
    )


def _first(values: Iterable[Stated[T | None]]) -> Stated[T | None]:
    return next((stated for stated in values if stated.value is not None), UNSTATED)


def _shared(values: Iterable[Stated[tuple[str, ...] | None]]) -> Stated[tuple[str, ...] | None]:
    stated = [one for one in values if one.value]
    if not stated:
        return UNSTATED
    narrowest = min(stated, key=lambda one: len(one.value or ()))
    shared = tuple(word for word in narrowest.value or () if all(word in (one.value or ()) for one in stated))
    return Stated(shared, narrowest.origin)


def _conditions(data: Sequence[Data]) -> dict[str, Stated[Allowed]]:
    conditions: dict[str, Stated[Allowed]] = {}
    for axis, stated in (item for one in data for item in one.conditions.items()):
        earlier = conditions.get(axis, stated)
        shared = meet(earlier.value, stated.value)
        conditions[axis] = Stated(shared, earlier.origin if shared.values == earlier.value.values else stated.origin)
    return conditions


def _add_damage(stated: Stated[Damage | None], amounts: Sequence[tuple[int, Origin]]) -> Stated[Damage | None]:
    if not amounts:
        return stated
    damage = stated.value or Damage("modifier")
    total = damage.modifier + sum(amount for amount, _ in amounts)
    return Stated(damage._replace(modifier=total), stated.origin or amounts[0][1])


def _add_to_hit(stated: Stated[int | None], amounts: Sequence[tuple[int, Origin]]) -> Stated[int | None]:
    if not amounts:
        return stated
    return Stated((stated.value or 0) + sum(amount for amount, _ in amounts), stated.origin or amounts[0][1])
