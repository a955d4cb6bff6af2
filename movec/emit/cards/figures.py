"""The numbers on a card: relative ones for anybody, or one character's own."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from movec.emit import wording
from movec.emit.cards.card import Figure, Ladder
from movec.emit.cards.relative import headroom, relative_levels
from movec.emit.computed import value_text
from movec.emit.labels import LABELS
from movec.fields.damage import say_damage
from movec.fields.reach import say_range
from movec.model.data import Range
from movec.model.moves import Variant
from movec.play.levels import Levels
from movec.play.situation import Use, use
from movec.ruleset.marks import Mark
from movec.ruleset.points import Points, PointTable, printed
from movec.ruleset.ruleset import RuleSet
from movec.syntax.keywords import FIELDS, WORDS
from movec.text import Language, Text, join, signed, with_modifier

ASSUMED = "*"
"""Follows the label of a number that rests on one which the game's text does not give."""

_BASE_LEVEL = Text("Base level", "基本レベル")
_LEVEL, _SKILL, _ROLL, _POINTS = (LABELS[name] for name in ("level", "skill", "roll", "points"))
_LABELLED = Text("{label} {value}", "{label}{value}")
_WORKED_OUT = Text.same("{written} → {value}")
_SHIFTED = Text("{value} (shifted from {written})", "{value}(本来は{written})")
_COUNTED = Text("{written} (already in the roll)", "{written}(判定値に計算済み)")
_DEFAULT_FROM = Text("{default} ({skill})", "{default}({skill})")
_MOST_STEPS = 6


class Numbers(NamedTuple):
    figures: list[Figure]
    reach: Range | None
    ladder: Ladder | None
    fields: dict[str, Text | None]
    """Replaces the move's own fields, by id. None takes away one that a figure shows."""
    rows: Sequence[tuple[Text, Text]] = ()
    assumed: bool = False


def for_anybody(groups: Sequence[Sequence[Variant]], ruleset: RuleSet, language: Language) -> list[Numbers]:
    relative = relative_levels((variant for group in groups for variant in group), ruleset)
    assumed = _assumes(ruleset, "levels.points")

    @cache
    def ladder_for(difficulty: str, most: int | None) -> Ladder | None:
        steps = _steps(ruleset.points.get(difficulty), most)
        return _ladder([(points, signed(gain)) for points, gain in steps], None, assumed, language)

    found = []
    for group in groups:
        first, fields = group[0], dict[str, Text | None]()
        defaults = [text for variant in group if (text := wording.default(variant))]
        levels = [with_modifier(*level) for variant in group if (level := relative[variant])]
        if first.parents and len(levels) == len(group):
            figures = [_figure(_BASE_LEVEL, levels, language)]
        elif first.components:
            roots = [variant.root.name for variant in group if variant.root]
            figures = [_figure(_SKILL, roots, language)] if roots else []
        else:
            figures = [_figure(FIELDS["default"].label, defaults, language)] if defaults else []
            fields["default"] = None
        if first.data.to_hit.value and not first.data.range.value:  # no diagram takes its room
            figures.append(_figure(FIELDS["to_hit"].label, [Text.same(signed(first.data.to_hit.value))], language))
            fields["to_hit"] = None
        if damage := first.data.damage.value:
            amount = say_damage(damage._replace(type=None), ruleset)
            figures.append(_figure(FIELDS["damage"].label, [amount], language, _damage_type(first, ruleset)))
            fields["damage"] = None
        if first.parent and len(set(defaults)) > 1:
            fields["default"] = join(_DEFAULT_FROM.format(default=wording.default(v), skill=_skills(v)) for v in group)
        rooms = [room for variant in group if (room := headroom(variant, ruleset)) is not None]
        ladder = ladder_for(_priced_as(first), max(rooms) if len(rooms) == len(group) else None)
        found.append(Numbers(figures, first.data.range.value, ladder, fields, assumed=assumed and bool(ladder)))
    return found


def for_character(group: Sequence[Variant], levels: Levels, language: Language) -> Numbers:
    """The first variant's numbers are the large ones, and each other has a row."""
    ruleset, first = levels.ruleset, group[0]
    used, *others = (use(levels, [variant], {})[0] for variant in group)
    standing, written = levels[first], wording.fields(first, ruleset)
    figures = [_figure(label, [value], language, unit) for label, value, unit in _results(used, levels)]
    fields: dict[str, Text | None] = {}
    if damage := first.data.damage.value:
        amount = say_damage(damage._replace(type=None), ruleset)
        if used.damage is None:
            figures.append(_figure(FIELDS["damage"].label, [amount], language, _damage_type(first, ruleset)))
        elif amount.en != str(used.damage):
            figures[-1]["unit"] = f"{figures[-1]['unit']} ({amount.say(language)})".lstrip()
        fields["damage"] = None
    ladder = _own_ladder(first, levels, language)
    if not (ladder or first.parents or first.modifier) and standing.default == standing.level:
        fields["default"] = None  # the level's figure says it all
    elif "default" in written and standing.default is not None and not ladder:
        fields["default"] = _WORKED_OUT.format(written=written["default"], value=standing.default)
    if "cap" in written and standing.max_level is not None:
        fields["cap"] = _WORKED_OUT.format(written=cap_text(first), value=standing.max_level)

    if "to_hit" in written and used.roll is not None:
        fields["to_hit"] = _COUNTED.format(written=written["to_hit"])

    marks: list[Mark] = []
    reach = levels.effective_range(first, marks)
    shift_assumed = reach != first.data.range.value and any(mark.kind == "assumed" for mark in marks)
    if reach and reach != first.data.range.value:
        fields["range"] = _SHIFTED.format(value=_marked(say_range(reach), shift_assumed), written=written["range"])

    rows = [(_skills(other.variant), _summary(other, levels)) for other in others]
    terms = ruleset.mechanics.value_terms
    rows += [(terms.name(name), value_text(value, ruleset)) for name, value in used.values.items() if value is not None]
    assumed = (
        shift_assumed
        or any(_rests_on_assumption(one, "roll", "damage") for one in (used, *others))
        or (ladder is not None and _assumes(ruleset, "levels.points"))
    )
    return Numbers(figures, reach, ladder, fields, rows, assumed)


def cap_text(variant: Variant) -> Text:
    """A card is read alone, so its cap names the base move, and a bare word such as `skill` gets its ±0."""
    cap = variant.cap
    if cap.origin not in ("default", "base", "skill"):
        return wording.cap(cap)
    is_move = cap.origin == "base" and isinstance(variant.base, Variant)
    origin = wording.name(variant.base) if is_move and variant.base else WORDS[cap.origin]
    return join([origin, signed(cap.modifier) or "±0"], Text.same(""))


def _results(used: Use, levels: Levels) -> list[tuple[Text, Text, Text | None]]:
    """The label, value and unit of its level, of its roll where that differs, and of its damage."""
    variant, level = used.variant, levels[used.variant].level
    results: list[tuple[Text, Text, Text | None]] = []
    if level is not None:
        assumed = any(mark.kind == "assumed" for mark in levels.marks(variant))
        results.append((_marked(_LEVEL, assumed), Text.same(str(level)), variant.root and _skills(variant)))
    if used.roll is not None and used.roll != level:
        results.append((_marked(_ROLL, _rests_on_assumption(used, "roll")), Text.same(str(used.roll)), None))
    if used.damage is not None:
        label = _marked(FIELDS["damage"].label, _rests_on_assumption(used, "damage"))
        results.append((label, Text.same(str(used.damage)), _damage_type(variant, levels.ruleset)))
    return results


def _summary(used: Use, levels: Levels) -> Text:
    return join(_LABELLED.format(label=label, value=value) for label, value, _ in _results(used, levels))


def _skills(variant: Variant) -> Text:
    """What tells it from the others on its card: its own skill, and any other that a component was chosen from."""
    chosen = (step.components[at] for step in variant.lineage() for at in step.choices)
    return join(dict.fromkeys(map(_root, (variant, *chosen))), Text.same(" + "))


def _root(variant: Variant) -> Text:
    """What its chain of defaults starts from: a skill, an attribute, or a skill's defense."""
    *_, first = variant.lineage()
    return wording.name(first.base or first)


def _own_ladder(variant: Variant, levels: Levels, language: Language) -> Ladder | None:
    """The levels that points give this character, around the one that they have."""
    standing = levels[variant]
    if standing.default is None or standing.level is None:
        return None
    gained = standing.level - standing.default
    most = None if standing.max_level is None else standing.max_level - standing.default
    steps = _steps(levels.ruleset.points.get(_priced_as(variant)), most, first=max(1, gained - 2))
    if steps:
        steps = [(0, 0), *steps[: _MOST_STEPS - 1]]
    current = next((at for at, (_, gain) in enumerate(steps) if gain == gained), None)
    shown = [(points, str(standing.default + gain)) for points, gain in steps]
    return _ladder(shown, current, _assumes(levels.ruleset, "levels.points"), language)


def _priced_as(variant: Variant) -> str:
    """The difficulty whose table prices its levels. A move with a cost has none."""
    return variant.definition.difficulty or "" if variant.definition.cost is None else ""


def _steps(table: PointTable | None, most: int | None, first: int = 1) -> list[tuple[Points, int]]:
    """The prices at which the level rises, and by how much, up to `most`."""
    if table is None:
        return []
    gains = range(first, first + _MOST_STEPS if most is None else min(first + _MOST_STEPS, most + 1))
    prices = dict.fromkeys(map(table.price, gains))
    return [(price, table.levels(price) if most is None else min(table.levels(price), most)) for price in prices]


def _ladder(steps: list[tuple[Points, str]], current: int | None, assumed: bool, language: Language) -> Ladder | None:
    if not steps:
        return None
    return {
        "labels": (_marked(_POINTS, assumed).say(language), _LEVEL.say(language)),
        "steps": [("½" if points == Fraction(1, 2) else printed(points), level) for points, level in steps],
        "current": current,
    }


def _figure(label: Text, lines: Sequence[Text], language: Language, unit: Text | None = None) -> Figure:
    said = list(dict.fromkeys(line.say(language) for line in lines))
    return {
        "label": label.say(language),
        "lines": said,
        "unit": unit.say(language) if unit else "",
        "is_number": len(said) == 1 and said[0].lstrip("+-").isdecimal(),
    }


def _damage_type(variant: Variant, ruleset: RuleSet) -> Text | None:
    damage = variant.data.damage.value
    return ruleset.damage_types.name(damage.type) if damage and damage.type else None


def _marked(text: Text, assumed: bool) -> Text:
    return Text(text.en + ASSUMED, text.ja + ASSUMED) if assumed else text


def _assumes(ruleset: RuleSet, path: str) -> bool:
    return any(mark.kind == "assumed" for mark in ruleset.marks_at(path))


def _rests_on_assumption(used: Use, *targets: str) -> bool:
    return any(step.assumed and any(change.target in targets for change in step.changes) for step in used.steps)
