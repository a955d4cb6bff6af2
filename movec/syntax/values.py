"""Parse one header or field value with `grammar/notation.lark`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from movec.spelling import Folded, fold, folded_key, key
from movec.syntax import nodes
from movec.syntax.builder import NotationBuilder
from movec.syntax.grammar import Grammar
from movec.syntax.keywords import FIELDS
from movec.syntax.nodes import Name

_ESCAPED = frozenset('\\【】{}〈〉<>「」《》"')
_AFTER_BACKSLASH = re.compile(r"[\\＼](.)")
_IN_MOVE_BRACKETS = re.compile(r"(?<=[【{])\w[\w ]*(?=[】}])")
# For each start rule, the text that the grammar takes whatever its letters are.
_INTERCHANGEABLE = {
    **dict.fromkeys(("header", "names_value", "cap"), _IN_MOVE_BRACKETS),
    "aliases": re.compile(r"\w[\w ]*\w"),
}

_STARTS = sorted({"header", *(field.start for field in FIELDS.values() if field.start)})
NOTATION = Grammar("notation", _STARTS, NotationBuilder())
_parse_shape = lru_cache(maxsize=4096)(NOTATION.parse)


class Parsed(NamedTuple):
    folded: Folded
    node: nodes.Value | None
    """None for free text."""

    def written(self, node: nodes.Node) -> str:
        return self.folded.original(node.start, node.end)

    def name(self, name: Name) -> str:
        """A name as it is printed: as written, without its brackets."""
        written = self.folded.original(name.start, name.end)
        return " ".join((written if name.kind == "bare" else unescape(written[1:-1])).split())

    def key(self, name: Name) -> str:
        """What a name is looked up by."""
        text = self.folded.text[name.start : name.end]
        return folded_key(text if name.kind == "bare" else unescape(text[1:-1]))


def parse_value(start: str | None, written: str) -> Parsed:
    return parse_folded(start, fold(written))


def parse_folded(start: str | None, folded: Folded) -> Parsed:
    """Values that differ only in their names share one run of Lark, and the nodes that it made."""
    if start is None:
        return Parsed(folded, None)
    shape = folded.text
    if start in _INTERCHANGEABLE and "::" not in shape:
        shape = _INTERCHANGEABLE[start].sub(_blanked, shape)
    return Parsed(folded, _parse_shape(shape, start))


def _blanked(name: re.Match[str]) -> str:
    return "x" * len(name[0])


def unescape(text: str) -> str:
    if "\\" not in text and "＼" not in text:
        return text
    return _AFTER_BACKSLASH.sub(lambda pair: pair[1] if key(pair[1]) in _ESCAPED else pair[0], text)


@cache
def bracketed(*terminals: str) -> str:
    """The grammar's pattern for names in brackets, for code that must step over them."""
    return "|".join(map(NOTATION.pattern, terminals or ("MOVE", "SKILL", "TRAIT")))
