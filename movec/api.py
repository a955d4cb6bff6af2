"""The public Python interface. Its moves and diagnostics are the entries of the JSON output, as dicts."""

import json
import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from movec.diagnostics import has_errors
from movec.emit import json_output
from movec.model.settings import Settings
from movec.project.project import Project, check, open_project, read_character_file
from movec.project.rulesets import load_ruleset
from movec.records import Diagnostic, Move
from movec.ruleset.loading import default_name
from movec.source import Source
from movec.text import Language


class Compilation:
    """What `compile_text` and `compile_paths` give. Mistakes in the input are diagnostics, not exceptions."""

    def __init__(self, project: Project, language: Language, character: Source | None = None) -> None:
        self._project = project
        self._language = language
        self._checked = check(project, [character] if character else [], building=True)

    @property
    def ok(self) -> bool:
        """Whether there are no errors. There may be warnings."""
        return not has_errors(self._checked.diagnostics)

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        found: list[Any] = [json_output.diagnostic(one, self._language) for one in self._checked.diagnostics]
        return found

    @cached_property
    def moves(self) -> list[Move]:
        """One for each variant. Empty unless `ok`, since a move with a mistake could have a wrong level."""
        if self._checked.compiled is None or not self.ok:
            return []
        program, levels = self._checked.compiled.program, next(iter(self._checked.characters), None)
        found: list[Any] = [json_output.move(variant, program, levels) for variant in program.variants]
        return found

    def with_character(self, character: str | os.PathLike[str] | Mapping[str, Any]) -> "Compilation":
        """The same moves with a character's levels. Takes a file's path, or what such a file would hold."""
        if isinstance(character, Mapping):
            source = Source("<character>", json.dumps(dict(character), ensure_ascii=False, indent=1))
        else:
            source = read_character_file(os.fspath(character), self._project.settings)
        return Compilation(self._project, self._language, source)


def compile_text(text: str, *, ruleset: str | None = None, language: Language = "en") -> Compilation:
    """Compile moves from a string. `ruleset` is a bundled name or a path, and `language` that of the messages."""
    rules, problems = load_ruleset(ruleset or default_name(), Path())
    return Compilation(Project(Settings(), rules, [Source("<text>", text.removeprefix("\ufeff"))], problems), language)


def compile_paths(*paths: str | os.PathLike[str], ruleset: str | None = None, language: Language = "en") -> Compilation:
    """Compile files, folders or `builtin:name`, with their `movec.yaml`. One unreadable is a `MovecError`."""
    return Compilation(open_project([os.fspath(path) for path in paths], ruleset), language)
