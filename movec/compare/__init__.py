"""What differs between two versions of a project, after resolution."""

from movec.compare.changes import Change, Difference, Version, compare

__all__ = ["Change", "Difference", "Version", "compare"]
