"""Lark's tables for a grammar. They ship ready made, since building them takes longer than checking 100 moves."""

import io
import json
import pickle
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import lark

from movec import resources


def load(name: str, starts: Sequence[str], builder: object) -> lark.Lark:
    """The parser of `grammar/<name>.lark`. Tables made from another grammar, or by another Lark, are not used."""
    saved = read(name)
    if saved["lark"] != lark.__version__ or saved["grammar"] != digest(name, starts):
        return _build(name, starts, builder)
    saved["data"]["options"]["transformer"] = builder
    parser: lark.Lark = lark.Lark.load(saved)
    return parser


def path(name: str) -> str:
    return f"grammar/{name}.tables.json"


def read(name: str) -> Any:
    return json.loads(resources.read_text(path(name)), object_hook=_with_number_keys)


def digest(name: str, starts: Sequence[str]) -> str:
    return sha256(" ".join([*starts, resources.read_text(f"grammar/{name}.lark")]).encode()).hexdigest()


def generate(name: str, starts: Sequence[str]) -> str:
    """The text of the file at `path`. It is JSON, so that a run never unpickles anything."""
    pickled = io.BytesIO()
    _build(name, starts, None).save(pickled)
    saved = {"lark": lark.__version__, "grammar": digest(name, starts), **pickle.loads(pickled.getvalue())}
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":")) + "\n"


def _build(name: str, starts: Sequence[str], builder: object) -> lark.Lark:
    # `Grammar` cuts the tokens itself, and the basic lexer is the cheapest to set up.
    text = resources.read_text(f"grammar/{name}.lark")
    return lark.Lark(text, parser="lalr", lexer="basic", start=list(starts), transformer=builder)


def _with_number_keys(table: dict[str, Any]) -> dict[Any, Any]:
    return {int(key): value for key, value in table.items()} if next(iter(table), "").isdigit() else table
