"""A project as it was at a git revision."""

import os
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from movec.project import git
from movec.project.files import display_name
from movec.project.project import Project, open_project, read_character_file
from movec.project.settings import BUILTIN, FILE_NAME
from movec.source import MovecError, Source
from movec.text import Text

_OUTSIDE = Text(
    "{path} is outside the git repository, so it has no earlier version; compare two copies with `movec diff OLD NEW`",
    "{path} は git のリポジトリの外にあるので、以前の版がありません。`movec diff 旧 新` で比べてください",
)


def open_revision(
    revision: str, now: Project, paths: Sequence[str], ruleset: str | None, characters: Sequence[str]
) -> tuple[Project, list[Source]]:
    """What the arguments that gave `now` named at `revision`. A character that it lacks is today's."""
    libraries = [path for path in paths if path.startswith(BUILTIN)]
    own = [Path(path) for path in paths if path not in libraries] if paths else [now.folder or Path()]
    first = next(iter(own), Path())
    top = git.top_folder(first if first.is_dir() else first.parent)
    for path in (*own, *([now.folder / FILE_NAME] if now.folder else ())):
        if path == Path("-") or _inside(path, top) is None:
            raise MovecError(_OUTSIDE, path=display_name(path))
    suffixes = {".moves", *(path.suffix for path in now.paths.values())}
    with git.checked_out(top, revision) as copy:

        def earlier(name: str) -> str:
            inside = _inside(Path(name), top)
            return str(copy / inside) if inside and Path(name).is_file() and (copy / inside).is_file() else name

        sheets = [read_character_file(earlier(name), now.settings) for name in characters]
        ruleset = ruleset and (os.path.realpath(earlier(ruleset)) if Path(ruleset).is_file() else ruleset)
        then = (copy / inside for path in own if (inside := _inside(path, top)))
        found = [str(path) for path in then if _has_moves(path, suffixes)]
        if not (found or libraries):
            return now._replace(sources=[source for source in now.sources if source not in now.paths], paths={}), sheets
        with chdir(copy):  # so that messages name files as the repository does
            return open_project([*found, *libraries], ruleset), sheets


def _inside(path: Path, top: Path) -> Path | None:
    real = path.resolve()
    return real.relative_to(top) if real.is_relative_to(top) else None


def _has_moves(path: Path, suffixes: set[str]) -> bool:
    files = (file for file in path.rglob("*") if file.suffix in suffixes) if path.is_dir() else [path]
    return any(file.is_file() and file.read_bytes().strip() for file in files)
