"""Chomp on finite and transfinite boards, with the ordinals below ε₀.

Player A moves first, and whoever is left with the poison at row 0, column 0 loses. Parts of the
game are unsolved, so an answer is proved, conditional or unknown.

>>> companion([w, w])
<Proved: The companion of (w,w) is w*2>
>>> solve("2xw").proved_value
'B'

Whatever can take long accepts these keywords, and stops on Ctrl-C:

time_limit    seconds; until then searches go on, and long work is not declined
memory_limit  bytes, or text such as "500M"; by default 3/4 of what is available
threads       by default one for each core
step_limit    steps of about a nanosecond, which give the same answer on every machine
progress      a function of the task and the fraction done, which may be None
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import BadInput, NotProved, OverBudget, ReadingNote, WrongType
from ._moves import Move
from ._native import (
    Answer,
    Certificate,
    Game,
    Ordinal,
    Position,
    Records,
    Solver,
    __version__,
    bites_table,
    certificate,
    check_certificate,
    companion,
    count,
    grundy,
    grundy_table,
    length,
    rectangle_companion,
    sides_table,
    solve,
    solve_divisors,
    verify,
    w,
    wins_table,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import _Limits, _PositionLike

__all__ = [
    "Answer",
    "BadInput",
    "Certificate",
    "Game",
    "Move",
    "NotProved",
    "Ordinal",
    "OverBudget",
    "Position",
    "ReadingNote",
    "Records",
    "Solver",
    "WrongType",
    "__version__",
    "bites_table",
    "certificate",
    "check_certificate",
    "companion",
    "companions_table",
    "count",
    "grundy",
    "grundy_table",
    "length",
    "rectangle_companion",
    "sides_table",
    "solve",
    "solve_divisors",
    "verify",
    "w",
    "wins_table",
]


def companions_table(
    tails: "Iterable[_PositionLike]", **limits: "Unpack[_Limits]"
) -> Iterator[dict[str, Any]]:
    """The record of each tail's companion, found as it is read. Each has a whole budget.

    >>> table = companions_table([w, n] for n in range(4))
    >>> [(record["companion"], record["certainty"]) for record in table]
    [(w, 'proved'), (2, 'proved'), (w+1, 'proved'), (5, 'proved')]
    """
    solver, each = Solver(), _native.each_tail(tails, **limits)
    return (solver.companion(tail, **limits).to_record() for tail in each)


def _restore(version: int, *state: object) -> object:
    """Every pickle names this function, so it keeps its name and place."""
    return _native.restore(version, state)
