"""Lay a move file out in the standard way, and prove that nothing else changed."""

from movec.formatter.proofs import format_source

__all__ = ["format_source"]
