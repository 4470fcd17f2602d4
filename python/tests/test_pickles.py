import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import ordinal_chomp as oc
from ordinal_chomp import Position, w

SAMPLE = Path(__file__).with_name("samples") / "version-1.pickle"


def views(thing):
    names = ["__repr__", "__str__", "to_dict", "to_record", "_repr_html_", "_repr_svg_"]
    shown = [getattr(thing, name)() for name in names if hasattr(thing, name)]
    if isinstance(thing, oc.Answer):
        shown += [thing.value, thing.certainty, thing.explanation, thing.text("latex"), hash(thing)]
    return shown


@pytest.mark.parametrize(
    "code",
    [
        "w**w**w * 10**5000 + 1",
        "Position([])",
        "Position([500, 300])",
        "Position('2x2xw without (1,1,3)')",
        "companion([w, w], explain=True)",
        "companion([w, w, 2], step_limit=10**8)",
        "grundy('40x41', step_limit=1000)",
        "solve('3x4')",
        "verify('3x4', 'B')",
        "count('3x4')",
        "certificate([w, w, 5])",
        "Game('3x4', computer='A')",
        "Game('3x4').hint()",
    ],
)
def test_a_pickle_keeps_everything(code):
    thing = eval(code, vars(oc))
    for again in [pickle.loads(pickle.dumps(thing)), copy.deepcopy(copy.copy(thing))]:
        assert again == thing and views(again) == views(thing)


def test_the_sample_of_version_1_opens():
    kept = pickle.loads(SAMPLE.read_bytes())
    assert kept["ordinal"] == w ** (w + 1) * 2 + 10**30
    assert kept["rows"] == Position([w + 1, *[3] * 9])
    assert kept["box"] == Position([[w, w], [w, 3]])
    answers = ["proved", "conditional", "unknown", "solution", "verification", "count"]
    assert [(kept[name].value, kept[name].certainty) for name in answers] == [
        (w * 2, "proved"),
        (w * 2 + 1, "conditional"),
        (None, "unknown"),
        ("A", "proved"),
        (False, "proved"),
        (5, "proved"),
    ]
    assert kept["proved"].explanation and kept["conditional"].assumptions
    assert kept["solution"].winning_bites == [{"at": (1, 2), "leaves": Position([4, 2, 2])}]
    assert "★" in kept["solution"]._repr_html_()
    assert kept["game"].moves == [((1, 5), None), ((0, 6), "winning")]
    assert kept["move"].at == (0, 6) and kept["certificate"].side == Position(2)
    assert kept["solver"].companion([]).value == 1


def test_another_version_is_refused_whatever_it_holds():
    restore, (version, *state) = oc.companion([w, w]).__reduce__()
    for later in [state, [], [{}, 1, 2]]:
        with pytest.raises(oc.BadInput, match="upgrade"):
            restore(version + 1, *later)


@pytest.mark.parametrize(
    ("thing", "old", "new"),
    [
        (w + 1, "w+1", "1+w"),
        (Position([3, 2]), "3,2", "2,3"),
        (oc.companion([w, w]), "w*2", "2*w"),
        (oc.companion([w, w]), "proved", "likely"),
        (oc.grundy("40x41", step_limit=1000), "unknown", "proved"),
        (oc.certificate([w, w, 5]), '"value":2', '"value":3'),
    ],
    ids=range(6),
)
def test_what_would_read_as_something_else_is_refused(thing, old, new):
    restore, (version, kind, text) = thing.__reduce__()
    with pytest.raises(oc.BadInput):
        restore(version, kind, text.replace(old, new))


def test_a_process_pool_spreads_a_search_and_returns_errors():
    tails = [[w + k, w] for k in range(8)]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(oc.companion, tails)) == list(map(oc.companion, tails))
        assert pool.submit(oc.Solver().solve, "2xw").result().proved_value == "B"
        error = pool.submit(oc.solve, "3,e_0").exception()
    assert isinstance(error, oc.BadInput) and error.span == (2, 5)
