import itertools

import pandas
import pytest

import ordinal_chomp as oc
from ordinal_chomp import w


def test_pandas_takes_every_table():
    values = pandas.DataFrame(oc.grundy_table("4x5"))
    assert list(values.columns) == ["rows", "columns", "grundy"]
    assert values.grundy.dtype == "int64" and len(values) == 20
    assert len(pandas.DataFrame(oc.bites_table("4x5", along="row"))) == 5
    assert len(pandas.DataFrame(oc.wins_table("4x9"))) == oc.count("4x9").value
    assert pandas.DataFrame(oc.sides_table("1x9", periods=False)).level[3] == 5

    companions = pandas.DataFrame(oc.companions_table([w, n] for n in range(4)))
    assert list(companions.companion) == [w, 2, w + 1, 5]
    assert list(companions.sort_values("companion").index) == [1, 3, 0, 2]
    assert "ω+1" in companions.to_html()


def test_tables_are_lazy():
    endless = oc.companions_table([n] for n in itertools.count())
    assert [record["companion"] for record in itertools.islice(endless, 3)] == [1, 2, 3]
    assert next(oc.wins_table("3x20000"))["position"] == oc.Position(1)


def test_a_table_that_is_cut_short_never_looks_complete():
    declined, closed = oc.bites_table("30x30", memory_limit="1M"), oc.wins_table("3x2000")
    next(closed)
    closed.close()
    for table in [declined, declined, closed, closed]:
        with pytest.raises(oc.OverBudget):
            list(table)


def test_a_finished_table_stays_finished():
    table = oc.wins_table("2x2")
    assert len(list(table)) == 2
    table.close()
    assert list(table) == []


@pytest.mark.parametrize(
    "code",
    [
        "wins_table('2xw')",
        "wins_table([])",
        "wins_table('2x2x2')",
        "bites_table([3, 2])",
        "grundy_table('3x3', along='up')",
        "sides_table('2x3', periods=False)",
        "companions_table('123')",
        "companions_table([], threads=0)",
    ],
)
def test_a_bad_table_is_refused_before_it_is_read(code):
    with pytest.raises(oc.BadInput, match="\nhelp: "):
        eval(code, vars(oc))
