"""Moves laid out as a rulebook prints them, in either language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from movec.importers.draft import DraftSection
from movec.importers.entries import Collector, Entry, Value
from movec.importers.result import Place
from movec.importers.words import PATTERNS
from movec.model.prose import Paragraph, unwrap
from movec.spelling import fold, key
from movec.syntax.keywords import FIELDS, LABELS, FieldType
from movec.syntax.labels import BULLETS
from movec.syntax.lexicon import Lexicon
from movec.syntax.lines import LineReader
from movec.syntax.tree import Line
from movec.syntax.values import bracketed
from movec.text import Text, language_of

_LONGEST_NAME = 60
_ENDS_A_SENTENCE = (".", "。", "．", "!", "?", "！", "？")
_STARTS_A_PARAGRAPH = re.compile(rf"[{re.escape(BULLETS)}※]|\d{{1,2}}[.)] |\[\^?\w+\]:")
_STARTS_A_MOVE = ("default", "combines", "difficulty")
_UNFINISHED = re.compile(r"(?:[,;+か-]|\b(?:or|and|cannot|exceed)|または)$")
_TITLE = re.compile(r"\s*[*＊]?\s*(?:[(（](?P<alias>[^()（）]+)[)）])?\s*(?P<source>(?:\S*\d\S*|pp?\. ?\S+)?)")
_AROUND_A_RATING = " 　/／【】[]［］〔〕"
_LEADERS = " 　…‥―—–:："

_OUTSIDE = Text(
    "`{text}` belongs to no move, and is kept as prose; a move starts with its name and difficulty",
    "「{text}」はどの動作にも属さないので、文章として残しました。動作は名前と難易度で始めてください",
)
_SECOND = Text(
    "{move} already has {label}, so this one is kept as prose; is the name of a move missing above it?",
    "{move} にはすでに{label}があるので、文章として残しました。この上に動作の名前が抜けていませんか",
)
_UNKNOWN_LABEL = Text(
    "`{label}` is no field, and is kept as prose", "「{label}」という項目はないので、文章として残しました"
)
_MISSPELLED_LABEL = Text("`{label}` is read as `{known}`", "「{label}」は「{known}」として読みました")
_AFTER_HEADER = Text(
    "`{text}` follows the name of {move}, and is kept as prose", "{move} の名前に続く「{text}」は、文章として残しました"
)


class TextLine(NamedTuple):
    number: int
    text: str
    is_heading: bool = False
    is_indented: bool = False
    """By a wide space, as a Japanese paragraph is."""


def read_book(lines: Sequence[TextLine], collector: Collector) -> None:
    _Book(lines, collector).read()


def _reader(collector: Collector) -> LineReader:
    own = {key(label): FieldType(label, Text.same(label)) for label in collector.compiler.settings.fields}
    # Of the headings that tables have, only these are safe to find inside a line of text.
    others = {
        spelled: FIELDS.get(column, FieldType(column, Text.same(spelled), "word"))
        for spelled, column in collector.columns.items()
        if column in ("difficulty", "prerequisite", "alias")
    }
    ruleset = collector.compiler.ruleset
    return LineReader(Lexicon({**others, **own, **LABELS}, frozenset(), frozenset(ruleset.tags.by_key)))


class _Book:
    def __init__(self, lines: Sequence[TextLine], collector: Collector) -> None:
        self._lines = lines
        self._collector = collector
        self._reader = _reader(collector)
        self._at = 0
        self._entry: Entry | None = None
        self._in_sentences = False  # whether this move's fields end with a period, so that one without goes on
        self._astray = False  # whether the fields in hand belong to a move whose name was not found
        self._open: Paragraph | None = None  # the paragraph that the next line of prose continues

    @property
    def _owner(self) -> Entry | DraftSection:
        return self._entry or self._collector.section

    def read(self) -> None:
        while self._at < len(self._lines):
            here = self._lines[self._at]
            line = self._reader.read(here.text)
            if line.role == "comment":
                self._owner.comments.append(here.text.lstrip("#/＃／ "))
            elif line.role == "blank":
                self._open = None
            elif self._begin_move():
                continue
            elif here.is_heading or line.role == "section":
                self._collector.begin_section(line.content if line.role == "section" else here.text)
                self._entry = self._open = None
            elif line.role == "fields":
                self._add_fields(here.text)
            else:
                self._add_prose(here.text, line)
            self._at += 1

    def _next(self, at: int) -> int | None:
        """The next line that has words."""
        following = range(at + 1, len(self._lines))
        return next(
            (i for i in following if self._reader.read(self._lines[i].text).role not in ("blank", "comment")), None
        )

    def _begin_move(self) -> bool:
        """Start a move here if one does, and step past the lines of its header."""
        here = self._lines[self._at]
        after = self._next(self._at)
        below = self._header(after) if after is not None else None
        title = None
        if below and here.text.startswith(below[0].name):  # `双燕(Twin Swallow) X12P` above `【双燕】(難)`
            title = _TITLE.fullmatch(here.text, len(below[0].name))
        if title and after is not None and not self._collector.looks_rated(title["alias"] or ""):
            found, start = below, after
        else:
            found, start, title = self._header(self._at), self._at, None
        if found is None:
            return False
        entry, rest, last = found
        self._collector.items.append(entry)
        self._entry, self._open, self._astray = entry, None, False
        self._in_sentences = last > start and language_of(entry.name) == "en"
        entry.comments += [one.text.lstrip("#/ ") for one in self._lines[self._at : last] if one.text[:1] in ("#", "/")]
        for name, text in title.groupdict().items() if title else ():
            if text:
                entry.fields[name] = Value(text, Place(here.number), FIELDS[name].label.say(language_of(entry.name)))
        self._at = last
        if rest:
            self._add_rest(entry, rest)
        self._at += 1
        return True

    def _header(self, at: int) -> tuple[Entry, str, int] | None:
        """The move that a line starts, the text after its name and difficulty, and the last line of its header."""
        here, collector = self._lines[at], self._collector
        line = self._reader.read(here.text)
        if line.role in ("fields", "too-long") or (line.role == "section" and here.text[0] != "■"):
            return None
        lead = here.text[: line.fields[0].start] if line.fields else here.text[: line.comment]
        title, remark = self._cut_title(lead.lstrip(BULLETS + "+ 　").strip())
        if not title or here.text.startswith((">", "※")):
            return None
        entry = collector.entry(title, Place(here.number))
        rest = (remark + here.text[len(lead) :]).strip(_LEADERS)
        is_bracketed = title[0] in "【{"
        after = self._next(at)
        below = self._lines[after] if after is not None else TextLine(0, "")
        starts = self._starts_fields(below.text)
        if entry.rating:
            has_fields = bool(line.fields) or self._reader.read(below.text).role == "fields"
            starts_block = at == 0 or not self._lines[at - 1].text
            stands_alone = (
                is_bracketed
                or here.is_heading
                or (starts_block and not below.text[:1].islower() and len(title) <= _LONGEST_NAME)
            )
            return (entry, rest, at) if has_fields or (stands_alone and not remark) else None
        if remark:  # a sentence that starts with a move's name, unless that move's fields follow
            return (entry, rest, at) if starts and not remark.endswith(_ENDS_A_SENTENCE) else None
        if not is_bracketed and (len(title) > _LONGEST_NAME or title.endswith(_ENDS_A_SENTENCE)):
            return None
        if after is not None and not rest and collector.looks_rated(rating := below.text.strip("()（）*＊")):
            entry.rating = Value(rating, Place(below.number))
            entry.starred |= below.text.endswith(("*", "＊"))
            return entry, rest, after
        if is_bracketed:
            return entry, rest, at
        begins_block = (
            here.is_heading or self._entry is None or any(name in self._entry.fields for name in _STARTS_A_MOVE)
        )
        return (entry, rest, at) if starts and begins_block and not line.fields and line.role != "section" else None

    def _cut_title(self, lead: str) -> tuple[str, str]:
        """A name in brackets with its star and difficulty, and what follows them."""
        folded = fold(lead)
        found = re.match(rf"(?P<name>(?:{bracketed('MOVE')})[ *]*)(?:\((?P<rating>[^()]*)\)[ *]*)?", folded.text)
        if not found:
            loose = PATTERNS["loose_difficulty"].search(folded.text, 1)
            if loose and self._collector.rating(rating := folded.original(*loose.span("rating"))):
                return f"{folded.original(0, loose.start())}({rating})", ""
            return lead, ""
        name = folded.original(0, found.end("name"))
        if found["rating"] and self._collector.looks_rated(found["rating"]):
            return folded.original(0, found.end()), lead[folded.origins[found.end()] :]
        rest = lead[len(name) :]
        if self._collector.rating(rating := rest.strip(_AROUND_A_RATING)):  # it needs no parentheses
            return f"{name}({rating})", ""
        return name, rest

    def _starts_fields(self, text: str) -> bool:
        line = self._reader.read(text)
        return line.role == "fields" and any(found.type and found.type.id in _STARTS_A_MOVE for found in line.fields)

    def _add_rest(self, entry: Entry, rest: str) -> None:
        fields = self._reader.read(rest).fields
        remark = (rest[: fields[0].start] if fields else rest).strip(_LEADERS)
        if remark.startswith("#"):
            entry.comments.append(remark.lstrip("# "))
        elif remark:
            entry.prose.append(Paragraph(remark))
            self._collector.report("kept", self._place(), _AFTER_HEADER, text=remark, move=entry.name)
        if fields:
            self._add_fields(rest[fields[0].start :])

    def _add_fields(self, text: str) -> None:
        place, collector = self._place(), self._collector
        text = self._with_wrapped_lines(text)
        line = self._reader.read(text)
        self._open = None
        if not line.fields or (not self._entry and not self._starts_fields(text)):
            self._add_paragraph(Paragraph(text))
            return
        if line.comment is not None:
            self._owner.comments.append(text[line.comment :].lstrip("#＃ "))
        for found in line.fields:
            value = Value(found.value.folded.written, place, text[found.label_start : found.label_end])
            whole = text[found.label_start : found.end].strip()
            if self._entry is None:
                collector.report("kept", place, _OUTSIDE, text=whole)
            elif found.type is None:
                collector.report("kept", place, _UNKNOWN_LABEL, label=value.label)
            elif self._add_field(self._entry, found.type, value):
                if found.flaw == "near-miss":
                    known = found.type.label.say(language_of(value.label))
                    collector.report("assumed", place, _MISSPELLED_LABEL, label=value.label, known=known)
                continue
            self._add_paragraph(Paragraph(whole))

    def _add_field(self, entry: Entry, kind: FieldType, value: Value) -> bool:
        taken = entry.rating is not None if kind.id == "difficulty" else kind.id in entry.fields
        if taken or self._astray:
            self._astray |= kind.id in _STARTS_A_MOVE
            self._collector.report("kept", value.place, _SECOND, move=entry.name, label=value.label)
            return False
        if kind.start and value.text.endswith((".", "。", "．")):
            self._in_sentences |= value.text.endswith(".")
            value = value._replace(text=value.text[:-1])
        if kind.id == "difficulty":
            entry.rating = value
        else:
            entry.fields[kind.id] = value
        return True

    def _with_wrapped_lines(self, text: str) -> str:
        """A line of fields, with the lines that its last value runs on to."""
        while self._at + 1 < len(self._lines) and not text.endswith(_ENDS_A_SENTENCE):
            following = self._lines[self._at + 1]
            line = self._reader.read(following.text)
            is_open = text.endswith((":", "：")) or _UNFINISHED.search(fold(text).text) or following.text[:1].islower()
            if line.role not in ("prose", "header") or following.is_heading or line.content != following.text:
                break
            if not is_open and (not self._in_sentences or self._header(self._at + 1)):
                break
            text = _joined(text, following.text, keep_hyphen=False)
            self._at += 1
        return text

    def _add_prose(self, text: str, line: Line) -> None:
        text = line.content if line.role == "prose" else text
        if any(found.type and found.type.id in _STARTS_A_MOVE for found in line.fields):
            self._collector.report("kept", self._place(), _OUTSIDE, text=text)
            self._open = None
        starts = self._lines[self._at].is_indented or _STARTS_A_PARAGRAPH.match(text)
        if self._open is None or line.language or not text or starts:
            self._add_paragraph(Paragraph(text, line.language))
        else:
            self._open = self._open._replace(text=_joined(self._open.text, text, keep_hyphen=True))
            self._owner.prose[-1] = self._open

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        self._open = paragraph if paragraph.text else None
        self._owner.prose.append(paragraph)

    def _place(self) -> Place:
        return Place(self._lines[self._at].number)


def _joined(first: str, second: str, *, keep_hyphen: bool) -> str:
    """Two wrapped lines as one. Only in a field is a hyphen before a small letter sure to be the printer's."""
    if first[-1] == "-" and first[-2:-1].isalpha():
        return (first if keep_hyphen or not second[0].islower() else first[:-1]) + second
    return unwrap([first, second])
