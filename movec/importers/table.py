"""Rows of cells to moves, whichever kind of table they come from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from movec.emit.spreadsheet import read_paragraph
from movec.importers import excel
from movec.importers.draft import line_reader
from movec.importers.entries import Collector, Entry, Value
from movec.importers.result import Place
from movec.importers.words import BLANK, DITTO, TOTALS
from movec.model.prose import Paragraph
from movec.source import MovecError
from movec.spelling import key, near_miss
from movec.syntax.keywords import FIELDS
from movec.text import Text, join

_NUMBER = re.compile(r"\d+(\.5)?")
_MOST_LISTED = 12

_NO_NAME_COLUMN = Text(
    "{file}:{line}: the table has no name column; its headings are {found}. Head the column of names `Name` or `名前`",
    "{file}:{line}: 表に名前の列がありません。"
    "見出しは {found} です。名前の列の見出しを「名前」か「Name」にしてください",
)
_NO_ROWS = Text("{file} is empty", "{file} は空です")
_OUTSIDE = Text(
    "`{text}` stands above the table's headings, and is kept as a comment",
    "表の見出しより上にある「{text}」は、コメントとして残しました",
)
_OTHER_TABLE = Text(
    "this table has no name column (`Name` or `名前`), and is kept as comments",
    "この表には名前の列(「名前」か「Name」)がないので、コメントとして残しました",
)
_NEW_HEADINGS = Text("this row is read as the headings of another table", "この行は、別の表の見出しとして読みました")
_NAMELESS = Text(
    "the row `{text}` names no move, and is kept as a comment",
    "動作の名前がない行「{text}」は、コメントとして残しました",
)
_ONLY_A_NAME = Text(
    "`{text}` is alone in its row, and is kept as a comment; write `[{text}]` if it starts a section",
    "行に「{text}」しかないので、コメントとして残しました。セクションの始まりなら「[{text}]」と書いてください",
)
_GOES_ON = Text(
    "this row has only a description, which is added to {move}", "説明だけの行なので、{move} の説明の続きにしました"
)
_UNKNOWN_COLUMN = Text(
    "the column `{heading}` is no field, so its cells are kept as prose; "
    "list it under `fields` in movec.yaml to make it one",
    "「{heading}」という項目はないので、この列は文章として残しました。"
    "項目にするには movec.yaml の `fields` に加えてください",
)
_MISSPELLED_COLUMN = Text(
    "the column `{heading}` is no field, so its cells are kept as prose; is it `{known}`?",
    "「{heading}」という項目はないので、この列は文章として残しました。「{known}」ではありませんか",
)
_COMPUTED = Text(
    "movec computes the column `{heading}`, so its cells are kept as comments",
    "「{heading}」の列は movec が計算する値なので、コメントとして残しました",
)
_SECOND = Text(
    "`{text}` is a second {heading} in its row, and is kept as prose",
    "「{text}」はこの行で2つ目の{heading}なので、文章として残しました",
)
_NO_HEADING = Text(
    "`{text}` stands under no heading, and is kept as prose; check that the cells of its row are not shifted",
    "「{text}」の列には見出しがないので、文章として残しました。この行のセルがずれていないか確かめてください",
)


class Cell(NamedTuple):
    text: str
    place: Place
    remarks: tuple[str, ...] = ()
    """What is attached to it, such as a link's address. These become comments."""
    literal: bool = False
    """Whether an apostrophe marked it as text, which no spreadsheet has changed."""
    wide: bool = False
    """Whether it is merged across columns."""


Row = Mapping[int, Cell]
"""The cells that hold something, by column."""


def heading_count(row: Row, collector: Collector) -> int:
    return len({collector.column(cell.text) for cell in row.values()} - {None})


def find_header(rows: Sequence[Row], collector: Collector) -> int | None:
    """The first row of headings. A title that happens to be `Technique` is passed over."""
    named = [at for at, row in enumerate(rows) if _has_name_column(row, collector)]
    return next((at for at in named if heading_count(rows[at], collector) > 1), next(iter(named), None))


def no_name_column(file: str, rows: Sequence[Row], collector: Collector) -> MovecError:
    if not any(rows):
        return MovecError(_NO_ROWS, file=file)
    likeliest = list(max(rows, key=lambda row: (heading_count(row, collector), len(row) > 1, bool(row))).values())
    found = join(f"`{cell.text[:20]}`" for cell in likeliest[:_MOST_LISTED])
    return MovecError(_NO_NAME_COLUMN, file=file, line=likeliest[0].place.line, found=found)


def read_table(rows: Iterable[Row], collector: Collector) -> None:
    """Add a table's moves. One without a name column becomes comments."""
    rows = [row for row in rows if row]
    start = find_header(rows, collector)
    if start is None and rows:
        collector.report("kept", _first(rows[0]).place, _OTHER_TABLE)
    for row in rows[:start]:
        collector.comment(_as_text(row))
        if start is not None:
            collector.report("kept", _first(row).place, _OUTSIDE, text=_as_text(row))
    if start is not None:
        table = _Table(rows[start], collector)
        for row in rows[start + 1 :]:
            # Headings may come again, for another table or at the top of each printed page.
            if _has_name_column(row, collector) and heading_count(row, collector) > max(1, len(row) / 2):
                table = table.headed(row)
            else:
                table.read(row)


def _has_name_column(row: Row, collector: Collector) -> bool:
    return any(collector.column(cell.text) == "name" for cell in row.values())


def _first(row: Row) -> Cell:
    return next(iter(row.values()))


def _as_text(row: Row) -> str:
    return " | ".join(" ".join(text.split()) for cell in row.values() for text in (cell.text, *cell.remarks) if text)


class _Table:
    def __init__(self, header: Row, collector: Collector) -> None:
        self._collector = collector
        self._header = header
        self._columns = {at: collector.column(cell.text) for at, cell in header.items()}
        names = [at for at, column in self._columns.items() if column == "name"]
        # Beside `Technique`, the column `Name` is the one that means it.
        self._name = min(names, key=lambda at: [*collector.columns, key(header[at].text)].index(key(header[at].text)))
        self._above: Row = {}
        self._entry: Entry | None = None
        self._reported: set[int] = set()
        for remark in (remark for cell in header.values() for remark in cell.remarks):
            collector.comment(remark)

    def headed(self, row: Row) -> "_Table":
        """The table under a later row of headings. One that differs is kept, in case it was meant as a move."""
        if _as_text(row) != _as_text(self._header):
            self._collector.comment(_as_text(row))
            self._collector.report("note", _first(row).place, _NEW_HEADINGS)
        return _Table(row, self._collector)

    def read(self, row: Row) -> None:
        filled = {at: self._filled(at, cell) for at, cell in row.items()}
        self._above = filled
        cells = {at: cell for at, cell in filled.items() if cell.text}
        remarks = [remark for cell in row.values() for remark in cell.remarks]
        for at in [at for at in cells if self._columns.get(at) == "section"][:1]:
            self._begin_section(cells.pop(at).text)
        has_difficulties = self._collector.compiler.ruleset.supports("difficulty")
        alone = _first(cells) if len(cells) == 1 else None
        if alone and self._is_section(alone, in_name_column=self._name in cells):
            self._begin_section(line_reader().read(alone.text).content or alone.text)
        elif alone and self._name in cells and has_difficulties and not self._is_header(alone):
            self._collector.comment(alone.text)
            self._collector.report("kept", alone.place, _ONLY_A_NAME, text=alone.text)
        elif self._name in cells and not self._is_total(cells):
            self._add_move(cells).comments += remarks
            return
        elif cells:
            self._add_nameless(cells)
        for remark in remarks:
            self._collector.comment(remark)

    def _filled(self, at: int, cell: Cell) -> Cell:
        """The cell with a dash read as nothing, and a ditto mark as the cell above."""
        column = self._columns.get(at) or ""
        is_formal = column == "difficulty" or (column in FIELDS and FIELDS[column].start and column != "alias")
        spelled = key(cell.text)
        if cell.literal or not (is_formal or spelled == "-"):
            return cell
        if spelled in DITTO and at in self._above:
            return cell._replace(text=self._above[at].text, literal=self._above[at].literal)
        return cell._replace(text="") if spelled in BLANK else cell

    def _is_section(self, cell: Cell, *, in_name_column: bool) -> bool:
        if cell.wide:
            return len(cell.text) <= 40 and "\n" not in cell.text and not cell.text.startswith(("※", "*"))
        return in_name_column and line_reader().read(cell.text).role == "section"

    def _is_total(self, cells: Row) -> bool:
        has_base = any(self._columns.get(at) in ("difficulty", "default", "combines") for at in cells)
        return key(cells[self._name].text) in TOTALS and not has_base

    def _is_header(self, cell: Cell) -> bool:
        return self._collector.entry(cell.text, cell.place).rating is not None

    def _begin_section(self, name: str) -> None:
        before = self._collector.section
        self._collector.begin_section(name)
        if self._collector.section is not before:
            self._entry = None

    def _add_nameless(self, cells: Row) -> None:
        collector, place = self._collector, _first(cells).place
        if any(self._columns.get(at) != "description" for at in cells):
            collector.comment(_as_text(cells))
            collector.report("kept", place, _NAMELESS, text=_as_text(cells))
            return
        (self._entry or collector.section).prose += [one for cell in cells.values() for one in _paragraphs(cell.text)]
        if self._entry:
            collector.report("assumed", place, _GOES_ON, move=self._entry.name)

    def _add_move(self, cells: Row) -> Entry:
        name = cells[self._name]
        rated = any(self._columns.get(at) in ("difficulty", "cost") for at in cells)
        entry = self._entry = self._collector.entry(name.text, name.place, rated=rated)
        self._collector.items.append(entry)
        for at, cell in cells.items():
            if at != self._name:
                self._add_cell(entry, at, cell)
        return entry

    def _add_cell(self, entry: Entry, at: int, cell: Cell) -> None:
        collector, column = self._collector, self._columns.get(at)
        heading = " ".join(self._header[at].text.split()) if at in self._header else ""
        value = Value(cell.text, cell.place, heading)
        if not heading:
            entry.prose += _paragraphs(cell.text)
            collector.report("kept", cell.place, _NO_HEADING, text=cell.text)
        elif column == "description":
            entry.prose += _paragraphs(cell.text)
        elif column == "level":
            entry.comments.append(f"{heading}: {cell.text}")
            self._report_column(at, _COMPUTED)
        elif column is None:
            entry.prose.append(Paragraph(f"{heading}: {cell.text}"))
            known = near_miss(key(heading), collector.columns)
            self._report_column(at, _MISSPELLED_COLUMN if known else _UNKNOWN_COLUMN, known or "")
        elif column in ("difficulty", "cost") and not entry.rating:
            is_number = column == "cost" and _NUMBER.fullmatch(cell.text)
            entry.rating = value._replace(text=f"{cell.text}CP") if is_number else value
        elif column in ("difficulty", "cost", "name", "section") or column in entry.fields:
            self._add_second(entry, column, value)
        else:
            entry.fields[column] = value if cell.literal else excel.as_typed(column, value, collector)

    def _add_second(self, entry: Entry, column: str, value: Value) -> None:
        """Two columns of one meaning, such as `Source` and `Page`."""
        first = entry.fields.get(column)
        if first and column in ("alias", "source"):
            entry.fields[column] = first._replace(text=f"{first.text}, {value.text}")
        else:
            entry.prose.append(Paragraph(f"{value.label}: {value.text}"))
            self._collector.report("kept", value.place, _SECOND, text=value.text, heading=value.label)

    def _report_column(self, at: int, message: Text, known: str = "") -> None:
        if at not in self._reported:
            self._reported.add(at)
            heading = self._header[at]
            self._collector.report("kept", heading.place, message, heading=heading.text, known=known.capitalize())


def _paragraphs(text: str) -> list[Paragraph]:
    return [read_paragraph(line.strip()) for line in text.splitlines() if line.strip()]
