"""Read one line without its neighbors."""

import re

from movec import limits
from movec.spelling import Folded, fold, key, near_miss
from movec.syntax.labels import BULLETS, Label, LabelFinder
from movec.syntax.lexicon import Lexicon
from movec.syntax.nodes import Header, Unparsed, Word
from movec.syntax.tree import Field, Line
from movec.syntax.values import Parsed, parse_value
from movec.text import Language

_SECTION = re.compile(
    r" *+(?:\[ *+(?P<name>[^\[\]]++)\]|■++ *+(?P<title>(?:[^ :]| ++(?![#:]))++)) *+(?P<comment>(?<= )#.*)?"
)
_FORCED_PROSE = re.compile(r" *(?:> ?|(?P<language>ja|en) *:)")
_MAY_BE_HEADER = re.compile(rf"[ +{re.escape(BULLETS)}]*[【{{]")
_MAY_BE_STRUCTURE = re.compile(r'[:\[■(【{〈<「《"]')
_NOT_A_NAME = re.compile(r"[-+±ー]? *[0-9]|[-+±]")


class LineReader:
    """Reads lines for one project, and remembers them, since most lines and values repeat."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._finder = LabelFinder(lexicon)
        self._lines: dict[str, Line] = {}
        self._values: dict[tuple[str | None, str], Parsed] = {}

    def read(self, text: str) -> Line:
        line = self._lines.get(text)
        if line is None:
            line = self._lines[text] = self._read(text)
        return line

    def _read(self, text: str) -> Line:
        if len(text) > limits.LINE.most:
            return Line("too-long", text)
        folded = fold(text)
        words = folded.text.lstrip()
        if not words:
            return Line("blank", text)
        if words.startswith(("#", "//")):
            return Line("comment", text, comment=folded.origins[len(folded.text) - len(words)])
        if forced := _FORCED_PROSE.match(folded.text):
            language: Language | None = forced["language"]  # type: ignore[assignment]
            return Line("prose", text, content=text[folded.origins[forced.end()] :].strip(), language=language)
        if not _MAY_BE_STRUCTURE.search(words):
            return Line("prose", text, content=text.strip())
        return self._read_structure(folded)

    def _read_structure(self, folded: Folded) -> Line:
        text = folded.written
        labels, comment = self._finder.cut(folded.text)
        end = len(folded.text) if comment is None else comment
        lead = folded.original(0, labels[0].start if labels else end).rstrip()
        untils = [label.start for label in labels[1:]] + [end]
        fields = tuple([self._field(folded, label, until) for label, until in zip(labels, untils, strict=False)])
        column = None if comment is None else folded.origins[comment]
        if fields and not lead:
            return Line("fields", text, None, fields, column)
        header = self._header(lead) if _may_be_header(lead, folded) else None
        if section := self._section(folded):
            return section._replace(header=header)
        return Line("header" if header else "prose", text, header, fields, column, text.strip())

    def _field(self, folded: Folded, label: Label, until: int) -> Field:
        written = folded.original(label.value_start, until)
        columns = folded.origins
        value_start = columns[label.value_start] + len(written) - len(written.lstrip())
        value = self._value(label.type and label.type.start, written.strip())
        start, label_start, label_end = columns[label.start], columns[label.label_start], columns[label.label_end]
        return Field(label.type, label.flaw, start, label_start, label_end, value_start, value)

    def _value(self, start: str | None, written: str) -> Parsed:
        value = self._values.get((start, written))
        if value is None:
            value = self._values[start, written] = parse_value(start, written)
        return value

    def _header(self, lead: str) -> Parsed | None:
        parsed = parse_value("header", lead)
        header = parsed.node
        if isinstance(header, Unparsed):
            return parsed if header.limit else None
        assert isinstance(header, Header)
        if header.name.kind == "bare" or header.rest:
            return parsed if self._is_rated(header) else None
        return parsed

    def _is_rated(self, header: Header) -> bool:
        """Whether what follows the name was meant as a difficulty or cost."""
        if isinstance(header.rating, Word):
            word, known = key(header.rating.text), self._lexicon.difficulties
            return word in known or near_miss(word, known) is not None
        return header.rating is not None or (header.rest is not None and header.rest.text.startswith("("))

    def _section(self, folded: Folded) -> Line | None:
        section = _SECTION.fullmatch(folded.text)
        if not section:
            return None
        if section["name"] and (
            _NOT_A_NAME.match(section["name"]) or key(section["name"]) in self._lexicon.not_sections
        ):
            return None
        name = " ".join(folded.original(*section.span("name" if section["name"] else "title")).split())
        comment = folded.origins[section.start("comment")] if section["comment"] else None
        return Line("section", folded.written, comment=comment, content=name)


def _may_be_header(lead: str, line: Folded) -> bool:
    """A quick test that spares Lark most prose."""
    return lead.endswith((")", "）")) or _MAY_BE_HEADER.match(line.text) is not None
