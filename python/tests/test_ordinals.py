import operator
import random

import numpy
import pytest

from ordinal_chomp import BadInput, Ordinal, ReadingNote, w


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def draw(dice, height=2):
    if height == 0 or dice.random() < 0.2:
        return Ordinal(dice.randrange(6))
    exponents = sorted((draw(dice, height - 1) for _ in range(dice.randint(1, 3))), reverse=True)
    return sum(w**exponent * dice.randint(1, 5) for exponent in exponents)


@pytest.mark.parametrize("name", "add mul floordiv mod lt le eq ne gt ge".split())
def test_finite_ordinals_agree_with_integers_on_either_side(name):
    operation, numbers = getattr(operator, name), [1, 2, 7, 2**61 - 1, 2**64, 3**200]
    for a in [0, *numbers]:
        for b in numbers:
            assert operation(Ordinal(a), b) == operation(a, Ordinal(b)) == operation(a, b)


def test_the_side_of_an_integer_matters():
    assert (1 + w, 2 * w, 2**w, 5 // w, 5 % w) == (w, w, w, 0, 5)
    assert w + 1 > w and w * 2 == w + w and w**2 == w * w
    assert divmod(7, w) == (0, 7) and Ordinal(2) ** 10 == 1024 and 7 - Ordinal(2) == 5


def test_the_laws_hold_and_every_printed_form_reads_back():
    dice = random.Random(1)
    for _ in range(300):
        a, b, c = (draw(dice) for _ in range(3))
        assert a * (b + c) == a * b + a * c
        assert (a + b).left_sub(a) == b
        assert a.nim_sum(b).nim_sum(b) == a
        assert a.natural_sum(b) == b.natural_sum(a) >= a + b
        assert a.natural_product(b) == b.natural_product(a) >= a * b
        assert sum(w**exponent * count for exponent, count in a.terms) == a
        if b:
            quotient, remainder = divmod(a, b)
            assert b * quotient + remainder == a and remainder < b
        assert eval(repr(a)) == a
        for text in [str(a), f"{a:ascii}", a._repr_latex_()]:
            assert Ordinal(text) == a and hash(Ordinal(text)) == hash(a)


@pytest.mark.parametrize("n", [0, 1, 2**61 - 2, 2**61 - 1, 2**63, 2**64 - 1, 2**64, 7**500])
def test_a_finite_ordinal_hashes_as_its_integer(n):
    assert hash(Ordinal(n)) == hash(n)
    assert {n: "found"}[Ordinal(n)] == "found" and int(Ordinal(n)) == n


@pytest.mark.parametrize("three", [Index(3), numpy.int8(3), numpy.uint64(3)])
def test_anything_with_an_index_is_an_integer(three):
    assert Ordinal(three) == 3 == Ordinal(3)
    assert (w + three, three + w, three * w, w**three) == (w + 3, w, w, w * w * w)
    assert three < w and Ordinal(3) == three


def test_any_integer_compares():
    assert Ordinal(0) > -1 and w != -1
    assert Ordinal(5) < 1 << 10**7 < w


@pytest.mark.parametrize("other", [1.0, "1", None, [1]])
def test_operators_take_only_numbers(other):
    assert w != other
    for operation in [operator.add, operator.mul, operator.pow, operator.lt]:
        with pytest.raises(TypeError):
            operation(w, other)


@pytest.mark.parametrize(
    "code",
    [
        "w + -1",
        "w ^ 2",
        "w - 1",
        "(w + 1) - 1",
        "1 - w",
        "int(w)",
        "w.predecessor()",
        "(w + 1).fundamental(1)",
        "w.fundamental(w)",
        "Ordinal(2) ** 10**9",
        "(w + 1) ** 10**9",
        "Ordinal(1 << 10**7)",
    ],
)
def test_what_has_no_clear_value_is_refused_with_a_hint(code):
    with pytest.raises(BadInput, match="\nhelp: "):
        eval(code)


def test_division_by_zero():
    with pytest.raises(ZeroDivisionError):
        divmod(w, 0)


def test_a_surprising_reading_warns_at_the_callers_line():
    with pytest.warns(ReadingNote) as notes:
        assert Ordinal("2w") == w
    assert notes[0].filename == __file__


def test_formats():
    assert f"{w + 1:>5}|{Ordinal(7):03d}|{Ordinal(10**5000)}" == f"  ω+1|007|1{'0' * 5000}"
