"""What a move does. Every value keeps the place where it was written."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from movec.model.expression import Expression
from movec.source import Span

T_co = TypeVar("T_co", covariant=True)


class Origin(NamedTuple):
    move: str
    span: Span


class Stated(NamedTuple, Generic[T_co]):
    value: T_co
    origin: Origin | None
    """None when no move states it. With an origin, a value of None was cleared by `none`."""


UNSTATED: Stated[Any] = Stated(None, None)


class Range(NamedTuple):
    min: int
    max: int


class Allowed(NamedTuple):
    """The values that are left on one axis of conditions."""

    values: tuple[str | bool, ...]
    named: bool
    """Whether a clause names them, as `crouched` does and `not lying` does not."""


class Damage(NamedTuple):
    form: Literal["st", "dice", "formula", "modifier", "special"]
    basis: str | None = None
    roll: Expression | None = None
    """The dice or formula, without the modifier. Its variables are the rule set's ids."""
    modifier: int = 0
    type: str | None = None


class Shift(NamedTuple):
    """One modifier to one defense. Equal shifts are one contribution, however many paths bring it."""

    defense: str
    amount: int
    origin: Origin
    via: tuple[Span | None, int] | None = None
    """For a compound modifier: the compound that added it, and for which of its components."""


class CompoundEntry(NamedTuple):
    allowed: bool
    damage: int = 0
    to_hit: int = 0
    defense: tuple[tuple[str, int], ...] = ()


class Data(NamedTuple):
    kind: Stated[str | None] = UNSTATED
    part: Stated[str | None] = UNSTATED
    range: Stated[Range | None] = UNSTATED
    heights: Stated[tuple[str, ...] | None] = UNSTATED
    targets: Stated[tuple[str, ...] | None] = UNSTATED
    aim: Stated[str | None] = UNSTATED
    conditions: Mapping[str, Stated[Allowed]] = MappingProxyType({})
    remarks: tuple[Stated[str], ...] = ()
    """Conditions that are only text."""
    damage: Stated[Damage | None] = UNSTATED
    to_hit: Stated[int | None] = UNSTATED
    shifts: tuple[Shift, ...] = ()
    tags: tuple[Stated[str], ...] = ()
    compound: Stated[CompoundEntry | None] = UNSTATED

    @property
    def defense(self) -> dict[str, int]:
        """The total for each defense that has one other than zero."""
        totals: dict[str, int] = {}
        for shift in self.shifts:
            totals[shift.defense] = totals.get(shift.defense, 0) + shift.amount
        return {defense: total for defense, total in totals.items() if total}

    @property
    def tag_ids(self) -> list[str]:
        return sorted(tag.value for tag in self.tags)

    def origins(self) -> dict[str, list[Origin]]:
        """For each field, by its id in `keywords.yaml`, the places that its value comes from."""
        stated: dict[str, Iterable[Stated[object] | Shift]] = {
            "kind": [self.kind],
            "part": [self.part],
            "range": [self.range],
            "height": [self.heights],
            "target": [self.targets],
            "aim": [self.aim],
            "conditions": [*self.conditions.values(), *self.remarks],
            "damage": [self.damage],
            "to_hit": [self.to_hit],
            "defense": self.shifts,
            "tags": self.tags,
            "compound": [self.compound],
        }
        found = {field: dict.fromkeys(v.origin for v in values if v.origin) for field, values in stated.items()}
        return {field: list(origins) for field, origins in found.items() if origins}
