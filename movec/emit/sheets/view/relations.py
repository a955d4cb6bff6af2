"""How the printed moves relate: what derives from what, and what can be compounded."""

from collections.abc import Iterator, Mapping, Sequence

from movec.emit import wording
from movec.emit.labels import LABELS
from movec.emit.sheets.view.links import Links
from movec.emit.sheets.view.model import Branch, Link
from movec.model.moves import Definition, Move, Variant
from movec.play.search import Fits
from movec.resolve.program import Program
from movec.text import Language, Text, join, signed

Printed = Mapping[Definition, Sequence[Variant]]

# Pairs grow with the square of the moves, so a sheet names only so many; `Partners.sets` holds the rest as bits.
_PARTNERS_ON_A_SHEET = 10_000
_PARTNERS_AT_LEAST = 10


class Family:
    def __init__(self, printed: Printed, links: Links, language: Language) -> None:
        self._printed = printed
        self._links = links
        self._language = language
        self._children: dict[Definition, dict[Definition, Text]] = {definition: {} for definition in printed}
        for definition, variants in printed.items():
            for variant in variants:
                how = LABELS["component"] if variant.components else Text.same(signed(variant.modifier))
                for parent in variant.parents:
                    self._children.get(parent.definition, {}).setdefault(definition, how)

    def derived(self, definition: Definition) -> list[Link]:
        return [self._links.to(child) for child in self._children[definition]]

    def trees(self) -> list[list[Branch]]:
        """One for each move that has children and no parent on the sheet."""
        derived = {child for children in self._children.values() for child in children}
        roots = (one for one, children in self._children.items() if children and one not in derived)
        opened: set[Definition] = set()
        return [list(self._branches(root, opened)) for root in roots]

    def _branches(self, root: Definition, opened: set[Definition]) -> Iterator[Branch]:
        """A move stands under each of its parents, but its own children are listed only the first time."""
        waiting = [(root, 0, join(dict.fromkeys(filter(None, map(wording.default, self._printed[root])))))]
        while waiting:
            definition, depth, how = waiting.pop()
            children = self._children[definition]
            repeated = definition in opened and bool(children)
            yield Branch(
                move=self._links.to(definition), depth=depth, relation=how.say(self._language), repeated=repeated
            )
            if not repeated:
                opened.add(definition)
                waiting += [(child, depth + 1, how) for child, how in reversed(children.items())]


class Partners:
    def __init__(self, program: Program, printed: Printed, links: Links) -> None:
        self._fits = Fits(program)
        self._links = links
        self._most = max(_PARTNERS_ON_A_SHEET // max(len(printed), 1), _PARTNERS_AT_LEAST)
        self._size = len(printed)
        self._places: dict[Move, list[int]] = {}
        for at, definition in enumerate(printed):
            self._places.setdefault(definition.move, []).append(at)
        self._sets: dict[frozenset[Move], int] = {}

    def of(self, move: Move) -> tuple[list[Link], int, int | None]:
        """The partners to name, how many there are, and the place in `sets` of the move with all of them."""
        partners = [other for other in self._fits.members(self._fits.partners(move)) if other is not move]
        if not partners:
            return [], 0, None
        place = self._sets.setdefault(frozenset((move, *partners)), len(self._sets))
        named = sorted(partners, key=lambda other: self._places.get(other) or [self._size])[: self._most]
        return [self._links.to(other) for other in named], len(partners), place

    @property
    def sets(self) -> list[str]:
        """Each as a number in hexadecimal, whose bit n stands for the nth printed move."""
        bits = {move: sum(1 << at for at in places) for move, places in self._places.items()}
        return [f"{sum(bits.get(move, 0) for move in moves):x}" for moves in self._sets]
