"""`movec check`."""

import sys
from argparse import Namespace

from movec.cli.console import Console
from movec.cli.parser import Parser
from movec.cli.session import report
from movec.diagnostics import has_errors, render
from movec.project.project import Checked, check, open_project, open_projects, read_character_file
from movec.text import Text

_CLEAN = Text("No problems. Moves checked: {count}", "問題はありません(動作{count}件)")


def configure(parser: Parser) -> None:
    parser.inputs()
    parser.character(action="append", default=[])
    parser.output(("full", "concise", "json"))
    parser.flag("--strict", action="store_true", about=Text("fail on warnings too", "警告があるときも失敗にする"))


def run(arguments: Namespace, console: Console) -> int:
    results = _check(arguments, console)
    diagnostics = [diagnostic for checked in results for diagnostic in checked.diagnostics]
    language, output = console.language, arguments.output
    if arguments.format == "json":
        from movec.emit import json_output

        console.data(json_output.diagnostics(diagnostics, language).encode(), output)
    elif arguments.format == "concise":
        console.result("".join(render.concise(diagnostic, language) + "\n" for diagnostic in diagnostics), output)
    else:
        console.result(report(diagnostics, language, color=not output and console.has_color(sys.stdout)), output)
        # A person wants to hear that it ran; a script wants silence.
        if not diagnostics and console.is_interactive(sys.stdout) and not arguments.strict:
            console.tell(_CLEAN.format(count=sum(len(c.compiled.program.definitions) for c in results if c.compiled)))
    return int(has_errors(diagnostics) or (arguments.strict and bool(diagnostics)))


def _check(arguments: Namespace, console: Console) -> list[Checked]:
    """Each project on its own. Characters need to know which one they play in."""
    paths, ruleset = arguments.paths, arguments.ruleset
    projects = [open_project(paths, ruleset)] if arguments.character else open_projects(paths, ruleset)
    console.adopt(projects[0].settings.language)
    return [
        check(project, [read_character_file(path, project.settings) for path in dict.fromkeys(arguments.character)])
        for project in projects
    ]
