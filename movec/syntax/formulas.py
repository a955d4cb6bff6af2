"""Parse a rule set's formula with `grammar/formula.lark`."""

from functools import cache
from typing import Any

from lark import Lark, Token

from movec import resources
from movec.model.expression import Call, Constant, Expression
from movec.syntax.nodes import Unparsed
from movec.syntax.parsing import ExpressionBuilder, bounds, number, parse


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


@cache
def _parser() -> Lark:
    return Lark(resources.read_text("grammar/formula.lark"), parser="lalr", start="formula", transformer=_Builder())


def parse_formula(text: str) -> Expression | Unparsed:
    parsed: Expression | Unparsed = parse(_parser(), text, "formula")
    return parsed
