"""The exceptions and the warning. Their words come from the library."""

import sys
import warnings
from types import FrameType


class BadInput(ValueError):
    """Input that makes no sense, or is past a limit on size.

    Its message shows the place and the hint. `text[span[0]:span[1]]` is the part at fault, if the
    input was text or nested lists.

    >>> try:
    ...     Ordinal("1+w^w2")
    ... except ValueError as error:
    ...     error.span, error.hint
    ((2, 6), 'write `w^(w*2)` or `w^w*2`')
    """

    __module__ = "ordinal_chomp"

    def __init__(
        self,
        message: str,
        hint: str | None = None,
        text: str | None = None,
        span: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(message)
        self.hint = hint
        self.text = text
        self.span = span


class WrongType(BadInput, TypeError):
    """Bad input of a type that cannot stand where it was given."""

    __module__ = "ordinal_chomp"


class NotProved(ValueError):
    """The proved value of a conditional or unknown answer was asked for."""

    __module__ = "ordinal_chomp"


class OverBudget(RuntimeError):
    """A table or a certificate passed its limits. A question gives an unknown answer instead."""

    __module__ = "ordinal_chomp"


class ReadingNote(UserWarning):
    """An input was read in a way that may surprise its writer, as `2w` is read as ω."""

    __module__ = "ordinal_chomp"


def warn(note: str) -> None:
    """Warns at the first line outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == "ordinal_chomp":
        frame, level = frame.f_back, level + 1
    warnings.warn(note, ReadingNote, stacklevel=level)
