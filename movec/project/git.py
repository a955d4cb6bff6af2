"""Copy a git revision into a temporary folder, without touching the repository."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from movec.project.files import cause, display_name
from movec.source import MovecError
from movec.text import Text

_NO_GIT = Text("`--rev` needs git, which cannot be run: {why}", "`--rev` には git が必要ですが、実行できません: {why}")
_NO_REPOSITORY = Text(
    "git finds no repository at {folder} ({why}); compare two folders with `movec diff OLD NEW`",
    "{folder} に git のリポジトリが見つかりません({why})。フォルダー同士なら `movec diff 旧 新` で比べられます",
)
_NO_REVISION = Text(
    "the repository has no revision {revision}; `git log --oneline` lists them, or it may need a `git fetch`",
    "リポジトリに {revision} というリビジョンはありません。`git log --oneline` で確かめるか、`git fetch` してください",
)
_CANNOT_COPY = Text("git cannot read {revision}: {why}", "git が {revision} を読み出せません: {why}")


def top_folder(folder: Path) -> Path:
    """The top of the working tree that holds `folder`."""
    return Path(_git(folder, ["rev-parse", "--show-toplevel"], _NO_REPOSITORY, folder=display_name(folder))).resolve()


@contextmanager
def checked_out(top: Path, revision: str) -> Iterator[Path]:
    if revision.startswith("-"):
        raise MovecError(_NO_REVISION, revision=revision)
    tree = _git(top, ["rev-parse", "--verify", "--quiet", revision + "^{tree}"], _NO_REVISION, revision=revision)
    with TemporaryDirectory(prefix="movec-", ignore_cleanup_errors=True) as scratch:
        copy, index = Path(scratch, "tree").resolve(), Path(scratch, "index")
        copy.mkdir()
        for command in (["read-tree", tree], ["checkout-index", "--all", f"--prefix={copy.as_posix()}/"]):
            _git(top, command, _CANNOT_COPY, index, revision=revision)
        yield copy


def former_names(top: Path, revision: str) -> dict[Path, Path]:
    """What each file that git sees as renamed was called at a revision that exists. Both are relative to `top`."""
    command = ["diff-index", "--find-renames", "--diff-filter=R", "--name-status", "-z", revision + "^{tree}", "--"]
    fields = _git(top, command, _CANNOT_COPY, revision=revision).split("\0")
    return {Path(new): Path(old) for old, new in zip(fields[1::3], fields[2::3], strict=True)}


def _git(inside: Path, command: list[str], failure: Text, index: Path | None = None, **arguments: str) -> str:
    # Large files that git-lfs keeps are never move files, so they need not be downloaded.
    environment = {**os.environ, "GIT_LFS_SKIP_SMUDGE": "1", **({"GIT_INDEX_FILE": str(index)} if index else {})}
    try:
        done = subprocess.run(
            ["git", "-C", str(inside), *command], env=environment, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        raise MovecError(_NO_GIT, why=cause(error)) from None
    if done.returncode:
        raise MovecError(failure, why=done.stderr.decode(errors="replace").partition("\n")[0], **arguments)
    return os.fsdecode(done.stdout).rstrip("\r\n")
