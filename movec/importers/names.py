"""Put brackets around the names that a book leaves bare, and spell out those that it only points at."""

from collections.abc import Callable, Iterator

from movec.importers.draft import bracket
from movec.importers.words import PATTERNS
from movec.model.moves import Ability, Move, Target
from movec.resolve import bare
from movec.resolve.index import Index
from movec.resolve.spell import defense_name
from movec.spelling import key, near_miss
from movec.syntax.nodes import Item, Names
from movec.syntax.values import Parsed, parse_value
from movec.text import Language, join, signed

_LONGEST_NAME = 100


class Namer:
    """Rewrites the values of one file. It changes no name that the notation can already read."""

    def __init__(self, index: Index, language: Language) -> None:
        self._index = index
        self._language = language
        self._assumed: set[str] = set()
        self._moves = {key(name) for move in index.blocks for name in (move.name, *move.aliases)}

    def with_brackets(self, value: Parsed, assume: Callable[[str], None], *, traits: bool) -> str:
        """`assume` hears, once, of each unknown name that is taken for a skill."""

        def is_known(spelled: str) -> bool:
            return bool(self._index.meanings(spelled, traits=traits))

        def rewrite(item: Item) -> tuple[int, str] | None:
            assert item.name
            end = value.folded.text.index(")", item.group.end) + 1 if item.group else item.name.end
            written = value.folded.original(item.start, end)
            if is_known(key(written)) or self._index.moves(value.key(item.name)):
                return None
            return end, self._unknown(written, is_known, assume)

        return self._rewritten(value, is_known, rewrite)

    def with_prerequisite_skills(self, default: Parsed, prerequisite: str) -> str | None:
        """`prerequisite skill Parry-1` for each of those skills. None when the prerequisite names none."""
        skills = list(self._skills(parse_value("names_value", prerequisite)))
        wanted = []

        def rewrite(item: Item) -> tuple[int, str] | None:
            assert item.name
            pointer = PATTERNS["prerequisite_skill"].match(default.key(item.name))
            rest = default.key(item.name)[pointer.end() if pointer else 0 :].strip(" の")
            if item.group or (not self.is_defense(rest) if rest else not pointer):
                return None
            wanted.append(item)
            modifier = signed(item.modifier.value) if item.modifier else ""
            names = (self._with_defense(skill, rest) if rest else skill for skill in skills)
            return item.end, join(name + modifier for name in names).say(self._language)

        text = self._rewritten(default, lambda spelled: bool(self._index.meanings(spelled)), rewrite)
        return text if skills or not wanted else None

    def strays(self, default: str, prerequisite: str) -> bool:
        """Whether a default starts from a skill or attribute other than the prerequisite's skills."""
        needed, bases = (self._abilities(parse_value("names_value", text)) for text in (prerequisite, default))
        return any(one.kind == "skill" for one in needed) and not bases <= needed

    def _abilities(self, value: Parsed) -> set[Ability]:
        items = self._items(value, value.node, lambda _: False) if isinstance(value.node, Names) else ()
        found: set[Target] = set()
        for name in (item.name for item in items if item.name):
            is_skill = name.kind == "skill"
            found.update(
                [self._index.ability("skill", value.name(name))] if is_skill else self._index.meanings(value.key(name))
            )
        return {one for one in found if isinstance(one, Ability)}

    def is_defense(self, spelled: str) -> bool:
        """Whether it is a defense that needs a skill, as a parry does."""
        term = self._index.ruleset.defenses.by_key.get(spelled)
        return term is not None and "level" in term.entry

    def _rewritten(
        self, value: Parsed, is_known: bare.IsKnown, rewrite: Callable[[Item], tuple[int, str] | None]
    ) -> str:
        """The value with its unknown bare names replaced. `rewrite` gives the end of what goes, and what comes."""
        folded, pieces, done = value.folded, [], 0
        for item in self._items(value, value.node, is_known) if isinstance(value.node, Names) else ():
            assert item.name
            if item.name.kind == "bare" and not item.section and (item.group or not is_known(value.key(item.name))):  # noqa: SIM102
                if change := rewrite(item):
                    pieces += [folded.original(done, item.start), change[1]]
                    done = change[0]
        return "".join([*pieces, folded.original(done, len(folded.text))]) if pieces else folded.written

    def _items(self, value: Parsed, names: Names, is_known: bare.IsKnown) -> Iterator[Item]:
        if bare.joined_name(names, value.folded.text, is_known):
            return  # `movec check` has the fix for a known name that a joiner cuts
        for item in bare.split_particles(names, value.folded.text, is_known, self._index.longest_name).items:
            if item.name:
                yield item
            elif item.group:
                yield from self._items(value, item.group, is_known)

    def _skills(self, prerequisite: Parsed) -> Iterator[str]:
        def is_known(spelled: str) -> bool:
            return bool(self._index.meanings(spelled, traits=True))

        names = prerequisite.node
        for item in self._items(prerequisite, names, is_known) if isinstance(names, Names) else ():
            assert item.name
            meanings = self._index.meanings(prerequisite.key(item.name), traits=True)
            is_other = any(
                isinstance(one, Move) or (isinstance(one, Ability) and one.kind != "skill") for one in meanings
            )
            if item.name.kind == "skill" or (item.name.kind == "bare" and not is_other):
                yield prerequisite.written(item.name)

    def _unknown(self, written: str, is_known: bare.IsKnown, assume: Callable[[str], None]) -> str:
        if is_known(key(written)) or self._is_slip(key(written)) or len(written) > _LONGEST_NAME:
            return written
        words = (word for word in self._index.ruleset.defenses.by_key if self.is_defense(word))
        if defense := next((word for word in words if written.lower().endswith((f" {word}", f"の{word}"))), None):
            return self._with_defense(self._unknown(written[: -len(defense) - 1], is_known, assume), defense)
        suffix = PATTERNS["name_suffix"].search(written)
        if suffix and (stem := written[: suffix.start()]):
            if is_known(key(stem)) or key(stem) in self._assumed:
                return self._unknown(stem, is_known, assume)
            if suffix["move"]:
                return bracket("move", stem, self._language)
            if not suffix["weak"] and not stem[0].islower():  # `any weapon skill` is a name as a whole
                return self._unknown(stem, is_known, assume)
        for particle in PATTERNS["particle"].finditer(written):
            halves = written[: particle.start()], written[particle.end() :]
            if all(halves) and any(is_known(key(half)) for half in halves):
                return particle[0].join(self._unknown(half, is_known, assume) for half in halves)
        if key(written) not in self._assumed:
            self._assumed.add(key(written))
            assume(written)
        return bracket("skill", written, self._language)

    def _is_slip(self, spelled: str) -> bool:
        """Whether it is nearly a move's name, which `movec check` offers to fix."""
        return spelled not in self._assumed and near_miss(spelled, self._moves) is not None

    def _with_defense(self, skill: str, spelled: str) -> str:
        return defense_name(self._index.ruleset.defenses.by_key[spelled].name, skill).say(self._language)
