import itertools
import math

import pytest

import ordinal_chomp as oc
from ordinal_chomp import w


def nested(depth, copies):
    lists = [1]
    for _ in range(depth):
        lists = [lists] * copies
    return lists


def own_member():
    lists = []
    lists.append(lists)
    return lists


class FalseIndex:
    def __index__(self):
        return "three"


BAD = {
    "none": lambda: None,
    "float": lambda: 1.5,
    "nan in a list": lambda: [math.nan],
    "negative": lambda: -1,
    "huge": lambda: 1 << 10**8,
    "many large": lambda: [(1 << 200_000) - n for n in range(100)],
    "bytes": lambda: b"3,2",
    "set": lambda: {3, 2},
    "dict": lambda: {3: 2},
    "object": object,
    "false index": FalseIndex,
    "empty text": str,
    "surrogate": lambda: "w\ud800",
    "nul": lambda: "w\0",
    "long text": lambda: "1+" * 5_000_000,
    "deep text": lambda: "(" * 100_000,
    "tall text": lambda: "w^" * 100_000 + "w",
    "deep lists": lambda: nested(10_000, 1),
    "own member": own_member,
    "endless": lambda: itertools.count(),
}
TAKERS = {
    **{
        name: getattr(oc, name)
        for name in """Ordinal Position Game companion rectangle_companion solve solve_divisors
        grundy verify count certificate check_certificate wins_table bites_table""".split()
    },
    "from_save": oc.Game.from_save,
    "of_divisors": oc.Game.of_divisors,
    "bite": oc.Position("3x3").bite,
    "nim_sum": w.nim_sum,
    "restore": lambda thing: oc._restore(1, "answer", thing),
}


@pytest.mark.parametrize("kind", BAD)
def test_everything_refuses(kind):
    for name, taker in TAKERS.items():
        with pytest.raises(ValueError) as refusal:
            taker(BAD[kind]())
        assert isinstance(refusal.value, oc.BadInput) and len(str(refusal.value)) < 1000, name


@pytest.mark.parametrize(
    "code",
    [
        "oc.Position(itertools.repeat(1))",
        "oc.Position(nested(15, 100))",
        "oc.solve('wxw', after=((1, n) for n in range(10**9, 0, -1)))",
        "oc.solve('3x3', after='1,1')",
        "oc.solve('3x3', after=(1, 1))",
        "oc.solve([])",
        "oc.verify([])",
        "oc.verify('3x3', 'C')",
        "oc.verify('3x3', seed=-1)",
        "oc.rectangle_companion([2, 0])",
        "oc.Game('3x3', level='best')",
        "oc.Game.of_divisors(12).name(0)",
        "oc.solve('3x3').text('html')",
    ],
)
def test_refusals_have_hints(code):
    with pytest.raises(oc.BadInput, match="\nhelp: "):
        eval(code)


@pytest.mark.parametrize("keyword", "time_limit memory_limit threads step_limit progress x".split())
@pytest.mark.parametrize("value", [math.nan, -math.inf, 0, -1, 10**400, "soon", [1]], ids=range(7))
def test_bad_limits(keyword, value):
    with pytest.raises(oc.BadInput, match=f"`{keyword}`"):
        oc.solve("3x4", **{keyword: value})


def test_a_refusal_shows_the_place_in_characters():
    with pytest.raises(ValueError) as refusal:
        oc.solve("ω, ε₀")
    error = refusal.value
    assert error.text[slice(*error.span)] == "ε₀"
    assert str(error).endswith(f"\n  ω, ε₀\n     ^^\nhelp: {error.hint}")


@pytest.mark.parametrize(
    "step", ["w**x", "x * x", "x.natural_product(x)", "w**x + x", "x.natural_sum(w**x)", "x**x"]
)
def test_a_loop_cannot_build_too_large_a_value(step):
    x = w + 2
    with pytest.raises(oc.BadInput, match="too large"):
        for _ in range(1000):
            x = eval(step)
    assert oc.Ordinal(f"{x:ascii}") == x
    assert oc.solve([x], step_limit=10**6).winning_bites[0]["at"] == (0, 1)


def test_an_exception_from_an_argument_passes_through():
    with pytest.raises(ZeroDivisionError):
        oc.solve(1 // n for n in [1, 0])
