"""Each resolved value as the notation would write it, in both languages."""

import re
from collections.abc import Iterable, Mapping, Sequence

from movec.model.data import CompoundEntry, Damage, Data, Range
from movec.model.expression import Call, Chain, Constant, Expression
from movec.model.moves import Cap, Move, Reference, Requirement, Step, Target, Variant
from movec.model.vocabulary import Vocabulary
from movec.ruleset.points import Points
from movec.ruleset.ruleset import RuleSet, value_of
from movec.syntax.keywords import FIELDS, WORDS
from movec.text import OR, SPACE, Text, join, signed

_SPAN = Text("{first}-{last}", "{first}〜{last}")
_SIGNED_SPAN = Text("{first} to {last}", "{first}〜{last}")
_ALL_BUT = Text("not {words}", "{words}以外")
_DOTTED = Text(", ", "・")
_AND = Text(" and ", "と")
_MINIMUM = Text("{name} {minimum}+", "{name}{minimum}以上")
_POINTS = Text("{points} points", "{points}CP")
_OF_COMPONENTS = Text("{formula} of its moves", "構成要素の {formula}")
_ENDS = {"lowest": Text("lowest", "最低"), "highest": Text("highest", "最高")}
_NOTHING = Text("", "")


def number(value: Points) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def points(value: Points) -> Text:
    return Text("1 point", "1CP") if value == 1 else _POINTS.format(points=number(value))


def name(target: Target | Variant) -> Text:
    """A move goes by its alias in the other language."""
    if isinstance(target, Variant):
        return target.move.titles
    return target.titles if isinstance(target, Move) else target.name


def variant_title(variant: Variant) -> Text:
    """Its name with its chain of defaults, the nearest step first."""
    chain = [name(step) for step in variant.chain()]
    return (
        Text("{name} ({chain})", "{name}({chain})").format(name=name(variant), chain=join(chain))
        if chain
        else name(variant)
    )


def with_modifier(text: Text, modifier: int) -> Text:
    return join([text, signed(modifier)], _NOTHING)


def rating(variant: Variant, ruleset: RuleSet) -> Text | None:
    """The difficulty or the cost."""
    definition = variant.definition
    if definition.cost is not None:
        return points(definition.cost)
    return ruleset.difficulties.name(definition.difficulty) if definition.difficulty else None


def default(variant: Variant) -> Text | None:
    if variant.base is None:
        return WORDS["none"] if variant.definition.counts_levels else None
    return with_modifier(name(variant.base), variant.modifier)


def components(variant: Variant) -> Text | None:
    return join(map(name, variant.components), Text.same(" + ")) if variant.components else None


def compound_formula(ruleset: RuleSet, count: int, levels: Sequence[int] = ()) -> Text:
    """The rule set's formula for a compound's default, with its components' `levels` put in when they are known."""
    ends = {"lowest": str(min(levels)), "highest": str(max(levels))} if levels else _ENDS
    words: dict[str, Text | str] = {**ends, "count": str(count)}
    pieces = re.split(r"(\w+)", str(value_of(ruleset.table["compounds"]["default"])))
    formula = join((words.get(piece, piece) for piece in pieces), _NOTHING)
    return formula if levels else _OF_COMPONENTS.format(formula=formula)


def cap(value: Cap) -> Text:
    if value.origin == "named":
        return join((with_modifier(_referred(option), option.modifier) for option in value.options), OR)
    return with_modifier(WORDS[value.origin], value.modifier)


def requirement(need: Requirement | Reference, *, nested: bool = False) -> Text:
    if isinstance(need, Reference):
        text = _referred(need)
        return text if need.minimum is None else _MINIMUM.format(name=text, minimum=need.minimum)
    text = join((requirement(part, nested=True) for part in need.parts), _AND if need.mode == "all" else OR)
    return Text.same("({text})").format(text=text) if nested and len(need.parts) > 1 else text


def _referred(reference: Reference) -> Text:
    return _selected(name(reference.target) if reference.target else Text.same(reference.span.text), reference.selector)


def _selected(text: Text, selector: Sequence[Step]) -> Text:
    """A name with its selector. A step that may mean several things stays as it is written."""
    steps = [
        _selected(name(*step.meanings), step.inner) if len(step.meanings) == 1 else step.span.text for step in selector
    ]
    return Text.same("{name} ({steps})").format(name=text, steps=join(steps, Text.same(" + "))) if steps else text


def distance(steps: int) -> str:
    return str(steps) if steps else WORDS["close"].en


def reach(value: Range) -> Text:
    if value.min == value.max:
        return Text.same(distance(value.min))
    return (_SIGNED_SPAN if value.min < 0 else _SPAN).format(first=distance(value.min), last=distance(value.max))


def heights(ids: tuple[str, ...], words: Vocabulary) -> Text:
    order = list(words.terms)
    if len(ids) > 1 and order.index(ids[-1]) - order.index(ids[0]) == len(ids) - 1:
        return _SPAN.format(first=words.name(ids[0]), last=words.name(ids[-1]))
    return join(map(words.name, ids))


def targets(ids: tuple[str, ...], words: Vocabulary) -> Text:
    others = [term.name for term in words if term.id not in ids]
    if 0 < len(others) < len(ids):
        return _ALL_BUT.format(words=join(others, _DOTTED))
    return join(map(words.name, ids), _DOTTED)


def conditions(data: Data, ruleset: RuleSet) -> Text | None:
    clauses: list[Text | str] = []
    for axis_id, axis in ruleset.axes.items():
        if stated := data.conditions.get(axis_id):
            allowed = stated.value
            others = [value for value in axis.values if value not in allowed.values]
            negate = axis.words and not allowed.named and len(others) == 1
            clauses.append(_ALL_BUT.format(words=axis.say(others)) if negate else axis.say(allowed.values))
    clauses += [remark.value for remark in data.remarks]
    return join(clauses) if clauses else None


def damage(value: Damage, ruleset: RuleSet) -> Text:
    if value.roll is None:
        amount = with_modifier(WORDS["special"] if value.form == "special" else _NOTHING, value.modifier)
    else:
        amount = with_modifier(roll(value.roll, ruleset), value.modifier)
    amount = amount if amount.en else Text.same("±0")
    return join([amount, ruleset.damage_types.name(value.type)], SPACE) if value.type else amount


def roll(node: Expression, ruleset: RuleSet, *, tight: bool = False) -> Text:
    """A damage formula. `tight` asks for parentheses around an operation."""
    if isinstance(node, Constant):
        return Text.same(str(node.value))
    if isinstance(node, Chain):
        is_sum = node.operators[0] in "+-"
        operands = [roll(o, ruleset, tight=not is_sum or _is_sum(o)) for o in node.operands]
        text = join((part for pair in zip(("", *node.operators), operands, strict=True) for part in pair), _NOTHING)
        return Text.same("({text})").format(text=text) if tight else text
    if not isinstance(node, Call):
        return (ruleset.damage_bases if node.name in ruleset.damage_bases.terms else ruleset.attributes).name(node.name)
    if node.name == "d":
        return join((roll(argument, ruleset, tight=True) for argument in node.arguments), Text.same("d"))
    arguments = join((roll(argument, ruleset) for argument in node.arguments), Text.same(", "))
    return Text.same("{name}({arguments})").format(name=node.name, arguments=arguments)


def _is_sum(node: Expression) -> bool:
    return isinstance(node, Chain) and node.operators[0] in "+-"


def defense(amounts: Mapping[str, int], ruleset: RuleSet) -> Text | None:
    words = ruleset.defenses
    return _listed(with_modifier(words.name(one), amounts[one]) for one in words.ordered(amounts) if amounts[one])


def compound_entry(entry: CompoundEntry, ruleset: RuleSet) -> Text:
    plain = (("damage", entry.damage), ("to_hit", entry.to_hit))
    labelled = (with_modifier(Text(FIELDS[f].label.en.lower(), FIELDS[f].label.ja), n) for f, n in plain if n)
    return _listed([*labelled, defense(dict(entry.defense), ruleset)]) or WORDS["yes" if entry.allowed else "no"]


def _listed(parts: Iterable[Text | None]) -> Text | None:
    present = [part for part in parts if part]
    return join(present) if present else None


def fields(variant: Variant, ruleset: RuleSet) -> dict[str, Text]:
    """Every field that the variant has, by its id in `keywords.yaml`, in that order. Free text is not here."""
    definition = variant.definition
    has_cap = ruleset.supports("cap") and (variant.cap.span is not None or variant.cap.origin != "none")
    found = {
        "default": default(variant),
        "combines": components(variant),
        "prerequisite": definition.prerequisites and requirement(definition.prerequisites),
        "cap": cap(variant.cap) if has_cap else None,
        **data_fields(variant.data, ruleset),
    }
    return {field: text for field, text in found.items() if text}


def data_fields(data: Data, ruleset: RuleSet) -> dict[str, Text]:
    found = {
        "kind": ruleset.kinds.name(data.kind.value) if data.kind.value else None,
        "part": ruleset.parts.name(data.part.value) if data.part.value else None,
        "range": data.range.value and reach(data.range.value),
        "height": heights(data.heights.value, ruleset.heights) if data.heights.value else None,
        "target": targets(data.targets.value, ruleset.locations) if data.targets.value else None,
        "aim": ruleset.locations.name(data.aim.value) if data.aim.value else None,
        "conditions": conditions(data, ruleset),
        "damage": data.damage.value and damage(data.damage.value, ruleset),
        "to_hit": Text.same(signed(data.to_hit.value)) if data.to_hit.value else None,
        "defense": defense(data.defense, ruleset),
        "tags": _listed(map(ruleset.tags.name, ruleset.tags.ordered(data.tag_ids))),
        "compound": data.compound.value and compound_entry(data.compound.value, ruleset),
    }
    return {field: text for field, text in found.items() if text}
