"""The ready-made tables and the token cutter must read text exactly as plain Lark does."""

from functools import cache

import lark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from movec import resources
from movec.resolve.naming import in_brackets
from movec.spelling import fold
from movec.syntax import tables
from movec.syntax.formulas import FORMULA
from movec.syntax.grammar import Grammar
from movec.syntax.keywords import FIELDS
from movec.syntax.nodes import Unparsed
from movec.syntax.values import NOTATION, parse_value

GRAMMARS = pytest.mark.parametrize("grammar", [NOTATION, FORMULA], ids=lambda grammar: grammar.name)
NOTATION_PIECES = (
    '{a}|【技】|<b>|〈空手〉|"t"|kick|空手|s::|(|)|[|]|{|}|<|>|"|\\|,|, |・|or|and|か|と|または|+| + |-1|+2|ー3|ー|'
    "±0|14+|12|以上|まで|の|技能|レベル|なし|none|special|fixed|yes|no|not |以外|default|skill|4lv|5cp| (hard)|"
    "c|0|1|~|-|d6|d|*|/|thr|cr|'|_|:| | | "
)
FORMULA_PIECES = "if|then|else|or|and|not|in|iffy|android|x|a.b|1|2.5|3d6|'s'|(|)|[|]|,|+|-|*|<=|==|?| | | "
PIECES = {"notation": NOTATION_PIECES.split("|"), "formula": FORMULA_PIECES.split("|")}
EXAMPLES = {
    "notation": [fold(text).text for field in FIELDS.values() for text in field.example] + ["【技】(難)", "a (5cp)"],
    "formula": ["if a.b not in ['x', 1] and not iffy then max(1, 2d6) else -x * (2 + y)", "android or x <= 2.5"],
}


@cache
def plain_lark(grammar):
    text = resources.read_text(f"grammar/{grammar.name}.lark")
    return lark.Lark(text, parser="lalr", start=list(grammar.starts), transformer=grammar.builder)


def as_lark_reads(grammar, text, start):
    try:
        return plain_lark(grammar).parse(text, start)
    except lark.UnexpectedInput as error:
        ran_out = isinstance(error, lark.UnexpectedToken) and error.token.type == "$END"
        return Unparsed(None, len(text) if ran_out else error.pos_in_stream, len(text))


@GRAMMARS
def test_tables_are_those_of_the_grammar(grammar):
    made_from = tables.read(grammar.name)["grammar"]
    assert made_from == tables.digest(grammar.name, grammar.starts), "run `python -m tests.write_tables`"


@GRAMMARS
@settings(max_examples=200)
@given(data=st.data())
def test_text_is_read_as_plain_lark_reads_it(grammar, data):
    example = data.draw(st.sampled_from(["", *EXAMPLES[grammar.name]]))
    at = data.draw(st.integers(0, len(example)))
    added = "".join(data.draw(st.lists(st.sampled_from(PIECES[grammar.name]), max_size=5)))
    for text in (added, example[:at] + added + example[at:]):
        for start in grammar.starts:
            assert repr(grammar.parse(text, start)) == repr(as_lark_reads(grammar, text, start))


@pytest.mark.parametrize("stale", ["lark", "grammar"])
def test_stale_tables_are_not_used(monkeypatch, stale):
    saved = tables.read("formula") | {stale: "other", "data": None}
    monkeypatch.setattr(tables, "read", lambda _: saved)
    fresh = Grammar("formula", FORMULA.starts, FORMULA.builder)
    assert fresh.parse("1 + x", "formula") == as_lark_reads(FORMULA, "1 + x", "formula")


@given(
    kind=st.sampled_from(["move", "skill", "trait"]),
    language=st.sampled_from(["en", "ja"]),
    name=st.text('a技\\＼{}｛｝【】<>＜＞〈〉「」"＂“”', min_size=1, max_size=5),
)
def test_any_name_reads_back_from_its_brackets(kind, language, name):
    value = parse_value("names_value", in_brackets(kind, name, language))
    (item,) = value.node.items
    assert (item.name.kind, value.name(item.name)) == (kind, name)


@settings(max_examples=400)
@given(pieces=st.lists(st.sampled_from(PIECES["notation"]), max_size=7))
def test_blanking_names_changes_no_node(pieces):
    text = "".join(pieces).strip()
    for start in ("header", "names_value", "cap", "aliases"):
        assert repr(parse_value(start, text).node) == repr(NOTATION.parse(text, start))
