"""Run one of the Lark grammars over a piece of text."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import Any

from lark import Lark, Token, UnexpectedToken
from lark.lexer import TerminalDef

from movec import limits
from movec.syntax import tables
from movec.syntax.expressions import NumberTooLarge
from movec.syntax.nodes import Unparsed

_NESTING = {"(": 1, "[": 1, ")": -1, "]": -1}


class Grammar:
    """Lark parses, and this cuts the tokens, just as Lark's contextual lexer would.

    That lexer compiles one large pattern for each state of the parser, which takes longer than checking 100 moves.
    Here each terminal is compiled once, when it is first tried.
    """

    def __init__(self, name: str, starts: Sequence[str], builder: object) -> None:
        self.name = name
        self.starts = starts
        self.builder = builder
        self._expected: dict[int, list[TerminalDef]] = {}

    @cached_property
    def _lark(self) -> Lark:
        return tables.load(self.name, self.starts, self.builder)

    def pattern(self, terminal: str) -> str:
        return self._lark.get_terminal(terminal).pattern.to_regexp()

    def parse(self, text: str, start: str) -> Any:
        """The node that the builder makes, or `Unparsed`."""
        if len(text) > limits.NESTING.most and max(accumulate(_NESTING.get(c, 0) for c in text)) > limits.NESTING.most:
            return Unparsed(limits.NESTING, 0, len(text))
        parser: Any = self._lark.parse_interactive("", start)
        at = 0
        try:
            while at < len(text):
                state = parser.parser_state.position
                if state not in self._expected:
                    self._expected[state] = self._in_order(parser.choices())
                token = _token(text, at, self._expected[state])
                if token is None:
                    return Unparsed(None, at, len(text))
                if token.type not in self._lark.lexer_conf.ignore:
                    parser.feed_token(token)
                at += len(token)
            return parser.feed_eof()
        except UnexpectedToken:
            return Unparsed(None, at, len(text))
        except NumberTooLarge as error:
            return Unparsed(limits.NUMBER, *error.args)

    def _in_order(self, names: Iterable[str]) -> list[TerminalDef]:
        """The terminals among `names`, and the ignored ones, in the order in which Lark tries them."""
        wanted = {*names, *self._lark.lexer_conf.ignore}
        terminals = (terminal for terminal in self._lark.terminals if terminal.name in wanted)
        return sorted(terminals, key=lambda t: (-t.priority, -t.pattern.max_width, -len(t.pattern.value), t.name))


def _token(text: str, at: int, expected: Sequence[TerminalDef]) -> Token | None:
    for terminal in expected:
        if found := _compiled(terminal).match(text, at):
            # A keyword wins over a name that is spelled the same.
            same = (one for one in expected if one.pattern.value == found[0] and one.priority == terminal.priority)
            name = next((one.name for one in same if one.pattern.type == "str"), terminal.name)
            return Token(name, found[0], start_pos=at, end_pos=found.end())
    return None


@cache
def _compiled(terminal: TerminalDef) -> re.Pattern[str]:
    return re.compile(terminal.pattern.to_regexp())
