"""The first steps of docs/workflow.md, taken as they are written."""

import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "workflow.md"


def test_from_an_empty_folder_to_a_linted_repository(movec, git):
    start, tidy, review = (
        block.strip().splitlines() for block in re.findall(r"(?s)```sh(.*?)```", PAGE.read_text("utf-8"))
    )

    def run(commands):
        said = ""
        for program, *arguments in map(shlex.split, commands):
            if program == "git":
                git(*arguments)
            else:
                result = movec(*arguments)
                assert result.status == 0, result
                said += result.out
        return said

    run(start)
    moves = Path("moves.moves")
    moves.write_text(moves.read_text("utf-8").replace("  Default: <Karate>-2", "Default <Karate>-3"), "utf-8")
    assert run(tidy) == "formatted moves.moves\n"
    assert "changed, through Edge Kick" in run(review)
    assert run(["movec check --strict -c character.yaml", "movec fmt --check"]) == ""
    assert git("status", "--porcelain").stdout == ""
