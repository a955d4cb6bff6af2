"""What a template can read. Every key is public, and docs/sheets.md describes it."""

from typing import TypedDict


class Link(TypedDict):
    text: str
    anchor: str | None


class Mark(TypedDict):
    anchor: str
    kind: str
    label: str
    short: str
    text: str
    source: str
    switch: str | None


class Rule(TypedDict):
    anchor: str
    number: int
    text: str
    source: str
    general: bool
    marks: list[Mark]


class Field(TypedDict):
    id: str
    label: str
    text: str
    parts: list[Link]
    origins: list[Link]
    marks: list[Mark]


class Form(TypedDict):
    title: str
    fields: list[Field]


class Note(TypedDict):
    label: str
    text: str


class Figure(TypedDict):
    id: str
    label: str
    text: str
    marks: list[Mark]


class Variant(TypedDict):
    id: str
    name: str
    anchor: str
    chain: str
    usable: bool | None
    reasons: list[str]
    figures: list[Figure]


class Move(TypedDict):
    anchor: str
    name: str
    other_names: list[str]
    section: str
    rating: str | None
    color: int | None
    fields: list[Field]
    forms: list[Form]
    variants: list[Variant]
    reasons: list[str]
    notes: list[Note]
    prose: list[str]
    derived: list[Link]
    partners: list[Link]
    partner_count: int
    more_partners: str | None
    partner_set: int | None
    rules: list[Rule]
    facets: list[str]


class Section(TypedDict):
    anchor: str
    name: str
    prose: list[str]
    moves: list[Move]


class Branch(TypedDict):
    move: Link
    depth: int
    how: str
    repeated: bool


class Option(TypedDict):
    facet: str
    label: str


class Filter(TypedDict):
    id: str
    label: str
    options: list[Option]


class Price(TypedDict):
    difficulty: str
    points: list[str]


class Prices(TypedDict):
    levels: list[str]
    rows: list[Price]
    marks: list[Mark]


class Character(TypedDict):
    name: str
    points: str | None
    stats: list[Figure]
    skills: list[Figure]
    traits: list[str]
    columns: list[Figure]
    rows: list[Variant]


class View(TypedDict):
    language: str
    title: str
    ruleset: str
    labels: dict[str, str]
    preface: list[str]
    sections: list[Section]
    moves: list[Move]
    character: Character | None
    trees: list[list[Branch]]
    prices: Prices | None
    rules: list[Rule]
    marks: list[Mark]
    filters: list[Filter]
    partner_sets: list[str]
