"""Classes that compare by identity, and that only the type checker keeps from changing."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def entity(cls: type[T]) -> type[T]:
    """`frozen=True` would make each instance four times as slow to build, and a project has many thousands."""
    return dataclass(slots=True, eq=False, repr=False)(cls)
