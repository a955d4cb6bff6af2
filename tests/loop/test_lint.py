import pytest

IGNORE = "# movec: ignore[missing-difficulty]"
UNRATED = "{A}\n  Default: Karate\n"
RATED = "{B} (Hard)\n  Default: Karate\n"
UNKNOWN = "{A} (Hard)\n  Default: {Nowhere}\n"


@pytest.fixture
def found(movec):
    def run(text, lint="{}"):
        result = movec("check", "--format", "json", files={"a.moves": text, "movec.yaml": f"lint: {lint}\n"})
        return [f"{problem['severity']} {problem['rule']}" for problem in result.json["diagnostics"]]

    return run


@pytest.mark.parametrize(("severity", "status"), [("error", 1), ("warning", 0), ("off", 0)])
def test_severity_by_rule(movec, found, severity, status):
    expected = [] if severity == "off" else [f"{severity} missing-difficulty"]
    assert found(UNRATED, f"{{missing-difficulty: {severity}}}") == expected
    assert movec("check").status == status
    assert movec("check", "--strict").status == len(expected)


def test_a_lowered_error_still_stops_a_build(movec, found):
    assert found(UNKNOWN, "{unknown-move: warning}") == ["warning unknown-move"]
    assert movec("build", "--to", "json")[:2] == (1, b"")


def test_an_unknown_rule_in_the_settings(found):
    assert found(RATED, "{missing-dificulty: off}") == ["error unknown-key"]


@pytest.mark.parametrize(
    "text",
    [
        f"{RATED}{IGNORE}\n{UNRATED}",
        f"{IGNORE}\n# why\n{UNRATED}",
        f"{{A}}  {IGNORE}\n  Default: Karate\n",
        f"{UNRATED}  {IGNORE}\n",
        "// MOVEC：ignore［missing-difficulty、misspelled-skill］ why\n{A} Default: <Karaet>\n",
        f"# movec: ignore[possible-header]\n# why\nIntro (Hard)\n\n{RATED}",
        f"# movec: ignore[missing-difficulty, unused-ignore]\n{RATED}",
    ],
)
def test_a_comment_silences_a_warning_before_and_after_fmt(movec, found, text):
    assert found(text) == []
    movec("fmt")
    assert movec("check", "--strict").status == 0


@pytest.mark.parametrize("text", [f"{IGNORE}\n\n{UNRATED}", f"{IGNORE}\n{RATED}{UNRATED}", f"[S] {IGNORE}\n{UNRATED}"])
def test_a_comment_reaches_no_other_move(found, text):
    assert found(text) == ["warning unused-ignore", "warning missing-difficulty"]


def test_a_comment_reaches_no_other_file(movec):
    result = movec("check", "--format", "concise", files={"a.moves": f"{IGNORE}\n{RATED}", "b.moves": UNRATED})
    assert "b.moves:1:1: warning[missing-difficulty]" in result.out


def test_text_that_is_no_comment_silences_nothing(found):
    assert found(f"{UNRATED}  Notes: x {IGNORE}\n  > {IGNORE}\n") == ["warning missing-difficulty"]


def test_a_comment_follows_the_projects_severities(found):
    assert found(f"{IGNORE}\n{UNRATED}", "{missing-difficulty: error}") == []
    assert found(f"{IGNORE}\n{RATED}", "{missing-difficulty: off}") == []
    assert found(f"{IGNORE}\n{RATED}", "{unused-ignore: error}") == ["error unused-ignore"]


def test_a_lowered_error_may_be_silenced_but_not_built(movec, found):
    assert found(f"# movec: ignore[unknown-move]\n{UNKNOWN}", "{unknown-move: warning}") == []
    result = movec("build", "--to", "json")
    assert (result.status, "unknown-move" in result.err, "unused-ignore" in result.err) == (1, True, False)


@pytest.mark.parametrize(
    ("comment", "move", "said"),
    [
        ("ignore[unknown-move]", UNKNOWN, "silences only warnings"),
        ("ignore[missing-dificulty]", RATED, "try: # movec: ignore[missing-difficulty]"),
        ("ignore[unused-ignore]", RATED, "no `unused-ignore` here"),
        ("ignore", RATED, "names no rule"),
        ("ignore[ ]", RATED, "names no rule"),
        ("ignore[missing-difficulty", RATED, "names no rule"),
    ],
)
def test_a_comment_that_silences_nothing_says_why(movec, comment, move, said):
    result = movec("check", files={"a.moves": f"# movec: {comment}\n{move}"})
    assert "warning[unused-ignore]" in result.out
    assert said in result.out
    assert result.status == (move == UNKNOWN)
