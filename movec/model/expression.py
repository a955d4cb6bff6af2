"""Formulas as parsed. A move's damage and a rule set's rules share these nodes."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias


class Constant(NamedTuple):
    value: int | Fraction | str
    start: int
    end: int


class Variable(NamedTuple):
    name: str
    start: int
    end: int


class Call(NamedTuple):
    """A function, or a prefix operator, `if`, a list (`[]`) or dice (`d`), which are named by their signs."""

    name: str
    arguments: tuple["Expression", ...]
    start: int
    end: int


class Chain(NamedTuple):
    """Operators of one precedence, left to right. Flat, so that a long sum is not a deep tree."""

    operands: tuple["Expression", ...]
    operators: tuple[str, ...]
    start: int
    end: int


Expression: TypeAlias = Constant | Variable | Call | Chain
