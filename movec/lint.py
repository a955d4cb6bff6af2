"""Give diagnostics the project's severities, and honor `# movec: ignore[…]`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from movec.diagnostics import Diagnostic, diagnose
from movec.diagnostics.registry import Severity, rules
from movec.source import Source, Span
from movec.spelling import fold, suggestion
from movec.syntax.tree import Document

_DIRECTIVE = re.compile(r"(?:#|//) *movec *: *ignore *\[([^\]]*)\]")
_NAME = re.compile(r"[^, ]+")


class _Ignore(NamedTuple):
    rule: str
    span: Span
    lines: range


def apply(
    found: Iterable[Diagnostic], documents: Sequence[Document], severities: Mapping[str, Severity], *, building: bool
) -> list[Diagnostic]:
    """What to report, once each and in order.

    When `building`, an error stays one whatever the project says, unless every result is right in spite of it.
    """
    ignores = [ignore for document in documents for ignore in _ignores(document)]
    covering: dict[tuple[Source, int, str], list[_Ignore]] = {}
    for ignore in ignores:
        for line in ignore.lines:
            covering.setdefault((ignore.span.source, line, ignore.rule), []).append(ignore)
    kept, used = [], set()
    for problem in dict.fromkeys(found):
        matching = covering.get((problem.span.source, problem.span.line, problem.rule), [])
        used.update(matching)
        if not matching or problem.severity == "error":
            kept.append(problem)
    kept += (_unused(ignore) for ignore in ignores if ignore not in used and severities.get(ignore.rule) != "off")
    rated = (_rated(problem, severities, building=building) for problem in kept)
    return sorted(
        (problem for problem in rated if problem.severity != "off"), key=lambda problem: problem.span.position
    )


def _rated(problem: Diagnostic, severities: Mapping[str, Severity], *, building: bool) -> Diagnostic:
    if problem.rule not in severities or (
        building and problem.severity == "error" and not rules()[problem.rule].advisory
    ):
        return problem
    return problem._replace(severity=severities[problem.rule])


def _ignores(document: Document) -> Iterator[_Ignore]:
    comments = [(number, line) for number, line in enumerate(document.lines, 1) if line.comment is not None]
    moves = {number: block.lines for block in document.blocks for number in block.lines} if comments else {}
    for number, line in comments:
        folded = fold(line.text)
        for directive in _DIRECTIVE.finditer(folded.text):
            for name in _NAME.finditer(folded.text, *directive.span(1)):
                span = Span(document.source, number, folded.origins[name.start()], folded.origins[name.end()])
                # Outside a move, a comment covers its own line and the next.
                yield _Ignore(name[0], span, moves.get(number, range(number, number + 2)))


def _unused(ignore: _Ignore) -> Diagnostic:
    if ignore.rule in rules():
        return diagnose("unused-ignore", ignore.span, name=ignore.rule)
    return diagnose("unused-ignore.unknown", ignore.span, name=ignore.rule).with_fix(suggestion(ignore.rule, rules()))
