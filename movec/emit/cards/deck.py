"""From variants to what each card says."""

import re
from collections.abc import Hashable, Iterator, Sequence

from movec.emit import wording
from movec.emit.cards.card import Card, Figure, Ladder, Passage, Tags
from movec.emit.cards.diagram import diagram
from movec.emit.cards.figures import ASSUMED, Numbers, for_anybody, for_character
from movec.emit.cards.lettering import ems, shortened
from movec.emit.targets import Job
from movec.model.moves import Variant
from movec.model.prose import in_language
from movec.play.situation import concerning
from movec.ruleset.ruleset import value_of
from movec.syntax.keywords import FIELDS
from movec.text import Text, join

_NAME = Text("Name", "名前")
_SECTION = Text("Section", "分類")
_INHERITS = Text("Inherits", "継承")
_OF_COMPONENTS = Text("{formula} of its components", "構成要素の {formula}")
_FORMULA_WORDS = {"lowest": Text("lowest", "最低"), "highest": Text("highest", "最高")}
_FOOTNOTE = Text(ASSUMED + " assumed values", ASSUMED + "仮定の数値による")
_DOT = Text(" · ", "・")
_FIRST = ("range", "height", "damage", "to_hit", "defense", "conditions", "target", "aim")
"""The fields that matter in a fight stand above those about learning the move."""

# The most, in ems, that each fixed part of a card takes. What is longer goes into the body, which can flow on.
_LONGEST_NAME = 36
_LONGEST_CAPTION = 20
_LONGEST_FIGURE = 14
_LONGEST_TAG = 10
_MOST_FIGURE_LINES = 3
_MOST_TAGS = 9


class Deck:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._ruleset = job.program.ruleset
        self._language = job.language
        self._kinds = {kind: place for place, kind in enumerate(self._ruleset.kinds.terms)}
        self._printed_rules = {name for name, rule in self._ruleset.table.table("rules").items() if rule.get("card")}
        title = job.levels.character.name if job.levels else self._ruleset.title.say(job.language)
        self.title = shortened(title, _LONGEST_CAPTION)

    def cards(self) -> list[tuple[Variant, Card]]:
        """Each with the first of the variants that share it."""
        levels, groups = self._job.levels, self._groups()
        if levels:
            numbers = [for_character(group, levels, self._language) for group in groups]
        else:
            numbers = for_anybody(groups, self._ruleset, self._language)
        return [(group[0], self._card(group[0], one)) for group, one in zip(groups, numbers, strict=True)]

    def _groups(self) -> list[list[Variant]]:
        """Variants that differ only in skill. A character's are the usable ones, the best first."""
        levels = self._job.levels
        groups: dict[Hashable, list[Variant]] = {}
        for variant in self._job.variants:
            if not levels or levels[variant].usable:
                groups.setdefault(self._likeness(variant), []).append(variant)
        if not levels:
            return list(groups.values())
        return [sorted(group, key=lambda variant: -(levels[variant].level or 0)) for group in groups.values()]

    def _likeness(self, variant: Variant) -> Hashable:
        if len(self._job.program.by_move[variant.move]) == 1:
            return variant
        fields = wording.fields(variant, self._ruleset)
        if not variant.parents:
            fields.pop("default", None)
        return variant.definition, tuple(one.move for one in variant.lineage()), tuple(fields.items())

    def _card(self, variant: Variant, numbers: Numbers) -> Card:
        language, ruleset, data = self._language, self._ruleset, variant.data
        fields = wording.fields(variant, ruleset)
        figures = [figure for figure in numbers.figures if _is_short(figure)]
        rows = [
            (f["label"], f"{join(f['lines']).say(language)} {f['unit']}") for f in numbers.figures if not _is_short(f)
        ]

        name, other_name, aliases = self._names(variant)
        if ems(name) > _LONGEST_NAME:
            rows.insert(0, (_NAME.say(language), name))
        category = join([fields[field] for field in ("kind", "part") if field in fields], _DOT).say(language)
        shown = {"kind", "part"} if ems(category) <= _LONGEST_CAPTION else set()
        grid = diagram(numbers.reach, data.heights.value, ruleset.heights, language)
        shown |= {"range", "height"} if grid else set()
        tags = [ruleset.tags.name(tag).say(language) for tag in ruleset.tags.ordered(data.tag_ids)]
        shown |= {"tags"} if len(tags) <= _MOST_TAGS and all(ems(tag) <= _LONGEST_TAG for tag in tags) else set()

        left = {field: text for field, text in fields.items() if field not in shown} | numbers.fields
        rows += [*numbers.rows, *self._rows(variant, left)]
        if aliases:
            rows.append((FIELDS["alias"].label.say(language), join(aliases).say(language)))
        section = variant.move.section
        if ems(section) > _LONGEST_CAPTION:
            rows.append((_SECTION.say(language), section))
            section = ""

        body: list[Ladder | Tags | Passage] = [{"type": "tags", "tags": tags}] if tags and "tags" in shown else []
        body += [_row(label, text) for label, text in rows]
        body += [numbers.ladder] if numbers.ladder else []
        body += self._passages(variant)
        rating = wording.rating(variant, ruleset)
        return {
            "name": shortened(name, _LONGEST_NAME),
            "other_name": other_name,
            "kind": self._kinds.get(data.kind.value or ""),
            "category": category if "kind" in shown else "",
            "rating": rating.say(language) if rating else "",
            "figures": figures,
            "diagram": grid,
            "body": body,
            "footer": _DOT.say(language).join(filter(None, [self.title if self._job.levels else "", section])),
            "footnote": _FOOTNOTE.say(language) if numbers.assumed else "",
        }

    def _names(self, variant: Variant) -> tuple[str, str, list[str]]:
        """Its name in the card's language, the one to print under that, and the rest."""
        move = variant.move
        name = move.title(self._language)
        others = [other for other in dict.fromkeys((*move.titles, move.name, *move.aliases)) if other != name]
        if others and ems(others[0]) <= _LONGEST_CAPTION:
            return name, others[0], others[1:]
        return name, "", others

    def _rows(self, variant: Variant, fields: dict[str, Text | None]) -> Iterator[tuple[str, str]]:
        if variant.components:
            fields = {"combines": None, "default": self._compound_default(variant)} | fields
        for field in dict.fromkeys((*_FIRST, *fields)):
            if text := fields.get(field):
                yield FIELDS[field].label.say(self._language), text.say(self._language)
        _, *ancestors = variant.lineage()
        # Default or Combines already names the nearest.
        if len(ancestors) > 1 and not variant.components:
            yield (
                _INHERITS.say(self._language),
                join(map(wording.name, ancestors), Text.same(" ← ")).say(self._language),
            )

    def _compound_default(self, variant: Variant) -> Text:
        words = {**_FORMULA_WORDS, "count": Text.same(str(len(variant.components)))}
        written = str(value_of(self._ruleset.table["compounds"]["default"]))
        formula = join((words.get(piece, piece) for piece in re.split(r"(\w+)", written)), Text.same(""))
        return _OF_COMPONENTS.format(formula=formula)

    def _passages(self, variant: Variant) -> Iterator[Passage]:
        language = self._language
        for paragraph in in_language(variant.definition.prose, language):
            yield {"type": "prose", "text": paragraph}
        for note in variant.definition.notes:
            yield _row(note.label.say(language), note.text)
        for rule in concerning(variant, self._ruleset) if self._printed_rules else ():
            if rule.id in self._printed_rules:
                yield {"type": "rule", "text": rule.text.say(language)}


def _row(label: str, text: str) -> Passage:
    if ems(label) > _LONGEST_CAPTION:
        return {"type": "prose", "text": f"{label}: {text}"}
    return {"type": "row", "label": label, "text": text}


def _is_short(figure: Figure) -> bool:
    lines: Sequence[str] = figure["lines"]
    return len(lines) <= _MOST_FIGURE_LINES and all(ems(text) <= _LONGEST_FIGURE for text in (*lines, figure["unit"]))
