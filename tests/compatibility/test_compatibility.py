"""What a release promised still holds. docs/compatibility.md says what that is, and how to record an addition."""

import json
import re

import pytest

import movec
from tests.compatibility import cases, record, surface

RECORD = "run `python -m tests.compatibility.record`"


@pytest.fixture(scope="module")
def now():
    return surface.current()


def test_nothing_public_is_removed_or_changed(now):
    assert surface.breaks(surface.recorded(), now) == []


def test_every_addition_is_recorded(now):
    assert surface.additions(surface.recorded(), now) == [], RECORD


@pytest.mark.parametrize("case", cases.CASES, ids=lambda case: f"{case['in']}: {case['run']}"[:70])
def test_a_sample_gives_what_it_gave(case):
    output = cases.output(case)
    if "result" in case:
        path = cases.RESULTS / case["result"]
        assert path.exists(), RECORD
        if path.suffix == ".json":
            assert list(cases.differences(json.loads(path.read_bytes()), json.loads(output))) == []
        else:
            assert output == path.read_text("utf-8")


def test_the_samples_use_every_label_key_and_variable(now):
    def unused(words, *patterns):
        files = (path for pattern in patterns for path in surface.SAMPLES.rglob(pattern) if "cp932" not in path.parts)
        text = "\n".join(path.read_text("utf-8") for path in files)
        assert len(words) > 40
        return {word for word in words if not re.search(rf"(?<![A-Za-z_]){word}(?![A-Za-z_])", text)}

    def keys(*prefixes):
        return {re.findall(r"\w+", subject)[-1] for subject in now if subject.startswith(prefixes)} - {"0", "1"}

    labels = {label for subject, facts in now.items() if subject.startswith("field ") for label in facts}
    assert unused(labels, "*.moves") == set()
    assert unused(keys(*(f"schema {name}." for name in surface.INPUT_SCHEMAS)), "*.yaml") <= {"style"}  # as 流派
    assert unused(keys("template view."), "*.j2") == set()


def test_a_program_written_for_the_first_release():
    folder = surface.SAMPLES / "1" / "english"
    result = movec.compile_paths(folder / "all.moves", ruleset="gurps3-house", language="ja")
    assert isinstance(result, movec.Compilation)
    assert (result.ok, result.diagnostics) == (True, [])
    moves = result.with_character(folder / "character.yaml").moves
    expected = json.loads((cases.RESULTS / "english.json").read_bytes())["moves"]
    assert [(move["id"], move["level"]) for move in moves] == [(move["id"], move["level"]) for move in expected]

    kick = movec.compile_text("Kick (Hard) Default: Karate-2").with_character({"skills": {"Karate": 14}})
    assert kick.moves[0]["level"] == 12
    wrong = movec.compile_text("Kick (Hard) Default: {Kik}")
    assert (wrong.ok, wrong.moves, wrong.diagnostics[0]["rule"]) == (False, [], "unknown-move")
    with pytest.raises(movec.MovecError):
        movec.compile_paths(folder / "absent.moves")


# The checks above can fail.

OLD = {"flag": {"choice: a", "needs a value"}, "key": {"may be string"}, "limit": {"up to 10"}}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"flag": None}, ["flag: is gone"]),
        ({"flag": {"choice: b", "needs a value"}}, ["flag: lost `choice: a`"]),
        ({"flag": {"choice: a", "needs more"}}, ["flag: now needs more"]),
        ({"key": {"may be string", "may be null"}}, ["key: now may be null"]),
        ({"limit": {"up to 9"}}, ["limit: lost `up to 10`"]),
        ({"flag": {"choice: a", "choice: b"}}, []),
        ({"limit": {"up to 11"}}, []),
        ({"command": {"needs a flag"}}, []),
    ],
)
def test_only_a_compatible_change_can_be_recorded(change, expected, monkeypatch, tmp_path):
    new = {subject: facts for subject, facts in (OLD | change).items() if facts}
    assert surface.breaks(OLD, new) == expected
    assert expected or surface.additions(OLD, new)

    monkeypatch.setattr(surface, "SNAPSHOT", tmp_path / "surface.json")
    monkeypatch.setattr(surface, "current", lambda: new)
    monkeypatch.setattr(cases, "CASES", [])
    surface.SNAPSHOT.write_text(json.dumps(OLD, default=list))
    assert (record.main(), surface.recorded()) == ((1, OLD) if expected else (0, new))


def test_recording_never_rewrites_a_result(monkeypatch, tmp_path):
    monkeypatch.setattr(surface, "SNAPSHOT", tmp_path / "surface.json")
    monkeypatch.setattr(surface, "current", dict)
    monkeypatch.setattr(cases, "RESULTS", tmp_path)
    monkeypatch.setattr(cases, "CASES", [{"in": "1", "run": "--version", "result": name} for name in ("old", "new")])
    surface.SNAPSHOT.write_text("{}")
    (tmp_path / "old").write_text("kept")
    assert record.main() == 0
    assert ((tmp_path / "old").read_text(), (tmp_path / "new").read_text()[:6]) == ("kept", "movec ")


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ({"level": 1, "tags": ["a"], "defense": {}, "more": 1}, []),
        ({"level": 2, "tags": ["a"], "defense": {}}, [".level was 1, and is 2"]),
        ({"level": True, "tags": ["a"], "defense": {}}, [".level was 1, and is True"]),
        ({"tags": ["a"], "defense": {}}, [".level is gone"]),
        ({"level": 1, "tags": ["b"], "defense": {}}, [".tags[0] was 'a', and is 'b'"]),
        ({"level": 1, "tags": [], "defense": {}}, [".tags was ['a'], and is []"]),
        ({"level": 1, "tags": ["a"], "defense": {"guard": 1}}, [".defense gained guard"]),
    ],
)
def test_a_result_may_only_gain_keys(move, expected):
    assert list(cases.differences({"level": 1, "tags": ["a"], "defense": {}}, move)) == expected


@pytest.mark.parametrize("wrong", [{"status": 1}, {"has": ["absent"]}, {"writes": ["absent"]}])
def test_a_case_can_fail(wrong):
    with pytest.raises(AssertionError):
        cases.output({"in": "1", "run": "--version", **wrong})
