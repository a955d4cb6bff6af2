"""Find the legal compounds among a project's moves, declared or not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import product
from math import prod
from operator import or_
from typing import NamedTuple

from movec import limits
from movec.model.moves import Ability, Move, Variant
from movec.resolve.legality import Conflict, conflicts, partners
from movec.resolve.program import Program
from movec.spelling import key

Root = Ability | None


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
        compoundable = [v for v in (program.variants if only is None else only) if _is_compoundable(v)]
        self._allowed = set(compoundable)
        self.moves = sorted({v.move for v in compoundable}, key=lambda move: (key(move.name), key(move.section)))
        """Those with a compound entry, by name."""
        self.places = {move: at for at, move in enumerate(self.moves)}
        numbers: dict[_Shape, int] = {}
        self._shape = {v: numbers.setdefault(self._shape_of(v), len(numbers)) for v in compoundable}
        self._supports = {move for move in self.moves if all(map(self._is_support, program.by_move[move]))}
        self._verdicts: dict[tuple[int, ...], bool] = {}
        # Sets of moves are the bits of an int.
        self._support_bits = _union(1 << self.places[move] for move in self._supports)
        self._with_root: dict[Root, int] = defaultdict(int)
        self._with_shape: list[dict[Root, int]] = [defaultdict(int) for _ in numbers]
        for at, move in enumerate(self.moves):
            for variant in program.by_move[move]:
                self._with_root[variant.root] |= 1 << at
                if variant in self._shape:
                    self._with_shape[self._shape[variant]][variant.root] |= 1 << at
        self._example = {shape: variant for variant, shape in self._shape.items()}
        self._fitting = cache(self._find_fitting)
        self._neighbors = cache(lambda shape: _union(self._fitting(shape).values()))

    def partners(self, move: Move) -> int:
        """The moves that it can be compounded with, as bits for `members`. No pair of moves is looked at.

        Its own bit is set if a copy of it would fit, so that moves which are alike get one answer.
        """
        variants = self._program.by_move[move]
        roots = frozenset(variant.root for variant in variants)
        as_primary = as_other = 0
        # As in `legality.partners`: variants pair up within a skill, or freely with a move that lacks it.
        for variant in filter(self._allowed.__contains__, variants):
            fitting = self._fitting(self._shape[variant])
            same_skill = fitting.get(variant.root, 0)
            as_primary |= same_skill | self._neighbors(self._shape[variant]) & ~self._with_root[variant.root]
            as_other |= _union(moves for root, moves in fitting.items() if root == variant.root or root not in roots)
        # As in `ordered`: the moves that would be the primary.
        earlier = (1 << self.places.get(move, 0)) - 1
        ahead = earlier | ~self._support_bits if move in self._supports else earlier & ~self._support_bits
        return as_primary & ~ahead | as_other & ahead

    def members(self, bits: int) -> list[Move]:
        return [self.moves[at] for at in _bits(bits)]

    def candidates(self, size: int, including: Move | None = None) -> list[tuple[Move, ...]]:
        """Each set of moves whose members may fit in pairs, the primary first. Raises `TooManyCandidates`."""
        found: list[tuple[Move, ...]] = []
        if including and including not in self.places:
            return found
        start = ((including,), self._may_fit(self.places[including])) if including else ((), (1 << len(self.moves)) - 1)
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
        by_name = sorted(moves, key=lambda move: self.places.get(move, -1))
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
        variants = self._program.by_move[self.moves[at]]
        return _union(self._neighbors(self._shape[v]) for v in variants if v in self._shape) & ~(1 << at)

    def _find_fitting(self, shape: int) -> dict[Root, int]:
        """The moves with a variant that fits a shape, by that variant's skill."""
        fitting: dict[Root, int] = defaultdict(int)
        for other, by_root in enumerate(self._with_shape):
            if self._is_legal((min(shape, other), max(shape, other))):
                for root, moves in by_root.items():
                    fitting[root] |= moves
        return fitting

    def _is_support(self, variant: Variant) -> bool:
        rules = self._ruleset.compounds
        return rules is not None and rules.support_kind is not None and variant.data.kind.value == rules.support_kind

    def _shape_of(self, variant: Variant) -> _Shape:
        data = variant.data
        conditions = frozenset((axis, stated.value.values) for axis, stated in data.conditions.items())
        return _Shape(data.part.value, conditions, data.targets.value, data.heights.value, self._is_support(variant))


def _is_compoundable(variant: Variant) -> bool:
    entry = variant.data.compound.value
    return entry is not None and entry.allowed


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _bits(number: int) -> list[int]:
    return [at for at, bit in enumerate(reversed(f"{number:b}")) if bit == "1"]
