"""Word the mistakes that one field shows on its own."""

import re
from collections.abc import Iterator

from movec.diagnostics import Diagnostic, diagnose, over_limit
from movec.source import Span
from movec.spelling import fold, key, near_miss
from movec.syntax.keywords import LABELS
from movec.syntax.nodes import Unparsed
from movec.syntax.tree import Written
from movec.syntax.values import parse_value
from movec.text import language_of

_CLOSING = {"【": "】", "{": "}", "〈": "〉", "<": ">", "「": "」", "《": "》", '"': '"', "(": ")"}
# A short line with no sentence in it: a name with a cost, a word in parentheses, or broken brackets.
_NEAR_HEADER = re.compile(
    r"(?!>|en *:|ja *:)(?=[^。,.]{2,60}$)(.*[0-9] *(cp|points?)|.+\(\w+\)|\W*[【{][^】}]*|\W*[【{].*[】}] +\w{1,7})"
)
_EMPTY_BRACKETS = re.compile(r'. *[】}〉>」》")]')


def of_field(written: Written) -> Iterator[Diagnostic]:
    field, label = written.field, written.label
    assert field
    assert field.type
    if field.flaw == "near-miss":
        # The value is not checked: if the guess is wrong, its errors would be too.
        known = _as_spelled(near_miss(key(label.text), LABELS)) or field.type.label.say(language_of(label.text))
        yield diagnose("unknown-field", label, label=label.text, known=known).with_fix(known)
        return
    if field.flaw == "missing-colon":
        gap = label._replace(end=field.value_start)
        colon = ":" if language_of(label.text) == "ja" else ": "
        yield diagnose("missing-colon", label, label=label.text).with_fix(label.text + colon, gap, safe=True)
    if isinstance(field.value.node, Unparsed):
        yield unparsed(written, field.value.node)


def of_prose(span: Span) -> Iterator[Diagnostic]:
    """Prose such as `Range 1` is most likely a field that lacks its colon, and would be lost."""
    label, _, value = " ".join(span.text.split()).partition(" ")
    field = LABELS.get(key(label))
    if field and field.start and not isinstance(parse_value(field.start, value).node, Unparsed):
        span = span._replace(end=span.start + len(label))
        yield diagnose("missing-colon.prose", span, label=label).with_fix(label + ":")


def resembles_header(text: str) -> bool:
    return _NEAR_HEADER.fullmatch(fold(text).text.strip()) is not None


def unparsed(written: Written, stop: Unparsed) -> Diagnostic:
    span = written.span(stop)
    if stop.limit:
        return over_limit(stop.limit, span)
    assert written.field
    assert written.field.type
    label, text = written.label.text, written.value.folded.text
    arguments = {"label": label, "text": span.text, "example": written.field.type.example.say(language_of(label))}
    if not text:
        return diagnose("syntax-error.empty", written.label, **arguments)
    if stop.start == stop.end:
        return diagnose("syntax-error.unfinished", written.span(), **arguments)
    opening = text[stop.start]
    if opening in _CLOSING and opening != "(" and not _EMPTY_BRACKETS.match(text, stop.start):
        unclosed = text.count(opening, stop.start) > text.count(_CLOSING[opening], stop.start + 1)
        if unclosed:
            return diagnose("syntax-error.unclosed", span, opening=span.text[0], closing=_CLOSING[opening])
    return diagnose("syntax-error", span, **arguments)


def _as_spelled(label_key: str | None) -> str | None:
    return label_key and label_key.capitalize()
