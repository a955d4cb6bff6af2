"""The fields that say what a move does: how each is read, inherited, combined and printed.

To add one, give it an entry in `grammar/keywords.yaml` and a line here. Every output follows from those two.
"""

from collections.abc import Mapping

from movec.fields.compound import CompoundField
from movec.fields.conditions import ConditionsField
from movec.fields.damage import DamageField
from movec.fields.field import DataField
from movec.fields.modifiers import DefenseField, ToHitField
from movec.fields.places import AimField, HeightField, TargetField
from movec.fields.reach import RangeField
from movec.fields.tags import TagsField
from movec.fields.words import KindField, WordField

_ALL = (
    KindField("kind", words="kinds"),
    WordField("part", words="parts"),
    RangeField("range"),
    HeightField("height", words="heights", json_key="heights"),
    TargetField("target", words="locations", json_key="targets"),
    AimField("aim", words="locations", json_key="aims_at"),
    ConditionsField("conditions"),
    DamageField("damage"),
    ToHitField("to_hit"),
    DefenseField("defense", words="defenses"),
    TagsField("tags", words="tags"),
    CompoundField("compound"),
)

DATA_FIELDS: Mapping[str, DataField] = {field.id: field for field in _ALL}
