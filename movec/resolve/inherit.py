"""Lay a move's own data over its base's."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

from movec.model.data import UNSTATED, Allowed, Damage, Data, Stated
from movec.resolve.conditions import meet
from movec.ruleset.ruleset import RuleSet

T = TypeVar("T")


class LeftOut(NamedTuple):
    """Inherited data that the child does not get. That is no error; `explain` shows it."""

    field: str
    why: Literal["overwritten", "conflict", "never"]
    item: str = ""
    """The tag, or the axis of conditions."""


Note = Callable[[LeftOut], None]


def _forget(_: LeftOut) -> None:
    pass


def inherit(base: Data, own: Data, ruleset: RuleSet, note: Note = _forget) -> Data:
    """`note` hears of what is left out."""
    targets = _targets(base.targets, own, note)
    aim = _overwrite("aim", base.aim, own.aim, note)
    if aim.value and targets.value and aim.value not in targets.value and own.aim.origin is None:
        note(LeftOut("aim", "conflict"))
        aim = UNSTATED
    inherits_entry = own.compound.origin is None and ruleset.inherits_compound_entry
    return Data(
        kind=_overwrite("kind", base.kind, own.kind, note),
        part=_overwrite("part", base.part, own.part, note),
        range=_overwrite("range", base.range, own.range, note),
        heights=_overwrite("height", base.heights, own.heights, note),
        targets=targets,
        aim=aim,
        conditions=_conditions(base.conditions, own.conditions, note),
        remarks=without_repeats(base.remarks + own.remarks) if own.remarks else base.remarks,
        damage=keep_basis(base.damage, _overwrite("damage", base.damage, own.damage, note)),
        to_hit=_overwrite("to_hit", base.to_hit, own.to_hit, note),
        shifts=base.shifts + own.shifts,
        tags=join_tags(base.tags, own.tags, ruleset, note),
        compound=base.compound if inherits_entry else own.compound,
    )


def _overwrite(field: str, base: Stated[T], own: Stated[T], note: Note) -> Stated[T]:
    if own.origin is None:
        return base
    if base.value is not None:
        note(LeftOut(field, "overwritten"))
    return own


def keep_basis(base: Stated[Damage | None], own: Stated[Damage | None]) -> Stated[Damage | None]:
    """A modifier alone keeps the inherited basis and type."""
    inherited, damage = base.value, own.value
    if own is base or not (damage and inherited) or damage.form != "modifier" or inherited.form == "special":
        return own
    return Stated(inherited._replace(modifier=damage.modifier, type=damage.type or inherited.type), own.origin)


def _targets(base: Stated[tuple[str, ...] | None], own: Data, note: Note) -> Stated[tuple[str, ...] | None]:
    if base.value is None:
        return own.targets
    shared = base.value if own.targets.value is None else tuple(t for t in base.value if t in own.targets.value)
    if not shared or (own.aim.value and own.aim.value not in shared):
        note(LeftOut("target", "conflict"))
        return own.targets
    return base if own.targets.value is None else Stated(shared, own.targets.origin)


def _conditions(
    base: Mapping[str, Stated[Allowed]], own: Mapping[str, Stated[Allowed]], note: Note
) -> Mapping[str, Stated[Allowed]]:
    if not (base and own):
        return base or own
    conditions = {**base, **own}
    for axis in own:
        if axis in base:
            shared = meet(base[axis].value, own[axis].value)
            if shared.values:
                conditions[axis] = Stated(shared, own[axis].origin)
            else:
                note(LeftOut("conditions", "conflict", axis))
    return conditions


def join_tags(
    base: tuple[Stated[str], ...], own: tuple[Stated[str], ...], ruleset: RuleSet, note: Note = _forget
) -> tuple[Stated[str], ...]:
    if not base:
        return own
    own_ids, kept = {tag.value for tag in own}, []
    for tag in base:
        if tag.value in own_ids:
            continue
        if not ruleset.is_inherited(tag.value):
            note(LeftOut("tags", "never", tag.value))
        elif own_ids & ruleset.excluded_by(tag.value):
            note(LeftOut("tags", "conflict", tag.value))
        else:
            kept.append(tag)
    return (*kept, *own)


def without_repeats(remarks: tuple[Stated[str], ...]) -> tuple[Stated[str], ...]:
    first: dict[str, Stated[str]] = {}
    for remark in remarks:
        first.setdefault(remark.value, remark)
    return tuple(first.values())
