"""What holds for every input."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from movec import compile_text
from movec.compiler import Compiler
from movec.diagnostics import render
from movec.model.settings import Settings
from movec.play.compounds import list_compounds
from movec.play.search import Fits
from movec.ruleset.loading import bundled
from movec.source import Source
from movec.syntax.keywords import LABELS

RULES = bundled("gurps3-house")
PIECES = [
    *(f"{label}:" for label in LABELS),
    *'【】〈〉「」《》{}<>()[]"\\:,、・+-±ー〜/#★■> \n\r\t　かと12C',
    *(
        "\nA (Hard) ",
        "\n【乙】(難) ",
        "A",
        "乙",
        "Karate",
        "空手",
        " or ",
        " and ",
        "または",
        "::",
        "none",
        "以外",
        "not ",
    ),
    *(
        "まで",
        "14+",
        "thr",
        "cr",
        "d6",
        "ceil",
        "leg",
        "low",
        "airborne",
        "guard",
        "Parry",
        "ｶﾞ",
        "\u3099",
        "㍉",
        "ß",
        "\u200b",
    ),
]
noise = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "A (Hard) " + "".join(pieces))


def compiled(text):
    return Compiler(RULES, Settings()).compile([Source("a", text)])


@settings(max_examples=600)
@given(noise)
def test_any_text_is_kept_whole_and_every_diagnostic_points_into_it(text):
    result = compiled(text)
    (document,) = result.documents
    assert "".join(line.text + end for line, end in zip(document.lines, document.source.line_ends, strict=True)) == text
    for problem in result.diagnostics:
        span = problem.span
        assert 0 <= span.start <= span.end <= len(span.source.lines[span.line - 1])
        assert problem.rule in render.full(problem, "ja")


@st.composite
def libraries(draw):
    lines = []
    for number in range(draw(st.integers(2, 6))):
        bases = st.sampled_from(["Karate", "Judo", "Sumo", *(f"M{earlier}" for earlier in range(number))])
        defaults = ", ".join(
            f"{base}-{draw(st.integers(0, 3))}" for base in draw(st.sets(bases, min_size=1, max_size=2).map(sorted))
        )
        optional = ["Part: leg", "Part: hand"], ["Kind: support"], ["Height: low", "Height: low-high", "Height: high"]
        fields = [
            draw(st.sampled_from(["", "", *choices]))
            for choices in (*optional, ["Conditions: lying", "Conditions: not lying"])
        ]
        lines.append(f"M{number} (Hard) Default: {defaults} {' '.join(fields)} Defense: guard-1 Compound: yes")
    return lines


def meaning(text):
    moves = compile_text(text).with_character({"skills": {"Karate": 14, "Judo": 11}}).moves
    assert moves
    return {move["id"]: {k: v for k, v in move.items() if k not in ("line", "origins")} for move in moves}


@settings(max_examples=20)
@given(libraries(), st.randoms())
def test_order_width_and_language_do_not_change_the_result(lines, random):
    respelled = "\r\n".join(random.sample(lines, len(lines)))
    for english, other in {
        "Default: ": "　技能なし値：",
        "Karate": "＜空手＞",
        "-1": " − １",
        "(Hard)": "（難）",
        "leg": "LEG",
    }.items():
        respelled = respelled.replace(english, other)
    assert meaning(respelled) == meaning("\n".join(lines))


@settings(max_examples=25)
@given(libraries(), st.integers(2, 3))
def test_the_search_finds_exactly_the_compounds_that_could_be_declared(lines, size):
    program = compiled("\n".join(lines)).program
    fits = Fits(program)
    sets = [fits.ordered(moves) for moves in combinations(program.definitions, size)]
    declared = [f"X{n} (Hard) Combines: " + " + ".join(move.name for move in moves) for n, moves in enumerate(sets)]
    whole = compiled("\n".join(lines + declared)).program
    expected = sorted([whole.ids[c] for c in variant.components] for variant in whole.variants if variant.components)
    found = list_compounds(program, None, size, 100_000, None).compounds
    assert sorted([program.ids[c] for c in one.components] for one in found) == expected
    if size == 2:
        pairs = {frozenset(c.move for c in one.components) for one in found}
        assert {frozenset((move, other)) for move in program.definitions for other in fits.partners(move)} == pairs


@settings(max_examples=20)
@given(libraries())
def test_every_id_is_unique_and_picks_its_variant_as_a_reference(lines):
    moves = compile_text("\n".join(lines)).moves
    users = [f"U{n} (Hard) Default: {move['id']}" for n, move in enumerate(moves)]
    based = [move["base_id"] for move in compile_text("\n".join(lines + users)).moves if move["name"].startswith("U")]
    assert based == [move["id"] for move in moves]
    assert len(set(based)) == len(based) > 0
