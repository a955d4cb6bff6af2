"""The public surface as the code has it now: for each subject, such as a flag or a JSON key, a set of facts.

Most facts are promises, which must stay. One that starts with `needs` or `may be` is a burden on the user instead,
so it may go, but a subject that is already released cannot gain one.
"""

import hashlib
import inspect
import json
import re
import tomllib
import types
import typing
from collections import defaultdict
from importlib import import_module
from keyword import iskeyword
from pathlib import Path

import yaml

import movec
from movec import limits, resources
from movec.cli.console import Console
from movec.cli.main import COMMANDS
from movec.cli.parser import Parser
from movec.diagnostics.registry import rules
from movec.emit.sheets import pages
from movec.emit.sheets.view.model import View
from movec.emit.targets import TARGETS
from movec.ruleset.loading import bundled, bundled_names, default_name

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SAMPLES = HERE / "samples"
SNAPSHOT = HERE / "surface.json"
INPUT_SCHEMAS = ("character", "ruleset", "settings")

_BURDENS = ("needs ", "may be ")
_LIMIT = "up to "
_STRUCTURE = {"$ref", "anyOf", "oneOf", "properties", "additionalProperties", "items", "prefixItems", "required"}
_REMARKS = {"$schema", "$defs", "title", "description", "examples"}


def current():
    surface = defaultdict(set)
    for part in (_commands, _diagnostics, _schemas, _templates, _python, _notation, _rule_sets, _packaging, _samples):
        for subject, *facts in part():
            surface[subject].update(facts)
    return dict(surface)


def recorded():
    return {subject: set(facts) for subject, facts in json.loads(SNAPSHOT.read_bytes()).items()}


def breaks(old, new):
    found = []
    for subject, facts in old.items():
        if subject not in new:
            found.append(f"{subject}: is gone")
            continue
        found += (f"{subject}: lost `{fact}`" for fact in sorted(facts) if not _holds(fact, new[subject]))
        found += (f"{subject}: now {fact}" for fact in sorted(new[subject] - facts) if fact.startswith(_BURDENS))
    return found


def _holds(fact, facts):
    if fact.startswith(_LIMIT):
        return any(int(other.removeprefix(_LIMIT)) >= int(fact.removeprefix(_LIMIT)) for other in facts)
    return fact in facts or fact.startswith(_BURDENS)


def additions(old, new):
    found = [f"{subject}: is new" for subject in new if subject not in old]
    for subject in old.keys() & new.keys():
        found += (f"{subject}: {fact}" for fact in new[subject] - old[subject])
        found += (f"{subject}: no longer {fact}" for fact in old[subject] - new[subject])
    return sorted(found)


def _commands():
    for command, about in COMMANDS.items():
        parser = Parser(f"movec {command}", about, Console("en"))
        import_module(f"movec.cli.commands.{command}{'_' * iskeyword(command)}").configure(parser)
        yield (parser.prog,)
        for action in parser._actions:
            name = action.option_strings[-1] if action.option_strings else "ARGUMENT"
            if action.required and action.nargs != "*":
                yield parser.prog, f"needs {name}"
            yield f"{parser.prog} {name}", *_flag(action)
    for name, target in TARGETS.items():
        yield "movec build --to", f"{name} writes {target.file_name}"
    for name, limit in vars(limits).items():
        if isinstance(limit, limits.Limit):
            yield f"limit {name}", f"{_LIMIT}{limit.most}"


def _flag(action):
    yield from action.option_strings[:-1]
    yield f"values: {1 if action.nargs is None else action.nargs}"
    if re.search("Append|Extend", type(action).__name__):
        yield "repeats"
    if action.default and action.dest != "help":
        yield f"default: {action.default}"
    if action.choices:
        yield "needs one of its choices"
        yield from (f"choice: {choice}" for choice in action.choices)


def _diagnostics():
    for name, rule in rules().items():
        yield f"diagnostic {name}", rule.severity, *(["advisory"] if rule.advisory else [])


def _schemas():
    for file in resources.names("schemas/*.schema.json"):
        name, schema = Path(file).name.removesuffix(".schema.json"), json.loads(resources.read_text(file))
        describe = _accepted if name in INPUT_SCHEMAS else _given
        for path, node in _nodes(schema, f"schema {name}", schema):
            yield path, *describe(node)


def _nodes(node, path, root, followed=()):
    """Each part of a schema by the path of the data that it describes, so that moving it into `$defs` is no change."""
    if not isinstance(node, dict):
        return
    yield path, node
    if (reference := node.get("$ref")) and reference not in followed:
        yield from _nodes(root["$defs"][reference.removeprefix("#/$defs/")], path, root, (*followed, reference))
    children = [("", choice) for choice in (*node.get("anyOf", ()), *node.get("oneOf", ()))]
    children += [(f".{key}", child) for key, child in node.get("properties", {}).items()]
    children += [(f"[{at}]", child) for at, child in enumerate(node.get("prefixItems", ()))]
    children += [(".*", node.get("additionalProperties")), ("[]", node.get("items"))]
    for step, child in children:
        yield from _nodes(child, path + step, root, followed)


def _types(node):
    return [node["type"]] if isinstance(node.get("type"), str) else node.get("type", [])


def _values(node):
    return [f"value: {value}" for value in ([node["const"]] if "const" in node else node.get("enum", ()))]


def _accepted(node):
    yield from (f"takes {kind}" for kind in _types(node))
    yield from (f"needs the key {key}" for key in node.get("required", ()))
    yield from _values(node)
    if node.get("additionalProperties") is False:
        yield "needs known keys"
    for keyword in node.keys() - _STRUCTURE - _REMARKS:
        if keyword in ("type", "enum", "const"):
            yield f"needs a listed {'type' if keyword == 'type' else 'value'}"
        elif keyword == "propertyNames":
            yield from (f"{fact} in its keys" for fact in _accepted(node[keyword]))
        else:
            yield f"needs {keyword} {node[keyword]}"


def _given(node):
    yield from (f"may be {kind}" for kind in _types(node))
    yield from (f"always has {key}" for key in node.get("required", ()))
    yield from _values(node)


def _templates():
    yield from _shape(View, "template view")
    for name in pages.BUNDLED:
        yield f"template {name}", *(f"block {block}" for block in pages.environment(None).get_template(name).blocks)


def _shape(hint, path):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        for choice in arguments:
            yield from _shape(choice, path)
    elif typing.is_typeddict(hint):
        yield path, "may be dict"
        for key, child in typing.get_type_hints(hint).items():
            if not key.startswith("_"):
                yield from _shape(child, f"{path}.{key}")
    else:
        yield path, f"may be {(type(arguments[0]) if origin is typing.Literal else origin or hint).__name__}"
        if origin is list:
            yield from _shape(arguments[0], f"{path}[]")


def _python():
    for name in movec.__all__:
        subject, exported = f"python movec.{name}", getattr(movec, name)
        if inspect.isfunction(exported):
            yield subject, *_signature(exported)
        elif typing.is_typeddict(exported):
            yield subject, *(f"key {key}" for key in exported.__annotations__)
        elif issubclass(exported, Exception):
            yield subject, "exception"
        else:
            for member, value in vars(exported).items():
                if not member.startswith("_"):
                    yield f"{subject}.{member}", *(_signature(value) if inspect.isfunction(value) else ["attribute"])


def _signature(function):
    for at, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield f"any number of arguments from {at}"
            continue
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"argument {at}: {name}"
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            yield f"keyword {name}"
        yield f"needs {name}" if parameter.default is parameter.empty else f"{name} defaults to {parameter.default!r}"


def _notation():
    for name, field in resources.read_yaml("grammar/keywords.yaml")["fields"].items():
        yield f"field {name}", *field["label"].values(), *field.get("also", ())


def _rule_sets():
    yield "default rule set", default_name()
    for name in bundled_names():
        ruleset = bundled(name)
        table, subject = ruleset.table, f"rule set {name}"
        for section in ("switches", "readings", "definitions", "rules"):
            yield f"{subject} {section}", *table.table(section)
        for title, entry in table.table("tables").items():
            yield (
                f"{subject} tables.{title}",
                *(f"column {at}: {one}" for at, one in enumerate(entry.get("columns", ()))),
            )
        lists = {key: table.table(key) for key in ("conditions", "facts", "character", "character_values", "values")}
        lists |= {f"vocabulary.{title}": words for title, words in table.table("vocabulary").items()}
        lists |= {f"conditions.{title}": axis.get("values", {}) for title, axis in lists["conditions"].items()}
        for title, words in lists.items():
            if words:
                yield f"{subject} {title}", *_spellings(words)
        yield f"{subject} formula names", *ruleset.mechanics.declared
        yield f"{subject} characters", *(Path(file).stem for file in resources.names(f"moves/{name}/characters/*.yaml"))
        for move in movec.compile_paths(f"builtin:{name}").moves:
            yield f"library {name} {move['name']}", move["id"], *move["aliases"]


def _spellings(words):
    for word, entry in words.items():
        yield word
        others = (entry.get("en"), entry.get("ja"), *entry.get("also", ()))
        yield from (f"{word} = {other}" for other in others if other)


def _packaging():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    yield "programs", *project["scripts"]
    # The extras for users are those that the tests install. The others are for working on movec.
    yield "extras", *(name for name in extras if re.search(rf"movec\[[^]]*\b{name}\b", " ".join(extras["test"])))
    yield "pre-commit hooks", *(hook["id"] for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()))


def _samples():
    for path in SAMPLES.rglob("*"):
        if path.is_file():
            yield f"sample {path.relative_to(SAMPLES).as_posix()}", hashlib.sha256(path.read_bytes()).hexdigest()[:16]
