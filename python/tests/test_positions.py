import itertools

import numpy
import pytest

from ordinal_chomp import BadInput, Position, ReadingNote, companion, grundy, w


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ([w + 1, "w", 2, 0], "w+1,w,2"),
        ((3, 3), "2x3"),
        (range(3, 0, -1), "3,2,1"),
        (numpy.array([4, 1]), "4,1"),
        (w, "w"),
        ([], "0"),
        ([7] * 500_000, "500000x7"),
        ([[w + 1, w + 1], [2, 2]], "2x2x(w+1) without (1,0,2)"),
        ([[2, 2], [1]], "[[2,2],[1,0]]"),
        (numpy.full((2, 3, 2), 5), "2x3x2x5"),
    ],
    ids=range(10),
)
def test_lists_mean_what_text_does(given, text):
    position = Position(given)
    assert position == Position(text) == eval(repr(position)) == Position(str(position))
    assert hash(position) == hash(Position(text))


@pytest.mark.parametrize(
    ("given", "text"), [([1, 500], "1,1"), ([[2, 3], [1, 1]], "[[2,2],[1,1]]")]
)
def test_a_list_that_rises_is_cut_with_a_note(given, text):
    with pytest.warns(ReadingNote, match="rise"):
        assert Position(given) == Position(text)


def test_tails():
    assert companion([]).value == companion(0).value == companion(Position([])).value == 1
    assert companion([[None, 2], [2, 1]]) == companion("[[?,2],[2,1]]")
    for whole_box in [[[2, 2], [2, 1]], Position("2x2x2")]:
        with pytest.raises(BadInput):
            companion(whole_box)


def test_bites():
    bar = Position("2xw")
    assert bar.bite(1, 3) == bar.bite((1, 3)) == bar.bite("1,3") == Position([w, 3])
    assert (1, 10**30) in bar and (0, w) not in bar
    for square in [(0, 0), (2, 0), (0, w), (1, 1, 1), (1,), (), (-1, 0)]:
        with pytest.raises(BadInput):
            bar.bite(*square)


@pytest.mark.parametrize("text", ["1", "5,3,3", "2x3x2 without (1,1,1)", "2x1x2x2"])
def test_options_follow_the_rules_and_turning_keeps_the_squares(text):
    position = Position(text)
    squares = [at for at in itertools.product(*map(range, position.sides)) if at in position]
    assert position.bites() == squares[1:]
    assert position.options() == [position.bite(at) for at in squares[1:]]
    values = {grundy(option).proved_value for option in position.options()}
    assert grundy(position).proved_value == next(n for n in itertools.count() if n not in values)
    for axes in itertools.permutations(range(position.dimension)):
        turned = sorted(tuple(at[axis] for axis in axes) for at in squares[1:])
        assert position.transposed(*axes).bites() == turned


@pytest.mark.parametrize(
    "code",
    [
        "Position('2xw').options()",
        "Position('1000000x1000000').options()",
        "Position([10**30]).bites()",
        "Position('wx2').rows",
        "Position('2x2x2').runs",
        "Position('2x2x2').transposed(0, 1, 1)",
    ],
)
def test_what_cannot_be_listed_is_refused(code):
    with pytest.raises(BadInput, match="\nhelp: "):
        eval(code)
