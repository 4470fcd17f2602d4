"""A move in a game."""

from typing import Literal, NamedTuple

from ._native import Ordinal


class Move(NamedTuple):
    """A square that is bitten, and what the solver knew of it.

    `basis` is "winning" or "losing" where that is proved, "guess" where it is not, and `None` for
    a person or a level that does not ask the solver.
    """

    at: tuple[Ordinal, ...]
    basis: Literal["winning", "losing", "guess"] | None


Move.__module__ = "ordinal_chomp"
