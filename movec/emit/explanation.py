"""The answer of `movec explain`."""

from collections.abc import Iterator, Sequence

from movec.emit import json_output, level_steps, provenance, wording
from movec.emit.footnotes import Footnotes
from movec.emit.json_output import Json
from movec.emit.provenance import Contribution, Status
from movec.model.moves import Variant
from movec.play.levels import Levels
from movec.resolve.program import Program
from movec.syntax.keywords import FIELDS, WORDS
from movec.text import Language, Text
from movec.width import pad, width

_STATUSES: dict[Status, Text] = {
    "used": Text("{text}: from {move} ({place})", "{text}: {move}より({place})"),
    "added": Text("{text}: compound modifier of {move} ({place})", "{text}: {move}の複合修正({place})"),
    "overwritten": Text("{text}: from {move} ({place}), overwritten", "{text}: {move}より({place})、上書きされた"),
    "conflict": Text(
        "{text}: from {move} ({place}), left out as it conflicts",
        "{text}: {move}より({place})、矛盾するので受け継がない",
    ),
    "never": Text("{text}: from {move} ({place}), never passed on", "{text}: {move}より({place})、受け継がれない"),
}
_LEVEL = Text("Level", "レベル")


def as_json(variant: Variant, program: Program, levels: Levels | None, language: Language) -> Json:
    ruleset, span = program.ruleset, variant.definition.span
    steps = _level(variant, program, levels)
    marks = [*(m for of_field in provenance.data_marks(variant, ruleset).values() for m in of_field)]
    marks += (mark for line in steps for mark in line.marks)
    return {
        "id": program.ids[variant],
        "name": variant.name,
        "file": span.source.name,
        "line": span.line,
        "fields": [
            {
                "field": field,
                "label": FIELDS[field].label.say(language),
                "value": value.say(language),
                "sources": [_source_json(source, language) for source in sources],
            }
            for field, value, sources in provenance.explain(variant, ruleset)
        ],
        "level": [line.text.say(language).strip() for line in steps],
        "marks": [json_output.mark(mark, language) for mark in dict.fromkeys(marks)],
    }


def _source_json(source: Contribution, language: Language) -> Json:
    move, span = source.origin
    return {
        "status": source.status,
        "text": source.text.say(language),
        "move": move,
        "file": span.source.name,
        "line": span.line,
    }


def as_lines(variants: Sequence[Variant], program: Program, levels: Levels | None, language: Language) -> list[str]:
    notes = Footnotes(language)
    printed = [line for variant in variants for line in (*_lines(variant, program, levels, notes, language), "")]
    return [*printed, *notes.lines()] if notes else printed[:-1]


def _lines(
    variant: Variant, program: Program, levels: Levels | None, notes: Footnotes, language: Language
) -> Iterator[str]:
    ruleset = program.ruleset
    explained = {one.field: one for one in provenance.explain(variant, ruleset)}
    marks = provenance.data_marks(variant, ruleset)
    columns = max(width(field.label.say(language)) for field in FIELDS.values())
    rating = wording.rating(variant, ruleset)
    yield "  ".join([program.ids[variant], *([rating.say(language)] if rating else []), variant.definition.span.place])
    for field in (field for field in FIELDS if field in explained or field in marks):
        _, value, sources = explained.get(field) or (field, WORDS["none"], [])
        label = pad(FIELDS[field].label.say(language), columns)
        yield f"  {label}  {value.say(language)}{notes.cite(marks.get(field, ()))}"
        for status, (move, span), text in sources:
            source = _STATUSES[status].format(text=text, move=move, place=span.place)
            yield f"  {' ' * columns}    {source.say(language)}"
    for at, line in enumerate(_level(variant, program, levels)):
        yield f"  {pad('' if at else _LEVEL.say(language), columns)}  {line.text.say(language)}{notes.cite(line.marks)}"


def _level(variant: Variant, program: Program, levels: Levels | None) -> list[level_steps.Line]:
    return list(
        level_steps.for_character(variant, levels) if levels else level_steps.for_anyone(variant, program.ruleset)
    )
