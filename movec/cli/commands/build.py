"""`movec build`."""

from argparse import Namespace
from pathlib import Path

from movec.cli.console import Console
from movec.cli.parser import Parser
from movec.cli.session import load
from movec.emit.targets import TARGETS, Job, written_language
from movec.project.files import display_name, write_files
from movec.source import MovecError
from movec.text import Text, join

_USUAL = ("json", "html")
_ONE_TARGET = Text(
    "without `-o DIR`, name exactly one output with `--to` ({known})",
    "`-o フォルダー` を付けないときは、`--to` で出力を1つだけ指定してください({known})",
)
_WROTE = Text("wrote {file}", "{file} を書き出しました")


def configure(parser: Parser) -> None:
    parser.inputs()
    parser.character()
    parser.flag(
        "--to",
        action="append",
        choices=list(TARGETS),
        about=Text(
            "what to write; with -o it may repeat, and is json and html when left out",
            "出力の種類。-o があれば複数指定でき、省略すると json と html",
        ),
    )
    parser.flag("-o", "--output", metavar="DIR", about=Text("the folder to write into", "書き出し先のフォルダー"))


def run(arguments: Namespace, console: Console) -> int:
    names = list(dict.fromkeys(arguments.to or (_USUAL if arguments.output else ())))
    if not arguments.output and len(names) != 1:
        raise MovecError(_ONE_TARGET, known=join(TARGETS))
    loaded = load(arguments, console)
    if loaded is None:
        return 1
    # The locale is left out on purpose: a built file is the same on every machine.
    language = arguments.lang or loaded.project.settings.language or written_language(loaded.program)
    job = Job(loaded.program, loaded.levels, language, console.tell)
    if not arguments.output:
        console.data(TARGETS[names[0]].render(job))
        return 0
    files = {Path(arguments.output, TARGETS[name].file_name): TARGETS[name].render(job) for name in names}
    write_files(files)
    for path in files:
        console.tell(_WROTE.format(file=display_name(path)))
    return 0
