"""What `movec build` can write. A target is one line here and a module with a `render` function."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from movec.model.moves import Variant
from movec.resolve.program import Program
from movec.text import Language, Text, language_of

if TYPE_CHECKING:
    from movec.play.levels import Levels


def _stay_silent(_: Text) -> None:
    pass


class Job(NamedTuple):
    """A program with no errors, and how it is to be printed."""

    program: Program
    levels: "Levels | None"
    language: Language
    tell: Callable[[Text], None] = _stay_silent
    """Says something to the user that is no part of the output, such as what a format cannot hold."""
    options: Mapping[str, object] = MappingProxyType({})
    """The command's flags that concern one target only."""
    selected: Sequence[Variant] | None = None

    @property
    def variants(self) -> Sequence[Variant]:
        """What to print, in the order of the files."""
        return self.program.variants if self.selected is None else self.selected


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
    "html": Target("moves.html", "pages:render_html"),
    "markdown": Target("moves.md", "pages:render_markdown"),
    "atwiki": Target("moves.atwiki.txt", "pages:render_atwiki"),
    "cards": Target("cards.pdf", "cards:render"),
    "csv": Target("moves.csv", "spreadsheet:render"),
    "gcs": Target("moves.skl", "gcs:render"),
    "ccfolia": Target("ccfolia.json", "ccfolia:render"),
    "palette": Target("palette.txt", "palette:render"),
}


def render_json(job: Job) -> bytes:
    from movec.emit.json_output import dumps, program_json

    return dumps(program_json(job.program, job.variants, job.levels)).encode()


def written_language(program: Program) -> Language:
    """The language that most moves are named in, for a built file that no flag or setting gives one."""
    counts = Counter(language_of(move.name) for move in program.definitions)
    return "ja" if counts["ja"] > counts["en"] else "en"
