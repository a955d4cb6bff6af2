"""The manual says what movec does: its generated parts are fresh, its examples run, and its links lead somewhere."""

import html
import json
import re
import shlex
from urllib.parse import unquote

import pytest

import movec as package
from docs import generate
from movec import resources
from movec.cli.main import COMMANDS
from movec.emit.targets import TARGETS
from movec.ruleset.loading import bundled_names

PAGES = sorted(path.name for path in generate.DOCS.glob("*.md"))
WITH_PROJECTS = ["commands.md", "guide.ja.md", "json.md", "notation.md", "projects.md", "rule-sets.md"]


def read(page):
    return (generate.DOCS / page).read_text(encoding="utf-8")


def project(page):
    """A page's example files. A block of plain `text` is a mistake on purpose."""
    return {block.file: block.text for block in generate.blocks(read(page)) if block.file and block.language != "text"}


def without_code(text):
    return re.sub(r"(?ms)^```.*?^```$", "", text)


@pytest.mark.parametrize("page", PAGES)
def test_generated_parts_are_fresh(page):
    assert generate.regenerated(read(page)) == read(page), "run `python docs/generate.py`"


def test_the_generator_replaces_what_is_stale():
    page = "<!-- generated: limits -->\nstale\n<!-- end -->\n```console run\n$ movec rule no-moves\nstale\n```\n"
    fresh = generate.regenerated(page)
    assert "stale" not in fresh
    assert "| 20,000 | characters in a line |" in fresh
    assert "$ movec rule no-moves\nno-moves (warning)" in fresh


@pytest.mark.parametrize("page", WITH_PROJECTS)
def test_examples_check_silently(movec, page):
    files = project(page)
    assert all(block.file for block in generate.blocks(read(page)) if block.language == "moves")
    character = ["-c", "character.yaml"] if "character.yaml" in files else []
    assert movec("check", "--strict", *character, files=files) == (0, b"", "")


@pytest.mark.parametrize("page", WITH_PROJECTS)
def test_only_the_transcripts_of_check_show_mistakes(page):
    transcripts = "".join(block.text for block in generate.blocks(read(page)) if block.mark == "run")
    for transcript in transcripts.split("$ movec ")[1:]:
        mistake = ": " if transcript.startswith("check ") else r"[:\[]"
        assert not re.search(f"(?m)^(error|warning|エラー|警告){mistake}", transcript)


def test_the_readme_example_and_its_diagnostic_are_real(movec):
    found = [block.text for block in generate.blocks(read("../README.md"))]
    example = next(text for text in found if text.startswith("【蹴り】"))
    quoted = next(text for text in found if text.startswith("error["))
    assert movec("check", "--strict", files={"moves.moves": example}) == (0, b"", "")
    assert movec("check", files={"moves.moves": example.replace("使用部位: 脚", "使用部位: 足")}).out.startswith(quoted)


def test_the_commands_of_the_guide_succeed(movec, write):
    write(project("guide.ja.md"))
    commands = re.findall(
        r"(?m)(?:^|`)movec ((?:build|check|compounds|explain|fmt|rule|use) [^`\n]+)", read("guide.ja.md")
    )
    assert len(commands) > 10
    assert [command for command in commands if movec(*shlex.split(command)).status] == []


def test_the_rule_set_of_the_guide_changes_a_roll(movec):
    arguments = ("use", "-c", "character.yaml", "-m", "蹴り", "--given", "被組み付き", "--format", "json")
    assert movec(*arguments, files=project("guide.ja.md")).json["uses"][0]["roll"] == 10
    assert movec(*arguments, "--ruleset", "house.yaml").json["uses"][0]["roll"] == 12


def test_the_python_example_runs():
    (example,) = (block.text for block in generate.blocks(read("commands.md")) if block.language == "python")
    exec(example, {})


def test_the_worked_rule_set_reaches_use(movec):
    def use(move, *facts):
        arguments = ("use", "-c", "character.yaml", "-m", move, "--format", "json", "--given", *facts)
        return movec(*arguments, files=project("rule-sets.md")).json["uses"][0]

    on_ice = use("Long Kick", "distance=2", "footing=icy")
    assert (on_ice["usable"], on_ice["roll"]) == (True, 9)
    assert (on_ice["steps"][-1]["rule"], on_ice["steps"][-1]["text"]) == ("kick-on-ice", "On ice, a leg move is at -3.")
    assert use("Long Kick", "足場=固い地面")["roll"] == 12
    assert not use("Long Kick", "distance=2", "--ruleset", "gurps3-house")["usable"]
    assert not use("Flying Kick", "footing=icy")["usable"]
    assert use("Flying Kick", "footing=firm")["usable"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ["On ice, a leg move is at -3.", "firm", "1-2"]), ("ja", ["脚技の判定が-3されます。", "固い地面", "1〜2"])],
)
def test_the_worked_rule_set_reaches_the_sheet(movec, language, expected):
    sheet = movec("build", "-c", "character.yaml", "--to", "html", "--lang", language, files=project("rule-sets.md"))
    shown = html.unescape(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", sheet.out))
    assert [text for text in expected if text not in shown] == []


def schema_keys(node):
    if isinstance(node, dict):
        yield from node.get("properties", ())
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from schema_keys(child)


@pytest.mark.parametrize(
    ("page", "schema"),
    [
        ("rule-sets.md", "ruleset"),
        *(("projects.md", name) for name in ("character", "settings")),
        *(("json.md", name) for name in ("build", "check", "compounds", "explain", "facts", "rule", "use")),
    ],
)
def test_every_key_of_a_schema_is_described(page, schema):
    keys = set(schema_keys(json.loads(resources.read_text(f"schemas/{schema}.schema.json"))))
    assert keys - set(re.findall(r"`(\w+)[`:]", without_code(read(page)))) == set()


def test_every_command_target_and_python_name_is_described():
    named = set(re.findall(r"`(\w+)", without_code(read("commands.md"))))
    assert {*COMMANDS, *TARGETS, *package.__all__} - named == set()


def test_every_label_is_described():
    cells = set(re.split(r" *[|,] *", read("notation.md")))
    fields = resources.read_yaml("grammar/keywords.yaml")["fields"].values()
    assert {label for field in fields for label in field["label"].values()} - cells == set()


@pytest.mark.parametrize("name", bundled_names())
def test_every_rule_set_has_its_marks_listed(name):
    assert f"<!-- generated: marks {name} -->" in read("rules.md")


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", without_code(path.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["../README.md", *PAGES])
def test_relative_links_resolve(page):
    source, broken = generate.DOCS / page, []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", without_code(read(page)))):
        name, _, anchor = unquote(link).partition("#")
        target = source.parent / name if name else source
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
