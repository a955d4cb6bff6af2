"""Parse a rule set's formula with `grammar/formula.lark`."""

from typing import Any

from lark import Token

from movec.model.expression import Call, Constant, Expression
from movec.syntax.expressions import ExpressionBuilder, bounds, number
from movec.syntax.grammar import Grammar
from movec.syntax.nodes import Unparsed


class _Builder(ExpressionBuilder):
    def choice(self, children: list[Expression]) -> Call:
        return Call("if", tuple(children), children[0].start, children[-1].end)

    def prefix(self, children: list[Any]) -> Call:
        operator, operand = children
        return Call(str(operator), (operand,), operator.start_pos, operand.end)

    def items(self, children: list[Expression]) -> Call:
        return Call("[]", tuple(children), children[0].start, children[-1].end)

    def quoted(self, children: list[Token]) -> Constant:
        return Constant(children[0][1:-1], *bounds(children[0]))

    def dice_literal(self, children: list[Token]) -> Call:
        (token,) = children
        return self._dice(Constant(number(token), *bounds(token)), token)


FORMULA = Grammar("formula", ["formula"], _Builder())


def parse_formula(text: str) -> Expression | Unparsed:
    parsed: Expression | Unparsed = FORMULA.parse(text, "formula")
    return parsed
