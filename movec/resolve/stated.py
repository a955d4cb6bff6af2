"""Gather what one block states into `Data`."""

from collections.abc import Mapping
from typing import Any

from movec.diagnostics import Diagnostic, diagnose
from movec.model.data import UNSTATED, CompoundEntry, Data, Origin, Shift, Stated
from movec.resolve.fields import READERS
from movec.resolve.lookup import Report
from movec.resolve.words import FieldReader
from movec.ruleset.ruleset import RuleSet
from movec.syntax.document import is_guess
from movec.syntax.nodes import Keyword, Unparsed
from movec.syntax.tree import Written

_UNREAD = object()


class DataReader:
    def __init__(self, ruleset: RuleSet, report: Report) -> None:
        self._ruleset = ruleset
        self._report = report
        self._clean: dict[tuple[str, int], Any] = {}  # equal values share a node, so each is read once

    def read(self, move: str, fields: Mapping[str, Written], unread: set[str]) -> Data:
        """Adds each field that holds a mistake to `unread`. Such a field is cleared, so it conflicts with nothing."""
        stated: dict[str, Stated[Any]] = {}
        for name, written in fields.items():
            if name in READERS:
                value = self._value(name, written)
                if value is _UNREAD:
                    unread.add(name)
                    value = CompoundEntry(allowed=True) if name == "compound" else None
                stated[name] = Stated(value, Origin(move, written.span()))
        data = _assemble(stated)
        aim, targets = data.aim, data.targets
        if aim.value and targets.value and aim.value not in targets.value:
            assert aim.origin
            assert targets.origin
            problem = diagnose("self-contradiction", aim.origin.span, text=aim.origin.span.text, move=move)
            self._report(problem.with_label(targets.origin.span, "targets"))
        return data

    def _value(self, name: str, written: Written) -> Any:
        value = self._clean.get((name, id(written.value)), _UNREAD)
        node = written.value.node
        if value is not _UNREAD or isinstance(node, Unparsed):
            return value
        if isinstance(node, Keyword) and node.id == "none" and name != "compound":
            return None
        problems: list[Diagnostic] = []
        reader = FieldReader(written, self._ruleset, problems.append)
        value = READERS[name](reader, node)
        if not problems:
            self._clean[name, id(written.value)] = value
        for problem in () if is_guess(written) else problems:
            self._report(problem)
        return _UNREAD if reader.failed else value


def _assemble(stated: Mapping[str, Stated[Any]]) -> Data:
    get = stated.get
    conditions, at = get("conditions", UNSTATED)
    defense, defense_at = get("defense", UNSTATED)
    tags, tags_at = get("tags", UNSTATED)
    return Data(
        kind=get("kind", UNSTATED),
        part=get("part", UNSTATED),
        range=get("range", UNSTATED),
        heights=get("height", UNSTATED),
        targets=get("target", UNSTATED),
        aim=get("aim", UNSTATED),
        conditions={axis: Stated(allowed, at) for axis, allowed in conditions.axes.items()} if conditions else {},
        remarks=tuple(Stated(remark, at) for remark in conditions.remarks) if conditions else (),
        damage=get("damage", UNSTATED),
        to_hit=get("to_hit", UNSTATED),
        shifts=tuple(Shift(name, amount, defense_at) for name, amount in defense) if defense and defense_at else (),
        tags=tuple(Stated(tag, tags_at) for tag in tags) if tags else (),
        compound=get("compound", UNSTATED),
    )
