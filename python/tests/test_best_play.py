"""Lengths, every bite, and counts."""

import pickle

import pytest

from ordinal_chomp import Position, count, grundy, length, solve, w


def test_a_length_is_an_integer():
    answer = length([10**30, 10**30])
    assert type(answer.value) is int and answer.value == 2 * 10**30 - 1
    assert pickle.loads(pickle.dumps(answer)).value == answer.value
    assert length("100x101").value is None


def test_each_bite_is_rated_as_what_it_leaves():
    bites = solve("4x5", every_bite=True).bites
    assert [bite["leaves"] for bite in bites] == Position("4x5").options()
    for bite in bites:
        alone = [ask(bite["leaves"]).proved_value for ask in (solve, grundy, length)]
        assert [bite["winner"], bite["grundy"], bite["length"]] == alone


def test_the_table_of_bites_is_shown_and_kept():
    answer = solve("2x2", every_bite=True)
    for shown in (answer, pickle.loads(pickle.dumps(answer))):
        assert "Grundy value" in str(shown) and "<td>wins</td>" in shown._repr_html_()


def test_an_infinite_position_is_refused():
    with pytest.raises(ValueError, match="finite"):
        length([w, 2])
    with pytest.raises(ValueError, match="too many bites"):
        solve([w, 2], every_bite=True)


def test_a_count_has_its_positions():
    assert (count("3x3x3").positions, count(area=20).positions) == (979, 627)


@pytest.mark.parametrize("given", [{}, {"within": "2x2", "area": 4}, {"area": 0}, {"area": w}])
def test_a_count_takes_one_board_or_one_area(given):
    with pytest.raises(ValueError):
        count(**given)
