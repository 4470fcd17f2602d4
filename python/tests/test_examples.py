"""Runs the examples in the docstrings and in the manual."""

import doctest
import re
from pathlib import Path

import pytest

import ordinal_chomp

PUBLIC = {name: getattr(ordinal_chomp, name) for name in ordinal_chomp.__all__}
MANUAL = Path(__file__).resolve().parents[2] / "docs" / "python.md"


def documented():
    yield "ordinal_chomp", ordinal_chomp
    for name, thing in PUBLIC.items():
        if callable(thing):
            yield name, thing
        if isinstance(thing, type):
            members = (member for member in vars(thing) if not member.startswith("_"))
            yield from ((f"{name}.{member}", getattr(thing, member)) for member in members)


EXAMPLES = {name: it.__doc__ for name, it in documented() if ">>>" in (it.__doc__ or "")}
EXAMPLES["manual"] = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.S))


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    names = {} if name == "manual" else dict(PUBLIC)
    test = doctest.DocTestParser().get_doctest(EXAMPLES[name], names, name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False).run(test)
    assert result.attempted and not result.failed


def test_everything_public_has_a_docstring_and_each_function_an_example():
    assert [name for name, thing in documented() if not thing.__doc__] == []
    functions = {name for name, it in PUBLIC.items() if callable(it) and name.islower()}
    assert functions <= EXAMPLES.keys()
