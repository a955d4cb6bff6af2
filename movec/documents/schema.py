"""Check a table against one of `schemas/`, and word each error at its line."""

import json
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from movec import limits, resources
from movec.diagnostics import Diagnostic, diagnose
from movec.documents.tree import Table, span_at
from movec.source import Span
from movec.spelling import key, suggestion
from movec.text import OR, Text, join

if TYPE_CHECKING:
    from jsonschema import ValidationError

TYPES = {
    "string": Text("text", "文字列"),
    "integer": Text("a whole number", "整数"),
    "number": Text("a number", "数"),
    "boolean": Text("true or false", "true か false"),
    "object": Text("`key: value` lines", "`キー: 値` の並び"),
    "array": Text("a list such as [a, b]", "[a, b] のようなリスト"),
    "null": Text("nothing", "空"),
}
_EXPECTED = {
    "const": Text("{bound}", "{bound}"),
    "minimum": Text("at least {bound}", "{bound}以上"),
    "exclusiveMinimum": Text("more than {bound}", "{bound}より大きい数"),
    "maximum": Text("at most {bound}", "{bound}以下"),
    "multipleOf": Text("a multiple of {bound}", "{bound}の倍数"),
    "minItems": Text("a list of at least {bound}", "{bound}個以上のリスト"),
    "maxItems": Text("a list of at most {bound}", "{bound}個以下のリスト"),
    "minProperties": Text("at least {bound} key", "{bound}個以上のキー"),
    "minLength": Text("text that is not empty", "空でない文字列"),
}
_CRAMPED_COLON = re.compile(r":(?=[^ ])|：")
_MATCHING = Text("text such as {example}", "{example} のような文字列")


@cache
def load_schema(name: str) -> Any:
    return json.loads(resources.read_text(f"schemas/{name}.schema.json"))


def validate(table: Table, schema_name: str) -> list[Diagnostic]:
    # Imported here: it takes longer to load than a small project takes to check.
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(load_schema(schema_name)).iter_errors(table)
    found: dict[tuple[Span, Text], Diagnostic] = {}
    for error in errors:
        for problem in _word(table, error, suggest=len(found) < limits.SUGGESTIONS):
            found.setdefault(
                (problem.span, problem.message if error.validator == "required" else Text("", "")), problem
            )
    return list(found.values())


def unknown_key(table: Table, name: str, known: Collection[str], *, suggest: bool = True) -> Diagnostic:
    by_key = {key(other): other for other in known}
    guess = suggestion(key(name), by_key) if suggest else None
    problem = diagnose("unknown-key", table.key_spans[name], name=name, known=join(known) if known else "-")
    return problem.with_fix(guess and by_key[guess])


def _word(root: Table, error: "ValidationError", *, suggest: bool) -> Iterator[Diagnostic]:
    span = span_at(root, error.absolute_path)
    schema: Any = error.schema
    bound: Any = error.validator_value
    value: Any = error.instance
    name = _key_as_written(root, error)
    if error.validator == "additionalProperties":
        known = schema["properties"]
        yield from (unknown_key(value, extra, known, suggest=suggest) for extra in value if extra not in known)
    elif error.validator == "required":
        # A misspelled key is already reported as unknown.
        extras = [key(extra) for extra in value if extra not in schema.get("properties", value)]
        missing = (wanted for wanted in bound if wanted not in value and not suggestion(wanted, extras))
        yield from (diagnose("missing-key", span, name=wanted) for wanted in missing)
    elif error.validator == "enum":
        words = [str(word) for word in bound]
        guess = suggestion(key(value), words) if isinstance(value, str) else None
        yield diagnose("invalid-value", span, name=name, expected=join(words, OR)).with_fix(guess)
    elif error.validator == "type" and _CRAMPED_COLON.search(span.text):
        yield diagnose("invalid-yaml.colon", span).with_fix(_CRAMPED_COLON.sub(": ", span.text, count=1))
    elif error.validator == "type":
        types = [bound] if isinstance(bound, str) else [kind for kind in bound if kind != "null"]
        yield diagnose("invalid-value", span, name=name, expected=join((TYPES[kind] for kind in types), OR))
    else:
        if "propertyNames" in error.absolute_schema_path:
            span, name = _table_at(root, error).key_spans[value], value
        expected = _EXPECTED.get(str(error.validator), _MATCHING)
        example = schema.get("examples", [bound])[0]
        yield diagnose("invalid-value", span, name=name, expected=expected.format(bound=bound, example=example))


def _key_as_written(root: Table, error: "ValidationError") -> str:
    """The nearest key above the error, which the user may have written in Japanese."""
    node: Any = root
    name = ""
    for step in error.absolute_path:
        name = node.key_spans[str(step)].text.strip("\"'") if isinstance(node, Table) else name
        node = node[step]
    return name


def _table_at(root: Table, error: "ValidationError") -> Table:
    node: Any = root
    for step in error.absolute_path:
        node = node[step]
    assert isinstance(node, Table)
    return node
