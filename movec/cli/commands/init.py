"""`movec init`."""

from argparse import Namespace
from pathlib import Path

from movec import resources
from movec.cli.console import Console
from movec.cli.parser import Parser
from movec.project.files import display_name, write_files
from movec.ruleset.loading import bundled_names, default_name
from movec.source import MovecError
from movec.text import Text, join

_EXISTS = Text(
    "{files} would be overwritten, so nothing was written; choose an empty folder",
    "{files} を上書きしてしまうので、何も書き出しませんでした。空のフォルダーを指定してください",
)
_WROTE = Text("wrote {file}", "{file} を書き出しました")
_NEXT = Text(
    "Next, in that folder: `movec check -c character.yaml`, then `movec build -o out`.",
    "次は、そのフォルダーで `movec check -c character.yaml`、続いて `movec build -o out` を実行してください。",
)


def configure(parser: Parser) -> None:
    about = Text("the folder to start it in; left out, this one", "作成先のフォルダー。省略すると現在のフォルダー")
    parser.flag("folder", nargs="?", default=".", metavar="DIR", about=about)
    parser.flag(
        "--ruleset", choices=bundled_names(), default=default_name(), about=Text("its rule set", "使うルールセット")
    )


def run(arguments: Namespace, console: Console) -> int:
    starter = resources.names(f"moves/{arguments.ruleset}/starter/{console.language}/*")
    files = {Path(arguments.folder, Path(name).name): resources.read_text(name).encode() for name in starter}
    if taken := [display_name(path) for path in files if path.exists()]:
        raise MovecError(_EXISTS, files=join(taken))
    write_files(files)
    for path in files:
        console.tell(_WROTE.format(file=display_name(path)))
    console.tell(_NEXT)
    return 0
