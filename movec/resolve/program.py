"""A project's moves, resolved."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain

from movec.diagnostics import Diagnostic, Report, diagnose
from movec.model.moves import Definition, Move, Reference, Section, Variant, required
from movec.model.settings import Settings
from movec.resolve import graph, selectors
from movec.resolve.definitions import DefinitionReader
from movec.resolve.index import Index
from movec.resolve.lookup import Lookup
from movec.resolve.variants import Expander
from movec.ruleset.ruleset import RuleSet
from movec.source import Span
from movec.spelling import key
from movec.syntax.nodes import Names
from movec.syntax.tree import Block, Document, Written
from movec.syntax.values import parse_value
from movec.text import Text, join

_LOOP_SHOWN = 8


class Program:
    def __init__(
        self,
        index: Index,
        sections: Sequence[Section],
        definitions: Mapping[Move, Sequence[Definition]],
        by_move: Mapping[Move, Sequence[Variant]],
    ) -> None:
        self.index = index
        self.ruleset = index.ruleset
        self.sections = sections
        self.definitions = definitions
        """In the order of the files."""
        self.by_move = by_move
        """Each move after those that its level depends on. It holds stand-ins and external moves too."""

    @cached_property
    def variants(self) -> list[Variant]:
        """Every variant that resolved, in the order of the files."""
        return [variant for move in self.definitions for variant in self.by_move[move] if not variant.broken]

    @cached_property
    def section_titles(self) -> Mapping[str, Text]:
        """By `Move.section`."""
        return {section.name: section.titles for section in self.sections}

    @cached_property
    def ids(self) -> Mapping[Variant, str]:
        return selectors.ids(self.by_move)

    @cached_property
    def _by_id(self) -> Mapping[str, Variant]:
        return {key(self.ids[variant]): variant for variant in self.variants}

    def block(self, definition: Definition) -> Block:
        """The text that a definition was read from."""
        return self.index.blocks[definition.move][self.definitions[definition.move].index(definition)]

    def find(self, text: str, span: Span, report: Report) -> list[Variant]:
        """The variants that a character file or a command means by an id, a name, or a name and a selector.

        `span` is where `text` stands. The answer is empty when it means none, which is reported.
        """
        if len(moves := self.index.moves(key(text))) == 1 and moves[0].span:
            return list(self.by_move[moves[0]])
        if variant := self._by_id.get(key(text)):
            return [variant]
        reference = self.reference(text, span, report)
        if reference is None or not isinstance(reference.target, Move):
            return []
        variants = self.by_move[reference.target]
        found = selectors.select(variants, reference.selector)
        if not found and not any(variant.broken for variant in variants):
            report(selectors.no_single_variant(reference, variants, found))
        return found

    def reference(self, text: str, span: Span, report: Report) -> Reference | None:
        value = parse_value("names_value", text)
        column = span.start + max(span.text.find(text), 0)
        items = value.node.items if isinstance(value.node, Names) else ()
        if len(items) == 1 and items[0].name and not (items[0].modifier or items[0].minimum):
            lookup = Lookup(self.index, Written(span.source, span.line, column, value), None, report)
            reference = lookup.reference(items[0], moves_only=True)
            if reference.target is None or reference.target in self.definitions:
                return reference
            if isinstance(reference.target, Move):
                report(diagnose("unknown-move.external", span, name=text))
                return None
        report(diagnose("unknown-move", span, name=text).with_fix(self.index.suggest(key(text), moves_only=True)))
        return None


def resolve(documents: Sequence[Document], ruleset: RuleSet, settings: Settings, report: Report) -> Program:
    index = Index([block for document in documents for block in document.blocks], ruleset, settings)
    reader = DefinitionReader(index, settings, report)
    definitions = {move: [reader.read(move, block) for block in blocks] for move, blocks in index.blocks.items()}
    expander = Expander(ruleset, report)

    bases = {move: _named_moves(_bases(group)) for move, group in definitions.items()}
    for tangle in graph.tangles(bases):
        if graph.is_loop(tangle, bases):
            report(_cycle("inheritance-cycle", tangle, bases, definitions))
            for move in tangle:
                expander.give_up(move, definitions[move])
        else:
            expander.expand(tangle[0], definitions[tangle[0]])

    caps: dict[Move, list[Move]] = {}
    for definition in chain.from_iterable(definitions.values()):
        if definition.cap.options or definition.prerequisites:
            for reference in (*definition.cap.options, *required(definition.prerequisites)):
                if isinstance(reference.target, Move):
                    expander.chosen(reference)  # reports a wrong selector
            if named := _named_moves(definition.cap.options):
                caps.setdefault(definition.move, []).extend(named)
    by_move = _in_order_of_levels(expander.variants, bases, caps, definitions, report)
    return Program(index, _sections(documents, index), definitions, by_move)


def _bases(definitions: Sequence[Definition]) -> list[Reference]:
    return [reference for one in definitions for reference in one.defaults + one.components]


def _named_moves(references: Sequence[Reference]) -> list[Move]:
    return [one.target for one in references if isinstance(one.target, Move) and one.target.span]


def _in_order_of_levels(
    variants: Mapping[Move, Sequence[Variant]],
    bases: Mapping[Move, Sequence[Move]],
    caps: Mapping[Move, Sequence[Move]],
    definitions: Mapping[Move, Sequence[Definition]],
    report: Report,
) -> Mapping[Move, Sequence[Variant]]:
    """A level also depends on the move that its cap names."""
    if not caps:
        return variants
    sound = {move for move in definitions if not all(variant.broken for variant in variants[move])}
    edges = {move: [*bases[move], *caps.get(move, ())] if move in sound else [] for move in definitions}
    ordered = {move: group for move, group in variants.items() if move not in definitions}
    for tangle in graph.tangles(edges):
        if graph.is_loop(tangle, edges):
            report(_cycle("cap-cycle", tangle, edges, definitions))
        ordered.update((move, variants[move]) for move in sorted(tangle, key=lambda move: variants[move][0].depth))
    return ordered


def _cycle(
    rule: str,
    tangle: Sequence[Move],
    edges: Mapping[Move, Sequence[Move]],
    definitions: Mapping[Move, Sequence[Definition]],
) -> Diagnostic:
    first = min(tangle, key=lambda move: definitions[move][0].span.position)
    loop = graph.shortest_loop(first, tangle, edges)
    names = [move.name for move in loop[:_LOOP_SHOWN]] + ["..."] * (len(loop) > _LOOP_SHOWN) + [first.name]
    problem = diagnose(rule, definitions[first][0].span, move=first.name, loop=join(names, Text.same(" -> ")))
    for move, following in list(zip(loop, [*loop[1:], first], strict=True))[:_LOOP_SHOWN]:
        references = (reference for definition in definitions[move] for reference in definition.references)
        span = next(reference.span for reference in references if reference.target is following)
        problem = problem.with_label(span, "step", move=move.name, following=following.name)
    return problem


def _sections(documents: Sequence[Document], index: Index) -> list[Section]:
    """Sections span files. One with neither moves nor prose is left out."""
    names = {key(section): section for section in {move.section for move in index.blocks}}
    sections: dict[str, Section] = {}
    for heading in (heading for document in documents for heading in document.headings):
        spelled = key(heading.name)
        earlier = sections.get(spelled, Section(names.get(spelled, heading.name), ()))
        sections[spelled] = earlier._replace(prose=earlier.prose + heading.prose)
    return [section for spelled, section in sections.items() if section.prose or spelled in names]
