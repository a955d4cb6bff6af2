"""What an importer gives back, or raises."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from movec.diagnostics import over_limit
from movec.limits import Limit
from movec.source import MovecError, Source, Span
from movec.text import Text

MOVES_FILE = "moves.moves"

_OVER_LIMIT = Text("{place}: {why}; {help} ({rule})", "{place}: {why}。{help}({rule})")


class Place(NamedTuple):
    """Where something stands in the imported file."""

    line: int | None = None
    """A line of text, or a row of a spreadsheet, from 1."""
    cell: str | None = None
    """`B4` or `Sheet!B4`; in a file with neither lines nor cells, the name of the entry."""


class Finding(NamedTuple):
    text: Text
    place: Place = Place()
    kind: Literal["kept", "assumed", "mismatch", "check", "note"] = "kept"
    """`kept`: not converted, and left as prose or a comment. `assumed`: converted on a reading that needs a look.
    `mismatch`: the file's own answer differs from movec's. `check`: what `movec check` says of the result.
    `note`: anything else worth knowing."""


class Imported(NamedTuple):
    files: Mapping[str, str]
    """Text by file name. `MOVES_FILE` alone is written as one file, and several as a folder."""
    moves: int
    findings: Sequence[Finding] = ()


class OverLimit(MovecError):
    """`limit-exceeded`, in a file that may have no line to show."""

    status = 1

    def __init__(self, limit: Limit, place: str) -> None:
        problem = over_limit(limit, Span(Source(place, "")))
        super().__init__(_OVER_LIMIT, place=place, why=problem.message, help=problem.help, rule=problem.rule)
