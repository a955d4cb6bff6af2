"""A character's levels, and what a move does in a situation."""
