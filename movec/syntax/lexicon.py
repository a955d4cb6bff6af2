"""The few words outside the grammar that decide what a line is."""

from collections.abc import Mapping
from typing import NamedTuple

from movec.syntax.keywords import FieldType


class Lexicon(NamedTuple):
    labels: Mapping[str, FieldType]
    """The notation's labels and the project's own, by key."""
    difficulties: frozenset[str]
    """Keys that make `Name (…)` a header."""
    not_sections: frozenset[str]
    """Keys that stand in square brackets in prose."""
    words: frozenset[str] = frozenset()
    """Keys that make a line such as `Label word` a field that lacks its colon."""
