"""Warn of a cap under the default, in a rule set where that lowers the level."""

from collections.abc import Iterator

from movec.diagnostics import Diagnostic, diagnose
from movec.model.moves import Ability, Variant
from movec.resolve.program import Program
from movec.ruleset.ruleset import RuleSet


def low_caps(program: Program) -> Iterator[Diagnostic]:
    """Those that are under the default for every character."""
    for variant in program.variants:
        if variant.cap.span and (left := room(variant)) is not None and left < 0 and _lowers(program.ruleset, left):
            yield low_cap(variant)


def low_cap(variant: Variant) -> Diagnostic:
    return diagnose("cap-below-default", variant.cap.span or variant.definition.span, move=variant.name)


def room(variant: Variant) -> int | None:
    """The cap less the default, when that is the same for every character."""
    cap, base = variant.cap, variant.base
    if cap.origin == "default":
        return cap.modifier
    if cap.origin == "base" or (cap.origin == "skill" and isinstance(base, Ability)):
        return cap.modifier - variant.modifier
    if len(cap.options) == 1 and cap.options[0].target == (base.move if isinstance(base, Variant) else base):
        return cap.options[0].modifier - variant.modifier
    return None


def _lowers(ruleset: RuleSet, cap: int) -> bool:
    from movec.ruleset.formula import Values  # a plain check needs no formula

    highest = ruleset.mechanics.max_level.run(Values({"cap": cap, "default": 0, "first_point": 0}))
    return highest is not None and bool(highest < 0)
