"""CSV with a row for each move as it is written, so that `movec import` can read it back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from movec import resources
from movec.emit import wording
from movec.emit.job import Job
from movec.model.moves import Definition, Variant
from movec.model.prose import Paragraph
from movec.resolve.spell import in_brackets
from movec.spelling import fold, key
from movec.syntax.keywords import FIELDS
from movec.syntax.nodes import Header
from movec.syntax.tree import Block
from movec.text import Language, Text, join

_LABELS = {
    name: Text(**entry["label"]) for name, entry in resources.read_yaml("grammar/import.yaml")["columns"].items()
}
_ALWAYS = ("name", "difficulty", "default", "description")
# What a spreadsheet would run as a formula, or turn into a number or a date. A dash alone would come back as nothing.
_AT_RISK = re.compile(r"'*(?:[-=+@]|\(?[0-9][-0-9 .,/:)]*$)")
_MARKED = re.compile(r"(?:> )*(?:ja|en):")
_NOT_JUST_A_NAME = re.compile(r"^[【{\[■]|\*$")

_AS_WRITTEN = Text(
    "CSV holds what each move states; inherited values, comments and settings are left out",
    "CSV には各動作に書かれた値だけが入ります。継承した値、コメント、設定は含まれません",
)


def render(job: Job) -> bytes:
    job.tell(_AS_WRITTEN)
    rows = list(_rows(job))
    used = dict.fromkeys([*_ALWAYS, *(column for row in rows for column, text in row.items() if text)])
    own = [column for column in used if column not in FIELDS and column not in _LABELS]
    columns = [one for one in ("section", "name", "difficulty", *FIELDS, *own, "description", "level") if one in used]
    labels = {**{column: Text.same(column) for column in own}, **{f.id: f.label for f in FIELDS.values()}, **_LABELS}
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_guard("", labels[column].say(job.language)) for column in columns)
    writer.writerows([_guard(column, row.get(column, "")) for column in columns] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's code page


def _guard(column: str, text: str) -> str:
    """An apostrophe keeps a cell as text. A plain number needs one only where it could have lost a plus."""
    is_number = re.fullmatch("[1-9][0-9]{0,8}|0", text) and column != "damage"
    return f"'{text}" if _AT_RISK.match(fold(text).text.lstrip()) and not is_number else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _AT_RISK.match(fold(text[1:]).text.lstrip()) else text


def _write_prose(prose: Iterable[Paragraph]) -> str:
    """A paragraph to a line, marked with its language as in the notation."""
    return "\n".join(
        f"{language}: {text}" if language else "> " * bool(_MARKED.match(text)) + text for text, language in prose
    )


def read_paragraph(line: str) -> Paragraph:
    if not _MARKED.match(line):
        return Paragraph(line)
    language: Language = "ja" if line.startswith("ja") else "en"
    return Paragraph(line[2:]) if line.startswith(">") else Paragraph(line[3:].strip(), language)


def _rows(job: Job) -> Iterator[dict[str, str]]:
    program = job.program
    by_section: dict[str, dict[Definition, list[Variant]]] = {}
    for variant in job.variants:
        by_section.setdefault(key(variant.move.section), {}).setdefault(variant.definition, []).append(variant)
    # Moves outside any section come first, since an empty cell means the section of the row above.
    for section in sorted(program.sections, key=lambda section: bool(section.name)):
        definitions = by_section.get(key(section.name), {})
        if section.prose and (definitions or job.selected is None):
            yield {"section": section.name, "description": _write_prose(section.prose)}
        for definition, variants in definitions.items():
            block = program.index.blocks[definition.move][program.definitions[definition.move].index(definition)]
            yield {"section": section.name, **_stated(block), "level": _levels(variants, job)}


def _stated(block: Block) -> dict[str, str]:
    header = block.header
    rating = header.value.node.rating if header and isinstance(header.value.node, Header) else None
    spelled = fold(block.name).text
    needs_brackets = _NOT_JUST_A_NAME.search(spelled) or (spelled.endswith(")") and not rating)
    return {
        "name": in_brackets("move", block.name) if needs_brackets else block.name,
        "difficulty": header.span(rating).text if header and rating else "",
        **{name: written.value.folded.written for name, written in block.fields.items()},
        **{note.field: note.text for note in block.notes},
        "description": _write_prose(block.prose),
    }


def _levels(variants: Sequence[Variant], job: Job) -> str:
    levels = {variant: job.levels[variant].level for variant in variants} if job.levels else {}
    known = {variant: level for variant, level in levels.items() if level is not None}
    if len(variants) == 1:
        return "".join(map(str, known.values()))
    named = (
        Text.same("{level} ({chain})").format(level=level, chain=join(map(wording.name, variant.chain())))
        for variant, level in known.items()
    )
    return join(named, Text.same("; ")).say(job.language)
