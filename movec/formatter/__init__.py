"""Lay a move file out in the standard way, and prove that nothing else changed."""

from movec.formatter.names import prove_same_names
from movec.formatter.proofs import format_source

__all__ = ["format_source", "prove_same_names"]
