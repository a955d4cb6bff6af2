"""The moves that each move can be compounded with.

Pairs grow with the square of the moves, so a sheet names only so many, and moves that are alike share one set of all.
"""

from collections.abc import Collection
from typing import NamedTuple

from movec.emit.sheets.view.links import Links
from movec.emit.sheets.view.model import Link
from movec.model.moves import Definition, Move
from movec.play.search import Fits
from movec.resolve.program import Program

_NAMED_ON_A_SHEET = 10_000
_NAMED_AT_LEAST = 10


class Partners(NamedTuple):
    named: list[Link]
    total: int
    place: int | None
    """In `PartnerFinder.sets`."""


class _Shared(NamedTuple):
    place: int
    first: list[Move]
    """In the order of the sheet, and one more than are named, since a move may be in its own set."""


class PartnerFinder:
    def __init__(self, program: Program, printed: Collection[Definition], links: Links) -> None:
        self._fits = Fits(program)
        self._links = links
        self._most = max(_NAMED_ON_A_SHEET // max(len(printed), 1), _NAMED_AT_LEAST)
        self._printed = [definition.move for definition in printed]
        self._bit = {move: at for at, move in enumerate(self._fits.moves)}
        self._shared: dict[int, _Shared] = {}
        self.sets: list[str] = []
        """As `model.View._partner_sets`."""

    def of(self, move: Move) -> Partners:
        bits = self._fits.partners(move)
        total = bits and bits.bit_count() - (bits >> self._bit[move] & 1)
        if not total:
            return Partners([], 0, None)
        if bits not in self._shared:
            self._shared[bits] = self._share(self._fits.members(bits))
        place, first = self._shared[bits]
        return Partners([self._links.to(other) for other in first if other is not move][: self._most], total, place)

    def _share(self, moves: list[Move]) -> _Shared:
        members = set(moves)
        digits = "".join(["1" if move in members else "0" for move in reversed(self._printed)])
        self.sets.append(f"{int(digits, 2):x}")
        in_order = dict.fromkeys([*filter(members.__contains__, self._printed), *moves])
        return _Shared(len(self.sets) - 1, list(in_order)[: self._most + 1])
