"""What `movec build` can write. A target is one line here and a module with a `render` function."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from movec.emit.job import Job


class Target(NamedTuple):
    file_name: str
    renderer: str
    """`module:function`, imported only when it is used. The function takes a `Job` and gives bytes."""

    def render(self, job: Job) -> bytes:
        module, _, function = self.renderer.partition(":")
        rendered: bytes = getattr(import_module(f"movec.emit.{module}"), function)(job)
        return rendered


TARGETS: Mapping[str, Target] = {
    "json": Target("moves.json", "targets:render_json"),
    "html": Target("moves.html", "sheets.pages:render_html"),
    "markdown": Target("moves.md", "sheets.pages:render_markdown"),
    "atwiki": Target("moves.atwiki.txt", "sheets.pages:render_atwiki"),
    "cards": Target("cards.pdf", "cards:render"),
    "csv": Target("moves.csv", "spreadsheet:render"),
    "gcs": Target("moves.skl", "gcs:render"),
    "ccfolia": Target("ccfolia.json", "chat.ccfolia:render"),
    "palette": Target("palette.txt", "chat.palette:render"),
}


def render_json(job: Job) -> bytes:
    from movec.emit.json_output import dumps, program_json

    return dumps(program_json(job.program, job.variants, job.levels)).encode()
