"""Each limit: just under it works, and over it is one `limit-exceeded`."""

import pytest

from movec import limits


def chain(count):
    return "M0 (Hard) Default: Karate\n" + "".join(f"M{n} (Hard) Default: M{n - 1}\n" for n in range(1, count))


def nested_compounds(count):
    start = "M0 (Hard) Default: Karate Defense: guard-1 Compound: yes\nX (Hard) Default: Karate Compound: yes\n"
    return start + "".join(f"M{n} (Hard) Combines: X + M{n - 1} Compound: guard-1\n" for n in range(1, count))


def alternatives(count, name="A"):
    return f"{name} (Hard) Compound: yes Default: " + ", ".join(f"<{name}-skill{n}x>" for n in range(count)) + "\n"


def components(count):
    moves = "".join(f"M{n} (Hard) Default: Karate Compound: yes\n" for n in range(count))
    return moves + "Mix (Hard) Combines: " + " + ".join(f"M{n}" for n in range(count))


def line(count):
    return "A (Hard) Default: Karate\n" + "あ" * count


def parentheses(count):
    values = ("Default", "Karate", count), ("Damage", "1d", 64), ("Prerequisite", "Judo", 64)
    return "A (Hard) " + " ".join(f"{label}: {'(' * depth}{value}{')' * depth}" for label, value, depth in values)


SHAPES = [
    (chain, 200, 5000),
    (nested_compounds, 200, 1000),
    (alternatives, 256, 1000),
    (lambda count: alternatives(16) + alternatives(count, "B") + "Mix (Hard) Combines: A + B", 16, 17),
    (components, 16, 17),
    (line, 20_000, 20_001),
    (parentheses, 64, 5000),
    (lambda count: f"A (Hard) Default: Karate-{count}", 1_000_000, 1_000_001),
    (lambda count: f"A (Hard) Default: Karate Range: {'9' * count}", 6, 9000),
    (lambda count: f"{{A}} ({'9' * count} points)", 6, 9000),
]


@pytest.mark.parametrize(("shape", "under", "over"), SHAPES)
def test_a_limit_of_the_notation(movec, shape, under, over):
    files = {"a.moves": shape(under), "c.yaml": "skills: {Karate: 14}\n"}
    assert movec("build", "-c", "c.yaml", "--to", "json", files=files).status == 0
    found = movec("check", "-c", "c.yaml", "--format", "json", files={"a.moves": shape(over)}).json["diagnostics"]
    assert [one["rule"] for one in found] == ["limit-exceeded"]


@pytest.mark.parametrize("shape", [chain, nested_compounds])
def test_the_deepest_move_can_be_explained_and_bought_by_its_id(movec, shape):
    deepest = movec("build", "--to", "json", files={"a.moves": shape(200)}).json["moves"][-1]["id"]
    files = {"c.yaml": f'skills: {{Karate: 14}}\nmoves:\n  ? "{deepest}"\n  : 0.5\n'}
    result = movec("explain", "-m", deepest, *(["-c", "c.yaml"] if shape is chain else []), files=files)
    assert (result.status, result.out.startswith("M199")) == (0, True)


def test_variants_in_a_project(movec, monkeypatch):
    monkeypatch.setattr(limits, "PROJECT_VARIANTS", limits.PROJECT_VARIANTS._replace(most=1000))
    children = [f"M{n} (Hard) Default: A\n" for n in range(50)]
    assert movec("check", files={"a.moves": alternatives(100) + "".join(children[:9])}).status == 0
    result = movec("check", "--format", "concise", files={"a.moves": alternatives(100) + "".join(children)})
    assert result.out == "a.moves:11:20: error[limit-exceeded]: movec allows at most 1,000 variants in a project\n"


@pytest.mark.parametrize("arguments", [["big"], ["-c", "big"], ["--ruleset", "big"]])
def test_a_file_is_refused_by_its_size(movec, tmp_path, arguments):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(limits.FILE.most + 1)
    result = movec("check", "a.moves", *arguments, files={"a.moves": chain(1)})
    assert (result.status, "limit-exceeded" in result.out + result.err) == (1, True)


LAUGHS = "a: &0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"k{n}: &{n} [{f'*{n - 1}, ' * 10}]\n" for n in range(1, 12)
)
DEEP_ALIASES = "a: &0 [x]\n" + "".join(f"k{n}: &{n} [*{n - 1}]\n" for n in range(1, 100))


@pytest.mark.parametrize(
    "text",
    [LAUGHS, DEEP_ALIASES, "a: " + "[" * 50_000, f"height: {'9' * 5000}"],
    ids=["size", "depth", "nesting", "number"],
)
def test_a_limit_of_yaml(movec, text):
    found = movec("check", "-c", "c.yaml", "--format", "json", files={"a.moves": chain(1), "c.yaml": text}).json
    assert [one["rule"] for one in found["diagnostics"]] == ["limit-exceeded"]


def test_too_many_candidate_compounds(movec):
    text = "".join(f"M{n} (Hard) Default: Karate Compound: yes\n" for n in range(300))
    result = movec("compounds", "--size", "4", files={"a.moves": text})
    assert (result.status, result.data, "1,000,000 candidate compounds" in result.err) == (1, b"", True)


def test_only_the_first_unknown_names_get_a_suggestion(movec):
    text = "".join(f"Known{n}x (Hard) Default: Karate\nUser{n} (Hard) Default: {{Knwon{n}x}}\n" for n in range(150))
    found = movec("check", "--format", "json", files={"a.moves": text}).json["diagnostics"]
    assert [bool(one["fixes"]) for one in found] == [True] * 100 + [False] * 50
