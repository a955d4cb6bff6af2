"""List the variants that differ, each with its values before and after and the edit that caused it."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from movec.compare import references
from movec.compare.pairing import identity, pair
from movec.diagnostics import Diagnostic
from movec.model.moves import Move, Variant, ancestry
from movec.resolve.program import Program
from movec.source import Source
from movec.spelling import key
from movec.text import Text

Status = Literal["added", "removed", "changed", "illegal", "broken", "repaired"]
Value = Text | int | float | bool | None


class Subject(NamedTuple):
    field: str
    character: int | None = None
    """Which of the characters the value is for."""


class Difference(NamedTuple):
    subject: Subject
    old: Value
    new: Value


class Change(NamedTuple):
    status: Status
    id: str
    variant: Variant
    """The new one, or the old one when there is no other."""
    differences: tuple[Difference, ...] = ()
    edited: bool = False
    """Whether the move's own text differs."""
    through: tuple[Move, ...] = ()
    """The edited moves among its bases and components."""
    problems: tuple[Diagnostic, ...] = ()


class Version:
    def __init__(
        self, program: Program, diagnostics: Sequence[Diagnostic], values: Callable[[Variant], Mapping[Subject, Value]]
    ) -> None:
        self.program = program
        self.values = values
        self.moves = {identity(move): move for move in program.definitions}
        self._diagnostics = diagnostics

    def text(self, move: Move) -> object:
        """What a move's own blocks say, without their labels and layout."""
        return [
            (
                (definition.difficulty, definition.cost, block.notes, block.prose),
                {name: written.value.folded.text for name, written in block.fields.items()},
            )
            for definition, block in zip(self.program.definitions[move], self.program.index.blocks[move], strict=True)
        ]

    def is_broken(self, move: Move) -> bool:
        return any(variant.broken for variant in self.program.by_move[move])

    def errors(self, move: Move) -> tuple[Diagnostic, ...]:
        lines = ((block.span.source, line) for block in self.program.index.blocks[move] for line in block.lines)
        return tuple(error for line in lines for error in self._errors.get(line, ()))

    @cached_property
    def _errors(self) -> Mapping[tuple[Source, int], list[Diagnostic]]:
        found: dict[tuple[Source, int], list[Diagnostic]] = {}
        for problem in self._diagnostics:
            if problem.severity == "error":
                found.setdefault((problem.span.source, problem.span.line), []).append(problem)
        return found


def compare(old: Version, new: Version) -> list[Change]:
    """What is in the new version, in its order, and then what it has lost."""
    comparison = _Comparison(old, new)
    changes = list(comparison.changes())
    return [*changes, *comparison.unresolved(told={identity(change.variant.move) for change in changes})]


class _Comparison:
    def __init__(self, old: Version, new: Version) -> None:
        self._old = old
        self._new = new
        self._pairs = pair(old.program, new.program)
        self._successors = {before: after for after, before in self._pairs.items()}
        earlier = {after.move: before.move for after, before in self._pairs.items()}
        earlier |= {move: old.moves[name] for name, move in new.moves.items() if name in old.moves}
        self._earlier = earlier
        self._edited = {identity(m) for m, before in earlier.items() if new.text(m) != old.text(before)}
        self._edited |= {identity(move) for move in new.moves.values() if move not in earlier}
        self._edited |= {identity(move) for move in set(old.moves.values()) - set(earlier.values())}

    def changes(self) -> Iterator[Change]:
        for variant in self._new.program.variants:
            if before := self._pairs.get(variant):
                if differences := self._differences(before, variant):
                    yield self._change("changed", variant, self._new)._replace(differences=differences)
            else:
                earlier = self._old.moves.get(identity(variant.move))
                yield self._change(
                    "repaired" if earlier and self._old.is_broken(earlier) else "added", variant, self._new
                )
        yield from (self._lost(variant) for variant in self._old.program.variants if variant not in self._successors)

    def unresolved(self, told: Container[tuple[str, str]]) -> Iterator[Change]:
        """Edits to moves that have errors. They have no values to compare, but are differences all the same."""
        for name, move in {**self._old.moves, **self._new.moves}.items():
            version = self._new if name in self._new.moves else self._old
            if name in self._edited and name not in told and version.is_broken(move):
                stand_in = next(variant for variant in version.program.by_move[move] if variant.broken)
                status: Status = (
                    "removed" if version is self._old else "changed" if name in self._old.moves else "added"
                )
                problems = () if version is self._old else version.errors(move)
                yield self._change(status, stand_in, version)._replace(problems=problems)

    def _differences(self, before: Variant, after: Variant) -> tuple[Difference, ...]:
        old, new = dict(self._old.values(before)), dict(self._new.values(after))
        meant = references.meanings(before, identity)
        for field, meaning in references.meanings(after, lambda move: identity(self._earlier.get(move, move))).items():
            subject = Subject(field)
            if meaning == meant[field]:
                old[subject] = new[subject] = None
            elif old.get(subject) == new.get(subject):
                old[subject], new[subject] = (references.spelled_out(one, field) for one in (before, after))
        found = tuple(
            Difference(one, old.get(one), new.get(one)) for one in {**new, **old} if old.get(one) != new.get(one)
        )
        # Two bases may share a name and all their data, and then only the id tells them apart.
        was, now = self._old.program.ids[before], self._new.program.ids[after]
        is_rebased = not found and key(was) != key(now)
        return (Difference(Subject("id"), Text.same(was), Text.same(now)),) if is_rebased else found

    def _lost(self, variant: Variant) -> Change:
        move = self._new.moves.get(identity(variant.move))
        if move is None:
            return self._change("removed", variant, self._old)
        problems = self._new.errors(move)
        status: Status = "broken" if self._new.is_broken(move) else "removed"
        if self._is_refused(variant, move):
            status = "illegal"
        return self._change(status, variant, self._old)._replace(problems=problems if status != "removed" else ())

    def _is_refused(self, variant: Variant, move: Move) -> bool:
        """Whether a compound is gone although it names the same components, and they are all still there."""
        if any(problem.rule.startswith("compound-") for problem in self._new.errors(move)):
            return bool(variant.components)
        named = [
            [identity(one.target) for one in definition.components if isinstance(one.target, Move)]
            for definition in self._new.program.definitions[move]
        ]
        parts = [part for part in variant.components if part.move.span]
        is_same = [identity(part.move) for part in variant.components] in named
        return bool(parts) and is_same and all(part in self._successors for part in parts)

    def _change(self, status: Status, variant: Variant, version: Version) -> Change:
        ancestors = dict.fromkeys(ancestor.move for ancestor in ancestry(variant.parents))
        through = tuple(move for move in ancestors if identity(move) in self._edited)
        return Change(
            status, version.program.ids[variant], variant, (), identity(variant.move) in self._edited, through
        )
