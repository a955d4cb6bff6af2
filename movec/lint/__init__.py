"""Give diagnostics the project's severities, and honor `# movec: ignore[…]`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from movec.diagnostics import Diagnostic
from movec.diagnostics.fixes import safe_edit
from movec.diagnostics.registry import Severity, rules
from movec.lint.ignores import Ignores
from movec.source import Span
from movec.syntax.tree import Document


def apply(
    found: Iterable[Diagnostic], documents: Sequence[Document], severities: Mapping[str, Severity], *, building: bool
) -> list[Diagnostic]:
    """What to report, once each and in order.

    When `building`, an error stays one whatever the project says, unless every result is right in spite of it.
    """
    ignores = Ignores(documents, severities)
    kept = []
    for problem in _with_doubts(list(dict.fromkeys(found)), documents):
        rated = _rated(problem, severities, building=building)
        # A comment silences a warning even where the project makes it an error, but never a real error.
        if not ignores.cover(problem) or problem.severity == rated.severity == "error":
            kept.append(rated)
    kept += (_rated(problem, severities, building=building) for problem in ignores.unused())
    return sorted((problem for problem in kept if problem.severity != "off"), key=lambda problem: problem.span.position)


def _with_doubts(found: Sequence[Diagnostic], documents: Sequence[Document]) -> Iterator[Diagnostic]:
    """A warning's fix spells out how a field is read. If that gives an error, the line may be prose after all."""
    lines = {document.source: document.lines for document in documents}

    def field(span: Span) -> Span:
        fields = (one for line in lines.get(span.source, ())[span.line - 1 : span.line] for one in line.fields)
        start = next((one.label_start for one in fields if one.label_start <= span.start <= one.end), span.start)
        return Span(span.source, span.line, start)

    errors = {field(one.span) for one in found if one.severity == "error" and not safe_edit(one)}
    for problem in found:
        if problem.severity == "warning" and safe_edit(problem) and field(problem.span) in errors:
            yield problem._replace(fixes=tuple(fix._replace(safe=False) for fix in problem.fixes))
        else:
            yield problem


def _rated(problem: Diagnostic, severities: Mapping[str, Severity], *, building: bool) -> Diagnostic:
    if problem.rule not in severities or (
        building and problem.severity == "error" and not rules()[problem.rule].advisory
    ):
        return problem
    return problem._replace(severity=severities[problem.rule])
