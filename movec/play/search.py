"""Find the legal compounds among a project's moves, declared or not."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from movec import limits
from movec.model.moves import Move, Variant
from movec.resolve.compound import partners
from movec.resolve.legality import Conflict, conflicts
from movec.resolve.program import Program
from movec.spelling import key


class TooManyCandidates(Exception):
    """Its argument is the limit that was passed."""


class _Shape(NamedTuple):
    """All that legality depends on, so that a verdict is worked out once for all variants of one shape."""

    part: object
    conditions: object
    targets: object
    heights: object
    is_support: bool


class Fits:
    """Which moves fit together. `only` narrows the search to some variants, such as those that have a level."""

    def __init__(self, program: Program, only: Sequence[Variant] | None = None) -> None:
        self._program = program
        self._ruleset = program.ruleset
        compoundable = [v for v in (program.variants if only is None else only) if is_compoundable(v)]
        self._allowed = set(compoundable)
        self.moves = sorted({v.move for v in compoundable}, key=lambda move: (key(move.name), key(move.section)))
        """Those with a compound entry, by name."""
        self._place = {move: at for at, move in enumerate(self.moves)}
        numbers: dict[_Shape, int] = {}
        self._shape = {v: numbers.setdefault(self._shape_of(v), len(numbers)) for v in compoundable}
        self._supports = {move for move in self.moves if all(map(self._is_support, program.by_move[move]))}
        self._verdicts: dict[tuple[int, ...], bool] = {}
        # Sets of moves are the bits of an int.
        self._with_shape = [0] * len(numbers)
        self._example: dict[int, Variant] = {}
        for variant, shape in self._shape.items():
            self._with_shape[shape] |= 1 << self._place[variant.move]
            self._example.setdefault(shape, variant)
        self._neighbors: dict[int, int] = {}
        self._uniform: dict[Move, bool] = {}

    def partners(self, move: Move) -> list[Move]:
        """The moves that it can be compounded with, by name."""
        if move not in self._place:
            return []
        others = [self.moves[at] for at in _bits(self._may_fit(self._place[move]))]
        # Among moves of one shape each, the shapes have already decided.
        certain = self._is_uniform(move)
        return [o for o in others if (certain and self._is_uniform(o)) or any(self.variants(self.ordered([move, o])))]

    def candidates(self, size: int, including: Move | None = None) -> list[tuple[Move, ...]]:
        """Each set of moves whose members may fit in pairs, the primary first. Raises `TooManyCandidates`."""
        found: list[tuple[Move, ...]] = []
        if including and including not in self._place:
            return found
        start = ((including,), self._may_fit(self._place[including])) if including else ((), (1 << len(self.moves)) - 1)
        waiting: list[tuple[tuple[Move, ...], int]] = [start]
        steps = 0
        while waiting:
            chosen, open_moves = waiting.pop()
            if len(chosen) + open_moves.bit_count() < size:
                continue
            is_last = len(chosen) + 1 == size
            steps += 0 if is_last else open_moves.bit_count()
            if max(steps, len(found) + open_moves.bit_count()) > limits.CANDIDATES.most:
                raise TooManyCandidates(limits.CANDIDATES)
            for at in _bits(open_moves):
                if is_last:
                    found.append((*chosen, self.moves[at]))
                else:
                    waiting.append(((*chosen, self.moves[at]), (open_moves & self._may_fit(at)) >> at << at))
        return found

    def ordered(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """By name, except that the primary is the first that is no support move."""
        by_name = sorted(moves, key=lambda move: self._place.get(move, -1))
        if by_name[0] in self._supports:
            at = next((at for at, move in enumerate(by_name) if move not in self._supports), 0)
            by_name.insert(0, by_name.pop(at))
        return tuple(by_name)

    def variants(self, moves: Sequence[Move]) -> Iterator[tuple[Variant, ...]]:
        """The legal variants of the compound of `moves`, as the compiler would pair them."""
        shape, allowed = self._shape, self._allowed
        for components in self._pairings(moves):
            if allowed.issuperset(components) and self._is_legal(tuple([shape[v] for v in components])):
                yield components

    def objections(self, moves: Sequence[Move]) -> list[tuple[Conflict, tuple[Variant, ...]]]:
        """Why no variant of a compound is legal: one conflict for each rule. Empty when one is legal."""
        found: dict[str, tuple[Conflict, tuple[Variant, ...]]] = {}
        for components in self._pairings(moves):
            broken = list(conflicts(components, self._ruleset))
            if not broken:
                return []
            found |= {conflict.rule: (conflict, components) for conflict in broken if conflict.rule not in found}
        return list(found.values())

    def _pairings(self, moves: Sequence[Move]) -> list[tuple[Variant, ...]]:
        primaries, *others = [self._program.by_move[move] for move in moves]
        choices = [[(primary,), *[partners(primary, variants) for variants in others]] for primary in primaries]
        if sum([prod(map(len, options)) for options in choices]) > limits.MOVE_VARIANTS.most:
            return []  # it could not be declared either
        return [components for options in choices for components in product(*options)]

    def _is_legal(self, shapes: tuple[int, ...]) -> bool:
        if shapes not in self._verdicts:
            examples = [self._example[shape] for shape in shapes]
            self._verdicts[shapes] = next(conflicts(examples, self._ruleset), None) is None
        return self._verdicts[shapes]

    def _may_fit(self, at: int) -> int:
        """The other moves with a variant that fits one of this move's."""
        moves = 0
        for shape in self._shapes(self.moves[at]):
            if shape not in self._neighbors:
                fitting = (other for other in self._example if self._is_legal((min(shape, other), max(shape, other))))
                self._neighbors[shape] = 0
                for other in fitting:
                    self._neighbors[shape] |= self._with_shape[other]
            moves |= self._neighbors[shape]
        return moves & ~(1 << at)

    def _shapes(self, move: Move) -> set[int]:
        return {self._shape[variant] for variant in self._program.by_move[move] if variant in self._shape}

    def _is_uniform(self, move: Move) -> bool:
        if move not in self._uniform:
            variants = self._program.by_move[move]
            small = len(variants) ** 2 <= limits.MOVE_VARIANTS.most
            self._uniform[move] = small and self._allowed.issuperset(variants) and len(self._shapes(move)) == 1
        return self._uniform[move]

    def _is_support(self, variant: Variant) -> bool:
        rules = self._ruleset.compounds
        return rules is not None and rules.support_kind is not None and variant.data.kind.value == rules.support_kind

    def _shape_of(self, variant: Variant) -> _Shape:
        data = variant.data
        conditions = frozenset((axis, stated.value.values) for axis, stated in data.conditions.items())
        return _Shape(data.part.value, conditions, data.targets.value, data.heights.value, self._is_support(variant))


def is_compoundable(variant: Variant) -> bool:
    entry = variant.data.compound.value
    return entry is not None and entry.allowed


def _bits(number: int) -> list[int]:
    return [at for at, bit in enumerate(reversed(f"{number:b}")) if bit == "1"]
