"""Decide each line's indentation, and where the blank lines go."""

from collections.abc import Iterator
from itertools import groupby

from movec.formatter.rewriting import INDENT, Rewriter
from movec.syntax.tree import Document


def lay_out(document: Document, rewriter: Rewriter) -> str:
    ends = document.source.line_ends
    end = ends[0] or "\n"
    output: list[str] = []
    for number, is_spaced, texts in _Layout(document, rewriter).lines():
        if is_spaced and output:
            output.append(end)
        end = ends[number - 1] or end
        output += (text + end for text in texts)
    return "".join(output)


class _Layout:
    def __init__(self, document: Document, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self._lines = dict(enumerate(document.lines, 1))
        self._in_move = {number for block in document.blocks for number in block.lines}
        self._troubled = {
            span.line for one in document.diagnostics for span in (one.span, *(label.span for label in one.labels))
        }
        self._starts: set[int] = set()
        """Each header and section, or the first of the comments directly above it."""
        self._at_margin: set[int] = set()
        self._find_starts()

    def lines(self) -> Iterator[tuple[int, bool, list[str]]]:
        """Each line but the blank ones: its number, whether a blank line goes above it, and what it becomes."""
        previous = 0
        for number, line in self._lines.items():
            if line.role == "blank":
                continue
            is_stray = line.role == "fields" and number not in self._in_move
            if number in self._troubled or is_stray:
                texts = [line.text]
            else:
                is_indented = number in self._in_move and number not in self._at_margin
                texts = self._rewriter.rewrite(line, INDENT * is_indented)
            yield number, self._is_spaced(number, previous), texts
            previous = number

    def _is_spaced(self, number: int, previous: int) -> bool:
        among_fields = self._role(previous) in ("header", "fields") and self._role(number) == "fields"
        return number in self._starts or (number > previous + 1 and not (among_fields and number in self._in_move))

    def _find_starts(self) -> None:
        first_comment, loose = None, list[int]()
        for role, run in groupby(self._lines, self._role):
            numbers = list(run)
            if role in ("header", "section"):
                self._starts.update((first_comment or numbers[0], *numbers[1:]))
                self._at_margin.update(loose, range(first_comment or numbers[0], numbers[-1] + 1))
            # Comments that a blank line parts from the end of a move are no part of it.
            if role == "comment" and self._role(numbers[0] - 1) == "blank":
                loose += numbers
            elif role not in ("blank", "comment"):
                loose = []
            first_comment = numbers[0] if role == "comment" else None
        self._at_margin.update(loose)

    def _role(self, number: int) -> str:
        return self._lines[number].role if number else "blank"
