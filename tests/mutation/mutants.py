"""Small wrong edits of the code and of the rule sets."""

import re
from pathlib import Path
from typing import NamedTuple

import libcst
import yaml
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

# mutmut leaves these alone, though much of a level is the least or the greatest of something.
TWINS = {"min": "max", "max": "min", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor"}
# These nearly always crash, which shows nothing about a rule, and they would double the run.
NOISY = {"string.lower", "string.upper", "argument.removal"}
NO_RULE = re.compile(r"\b_?(read|say|json|words|in_order|origins|field)|DataField.__init__")
"""Functions that read or print a field, or run on import, before any mutant is in place."""
OPERATORS = [
    *((kind, operator) for kind, name, operator in mutation_operators if name not in NOISY),
    (libcst.Call, lambda node: [node.deep_remove(argument) for argument in node.args if argument.keyword]),
    (libcst.Name, lambda node: [libcst.Name(TWINS[node.value])] if node.value in TWINS else []),
]

SIGNS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "+": "-", "-": "+", "*": "/", "/": "*"}
SWAPS = TWINS | SIGNS | {"and": "or", "or": "and", "true": "false", "false": "true", "not ": ""}
TOKEN = re.compile(r"'[^']*'(, )?|, '[^']*'(?=\])|\d+(\.\d+)?|not |[A-Za-z_][\w.-]*|[<>=]=?|[-+*/]")
NOT_RULES = {"en", "ja", "also", "source", "format_version", "card", "columns", "extends", "excludes"}


class Mutant(NamedTuple):
    path: str
    place: str
    """The function, or the path of keys."""
    lines: range
    """It matters only to a test that runs one of these."""
    original: str
    start: int
    end: int
    replacement: str

    @property
    def text(self):
        return self.original[: self.start] + self.replacement + self.original[self.end :]

    @property
    def name(self):
        """The edit with a little of its line, so that the name outlasts changes elsewhere in the file."""
        before = self.original[: self.start].rpartition("\n")[2].lstrip()[-24:]
        after = self.original[self.end :].partition("\n")[0][:12]
        edit = f"{before}«{self.original[self.start : self.end]}→{self.replacement}»{after}"
        return f"{self.path} {self.place}: {' '.join(edit.split())}"


def mutants_of(path):
    text = Path(path).read_text(encoding="utf-8")
    return list(_of_code(path, text) if path.endswith(".py") else _of_rules(path, text, yaml.compose(text), ()))


def _of_code(path, text):
    wrapper = MetadataWrapper(libcst.parse_module(text))
    spans = wrapper.resolve(WhitespaceInclusivePositionProvider)
    line_starts = [0, 0, *(match.end() for match in re.finditer("\n", text))]

    def walk(node, function, first_line):
        start, end = spans[node].start, spans[node].end
        if isinstance(node, libcst.Annotation | libcst.Assert):
            return
        if isinstance(node, libcst.BaseStatement):
            first_line = start.line
        begin, stop = line_starts[start.line] + start.column, line_starts[end.line] + end.column
        for changed in (one for kind, operator in OPERATORS if isinstance(node, kind) for one in operator(node)):
            edit = _narrowed(text, begin, stop, wrapper.module.code_for_node(changed))
            yield Mutant(path, function, range(first_line, end.line + 1), text, *edit)
        for child in node.children:
            if child in spans:
                yield from walk(child, function, first_line)

    for function, body in _functions(wrapper.module):
        if not NO_RULE.search(function):
            yield from walk(body, function, None)


def _functions(holder, prefix=""):
    for node in holder.body:
        if isinstance(node, libcst.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name.value}.")
        elif isinstance(node, libcst.FunctionDef):
            yield prefix + node.name.value, node.body


def _narrowed(text, start, end, replacement):
    """The same edit without the words that it keeps at either end."""
    old, new = (re.findall(r"\s+|\w+|[<>=!]=|.", piece) for piece in (text[start:end], replacement))

    def same(one, other):
        return one == other or (one + other).isspace()

    while old and new and same(old[0], new[0]):
        start += len(old.pop(0))
        new.pop(0)
    while old and new and same(old[-1], new[-1]):
        end -= len(old.pop())
        new.pop()
    return start, end, "".join(new)


def _of_rules(path, text, node, keys):
    """Each number is 1 more, each operator is its twin, and each word of a list is left out."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if key.value not in NOT_RULES:
                yield from _of_rules(path, text, value, (*keys, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _of_rules(path, text, item, keys)
    else:
        start = text.index("\n", node.start_mark.index) if node.style == ">" else node.start_mark.index
        for token in TOKEN.finditer(text, start, node.end_mark.index):
            if (replacement := _changed(token[0])) is not None:
                yield Mutant(path, ".".join(keys), range(0), text, *token.span(), replacement)


def _changed(token):
    if token[0].isdigit():
        return f"{float(token) + 1:g}"
    return "" if "," in token else SWAPS.get(token)
