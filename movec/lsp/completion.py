"""What may stand at the cursor: a label, a difficulty, a name, or one of the rule set's words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Kind

from movec.lsp.workspace import View
from movec.model.moves import Move
from movec.resolve.index import Index
from movec.resolve.spell import bare_if_safe, in_brackets, section_prefix
from movec.ruleset.ruleset import RuleSet
from movec.source import Span
from movec.spelling import fold, key
from movec.syntax.keywords import FIELDS, WORDS
from movec.syntax.tree import Block, Field
from movec.text import Language, Text, language_of

TRIGGERS = list("【{〈<「(（:：")

_TAKES_NAMES = ("default", "combines", "prerequisite", "cap")
_KEYWORDS = {
    "default": ("none",),
    "cap": ("default", "skill", "base", "fixed", "none", "special"),
    "damage": ("none", "special"),
    "compound": ("yes", "no"),
    "range": ("close",),
}
_CLOSING = {"【": "】", "{": "}", "〈": "〉", "<": ">", "「": "」"}
_KIND_OF = {"【": "move", "{": "move", "〈": "skill", "<": "skill", "「": "trait"}
# These find where the word being typed starts, in folded text that is seldom valid yet.
_OPEN_NAME = re.compile(r"[【{〈<「][^【】{}〈〉<>「」]*$")
_BEFORE_NAME = re.compile(r"(?:.*(?:[,+(】}〉>」:]|\b(?:or|and) |または))?(?:(?<=[】〉」])[かと])? *")
_BEFORE_WORD = re.compile(r"(?:.*(?:[,・~\[\]/:0-9]|\b(?:or|not) |または))? *")
_BEFORE_LABEL = re.compile(r"[ ★◆●▲■・•*-]*")
_RATING = re.compile(r".*\S *\((?=[^()]*$)")


class Offer(NamedTuple):
    label: str
    text: str
    kind: Kind
    detail: str = ""


def complete(view: View, number: int, column: int) -> tuple[Span, list[Offer]]:
    """What is offered, and the text that an offer would replace."""
    assert view.document
    line = view.document.lines[number - 1]
    block = next((block for block in view.document.blocks if number in block.lines), None)
    here = Span(view.source, number, 0, column)
    if line.role == "too-long" or (line.comment is not None and column > line.comment):
        return here, []
    field = next((field for field in reversed(line.fields) if field.label_end < column), None)
    if field:
        return _value(view, field, here._replace(start=field.label_end), block)
    if _RATING.match(fold(here.text).text):
        names = (term.name.say(language_of(here.text)) for term in view.program.ruleset.difficulties)
        return _after(_RATING, here), [Offer(name, name, Kind.EnumMember) for name in names]
    if block is None or line.role in ("header", "section") or here.text.endswith(tuple(TRIGGERS)):
        return here, []
    typed = _after(_BEFORE_LABEL, here)
    sample = typed.text or next((written.label.text for written in block.fields.values()), block.name)
    return typed, list(_labels(view, block, language_of(sample)))


def _after(lead: re.Pattern[str], span: Span) -> Span:
    folded = fold(span.text)
    match = lead.match(folded.text)
    return span._replace(start=span.start + folded.origins[match.end() if match else 0])


def _last_word(typed: Span, offers: list[Offer]) -> Span:
    """A hyphen or か may join two words (`low-high`) or be part of one (`follow-up`), so the offers decide."""
    span = _after(_BEFORE_WORD, typed)
    starts = [0, *(joiner.end() for joiner in re.finditer("[-か ]", span.text))]
    begun = (at for at in starts if any(key(offer.text).startswith(key(span.text[at:])) for offer in offers))
    return span._replace(start=span.start + next(begun, 0))


def _labels(view: View, block: Block, language: Language) -> Iterator[Offer]:
    for field in FIELDS.values():
        if field.id not in block.fields and view.program.ruleset.supports(field.id):
            label = field.label.say(language)
            yield Offer(label, f"{label}: ", Kind.Property, field.example.say(language))
    for label in view.checked.project.settings.fields:
        yield Offer(label, f"{label}: ", Kind.Property)


def _value(view: View, field: Field, typed: Span, block: Block | None) -> tuple[Span, list[Offer]]:
    name = field.type.id if field.type else ""
    language = language_of(typed._replace(start=field.label_start, end=field.label_end).text)
    index = view.program.index
    keywords = (WORDS[word].say(language) for word in _KEYWORDS.get(name, ()))
    offers = [Offer(word, word, Kind.Keyword) for word in keywords]
    if name not in _TAKES_NAMES:
        words = (word.say(language) for word in _words(view.program.ruleset, name))
        offers = [*(Offer(word, word, Kind.EnumMember) for word in words), *offers]
        return _last_word(typed, offers), offers
    folded = fold(typed.text)
    if unclosed := _OPEN_NAME.search(folded.text):
        opening = unclosed[0][0]
        # An editor may have typed the closing bracket already.
        rest = fold(typed.source.lines[typed.line - 1][typed.end :])
        closed = re.match(rf"[^【{{〈<「:,]*?{_CLOSING[opening]}", rest.text)
        end = typed.end + rest.origins[closed.end() if closed else 0]
        span = typed._replace(start=typed.start + folded.origins[unclosed.start()], end=end)
        return span, list(_names(index, _KIND_OF[opening], block, language, "en" if opening.isascii() else "ja"))
    kinds = {"combines": ["move"], "prerequisite": ["move", "skill", "trait"]}.get(name, ["move", "skill"])
    return _after(_BEFORE_NAME, typed), [*(o for kind in kinds for o in _names(index, kind, block, language)), *offers]


def _words(ruleset: RuleSet, field: str) -> list[Text]:
    if field == "conditions":
        return [term.name for axis in ruleset.axes.values() for term in axis.words or [axis.term]]
    vocabularies = {
        "kind": [ruleset.kinds],
        "part": [ruleset.parts],
        "height": [ruleset.heights],
        "target": [ruleset.locations],
        "aim": [ruleset.locations],
        "damage": [ruleset.damage_bases, ruleset.damage_types],
        "defense": [ruleset.defenses],
        "tags": [ruleset.tags],
        "compound": [ruleset.defenses],
    }
    shifted = [FIELDS["damage"].label, FIELDS["to_hit"].label] if field == "compound" else []
    return [*shifted, *(term.name for words in vocabularies.get(field, ()) for term in words)]


def _names(
    index: Index, kind: str, block: Block | None, language: Language, brackets: Language | None = None
) -> Iterator[Offer]:
    """Each name in a spelling that means it alone. `brackets` is the language of those that the user has opened."""
    section = key(block.section) if block else ""
    for name, move in _known(index, kind, language):
        if move and block and move.span == block.span:
            continue
        bare = not brackets and len(index.meanings(key(name), section, traits=True)) == 1
        text = label = bare_if_safe(kind, name) if bare else in_brackets(kind, name, brackets or language)
        if move and index.moves(key(name), section) != [move]:
            text = section_prefix(move.section) + text
        yield Offer(
            label if brackets else name, text, Kind.Function if move else Kind.Class, move.section if move else ""
        )


def _known(index: Index, kind: str, language: Language) -> list[tuple[str, Move | None]]:
    if kind == "move":
        moves = (*index.blocks, *index.external.values())
        return [(name, move) for move in moves for name in (move.name, *move.aliases)]
    return [(ability.name.say(language), None) for ability in index.abilities("trait" if kind == "trait" else "skill")]
