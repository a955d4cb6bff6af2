"""Which project a file belongs to, and what checking it finds with the editor's unsaved text."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from movec import resources
from movec.compiler import Compiled, Compiler
from movec.lsp.mentions import Mention, in_character, in_document
from movec.model.settings import Settings
from movec.play.character import read_character
from movec.project.discovery import discover, is_tooling
from movec.project.files import Reader, TooLarge, identity
from movec.project.live import Files, LiveProject
from movec.project.project import Checked, Project, open_inputs
from movec.project.settings import BUILTIN, FILE_NAME, find_settings
from movec.ruleset.loading import bundled_names
from movec.source import MovecError, Source
from movec.syntax.tree import Document

_YAML = (".yaml", ".yml")


class Root(NamedTuple):
    """What `movec check` would be given."""

    path: Path
    ruleset: str | None = None


class View:
    """One file, in a project whose moves have been compiled."""

    def __init__(self, source: Source, checked: Checked, compiled: Compiled, compiler: Compiler, root: Root) -> None:
        self.source, self.checked, self.compiler, self.root = source, checked, compiler, root
        self.program = compiled.program
        self.documents = compiled.documents
        self.document: Document | None = next((one for one in self.documents if one.source is source), None)
        """None for a YAML file."""

    @cached_property
    def mentions(self) -> list[Mention]:
        return list(
            in_document(self.document, self.program) if self.document else in_character(self.source, self.program)
        )

    def mention_at(self, line: int, column: int) -> Mention | None:
        """The cursor may stand just after a name, unless another starts there."""
        touched = [one for one in self.mentions if one.span.line == line and one.span.start <= column <= one.span.end]
        return max(touched, key=lambda one: one.span.start, default=None)


class Workspace:
    def __init__(self) -> None:
        self.files = Files()
        self.folders: Sequence[Path] = ()
        self._open: dict[Path, Root | None] = {}
        self._projects: dict[Root, LiveProject] = {}
        self._characters: set[Path] = set()
        self._scanned: set[Root] = set()

    def put(self, path: Path, text: str) -> None:
        self.files.unsaved[identity(path)] = text
        if path not in self._open:
            self._open[path] = None
            self.rescan()

    def close(self, path: Path) -> None:
        self.files.unsaved.pop(identity(path), None)
        self._open.pop(path, None)
        self._characters.discard(path)
        self.rescan()

    def rescan(self) -> None:
        """Files may have come or gone. Typing never calls for this, so a large folder is not walked at each key."""
        self._open = dict.fromkeys(self._open)
        self._scanned.clear()

    def results(self) -> Iterator[tuple[Checked | MovecError, Sequence[Path]]]:
        """For each project with an open file: what checking it gives, or why it cannot be read; and those files."""
        members: dict[Root, list[Path]] = {}
        for path in self._open:
            members.setdefault(self._root(path), []).append(path)
        self._projects = {root: live for root, live in self._projects.items() if root in members}
        for root, paths in members.items():
            try:
                yield self._check(root), paths
            except MovecError as error:
                yield error, [path for path in paths if not _is_yaml(path) or _has_settings(path)]

    def checked(self, path: Path) -> Checked | None:
        """None when the file is not open, or its project cannot be read, which `results` tells."""
        with suppress(MovecError):
            return self._check(self._root(path)) if path in self._open else None
        return None

    def view(self, path: Path) -> View | None:
        checked = self.checked(path)
        if not (checked and checked.compiled):
            return None
        root = self._root(path)
        compiler = self._projects[root].compiler
        assert compiler
        own = (source for source, other in checked.project.paths.items() if identity(other) == identity(path))
        return View(next(own, None) or self.files.read(path), checked, checked.compiled, compiler, root)

    def characters(self, view: View) -> list[Source]:
        """Every character file of the project, open or not."""
        found = []
        for parent, folders, names in os.walk(view.root.path):
            folders[:] = sorted(name for name in folders if not _is_foreign(Path(parent, name)))
            found += [Path(parent, name) for name in sorted(names)]
        return self._read_characters(found, view.root, view.checked.project)

    def path_of(self, source: Source) -> Path:
        if source.name.startswith(BUILTIN):
            return resources.ROOT / "moves" / source.name.removeprefix(BUILTIN)
        return self.files.paths.get(source.name) or Path(source.name).absolute()

    def _check(self, root: Root) -> Checked:
        project = self._project(root)
        own = [path for path in self._open if self._root(path) == root]
        # A file that was never saved is not on the disk to be found.
        listed = set(map(identity, project.paths.values()))
        new = {self.files.read(path): path for path in own if not (_is_yaml(path) or identity(path) in listed)}
        project = project._replace(sources=[*project.sources, *new], paths={**project.paths, **new})
        return self._projects[root].check(project, self._read_characters(own, root, project))

    def _project(self, root: Root) -> Project:
        if root not in self._projects:
            self._projects[root] = LiveProject([str(root.path)], partial(_open_root, root), self.files)
        project = self._projects[root].project(rescan=root not in self._scanned)
        self._scanned.add(root)
        return project

    def _root(self, path: Path) -> Root:
        """The project of its folder, if that takes the file. Otherwise the file is checked alone."""
        root = self._open[path]
        if root is None:
            root = _folder_of(path, self.folders)
            if not (_is_yaml(path) or self._takes(root, path)):
                root = root._replace(path=path)
            self._open[path] = root
        return root

    def _takes(self, root: Root, path: Path) -> bool:
        if root.path == path:
            return False
        try:
            found = discover([str(root.path)], self.files.read)
        except (MovecError, TooLarge):
            return False
        files = {identity(file) for inputs in found for file in inputs.files if file}
        return identity(path) in files or (path.suffix == ".moves" and not path.exists())

    def _read_characters(self, paths: Sequence[Path], root: Root, project: Project) -> list[Source]:
        """A YAML file that lists moves or skills is a character. An open one stays one while typing breaks it."""
        setup = {identity(path) for path in self._projects[root].setup}
        sources = []
        for path in filter(_is_yaml, paths):
            if project.ruleset is None or identity(path) in setup:
                continue
            with suppress(MovecError, TooLarge):
                source = self.files.read(path, project.settings.encoding)
                character = None if path in self._characters else read_character(source, project.ruleset)[0]
                if path in self._characters or (character and (character.purchases or character.skills)):
                    sources.append(source)
                    self._characters.update([path] if path in self._open else [])
        return sources


def _folder_of(path: Path, folders: Sequence[Path]) -> Root:
    for name in bundled_names():
        if path.parent == resources.ROOT / "moves" / name:  # where "go to definition" may lead
            return Root(path.parent, name)
    if settings := find_settings(path.parent):
        return Root(settings.parent)
    around = [folder for folder in folders if path.is_relative_to(folder)]
    return Root(max(around, key=lambda folder: len(folder.parts), default=path))


def _open_root(root: Root, read: Reader) -> Project:
    """Its own project. One in a folder below it is another root, and a YAML file alone is none."""
    settings = find_settings(root.path)
    for inputs in () if _is_yaml(root.path) else discover([str(root.path)], read):
        if inputs.settings.folder == (settings and settings.parent):
            return open_inputs(inputs, root.ruleset, read)
    return Project(Settings(), None)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _YAML


def _has_settings(path: Path) -> bool:
    return find_settings(path.parent) is not None


def _is_foreign(folder: Path) -> bool:
    return folder.name.startswith(".") or is_tooling(folder) or (folder / FILE_NAME).exists()
