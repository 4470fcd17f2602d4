import xml.etree.ElementTree as ElementTree

import pytest

import ordinal_chomp as oc
from ordinal_chomp import Position, w


@pytest.fixture(scope="module")
def answers():
    return {
        "proved": oc.companion([w, w]),
        "conditional": oc.companion([w, w, 2], step_limit=10**8),
        "unknown": oc.companion([w] * 4, step_limit=10**7),
    }


@pytest.mark.parametrize("certainty", ["proved", "conditional", "unknown"])
def test_an_answer_shows_its_certainty_and_never_passes_for_a_value(answers, certainty):
    answer = answers[certainty]
    assert (answer.certainty, answer.is_proved) == (certainty, certainty == "proved")
    assert repr(answer).startswith(f"<{certainty.title()}: ")
    assert next(ElementTree.fromstring(answer._repr_html_()).itertext()) == certainty.title()
    for code in ["bool(a)", "a == w*2", "w*2 != a", "a == 'B'", "3 == a", "a + 1", "oc.Ordinal(a)"]:
        with pytest.raises(TypeError):
            eval(code, {"a": answer, "w": w, "oc": oc})


def test_only_a_proved_answer_has_a_proved_value(answers):
    assert answers["proved"].proved_value == w * 2 and answers["proved"].assumptions == []
    for certainty in ["conditional", "unknown"]:
        with pytest.raises(oc.NotProved, match=certainty.title()):
            _ = answers[certainty].proved_value
    unknown = answers["unknown"]
    assert unknown.value is None and unknown.reason and unknown.lower_bound >= 1


def test_a_notebook_shows_the_assumptions_and_the_reason(answers):
    conditional, unknown = answers["conditional"], answers["unknown"]
    assert conditional._repr_html_().count("<li>") == len(conditional.assumptions) > 0
    assert unknown.detail in unknown._repr_html_()


def test_a_sample_is_not_shown_as_a_proof():
    answer = oc.verify("2xw")
    assert answer.value is True and not answer.exhaustive and answer.bites_checked > 0
    assert repr(answer).startswith("<Holds on a sample: ")


def test_fields_are_attributes():
    answer = oc.solve("3x4")
    assert answer.position == Position([4] * 3) and answer.winner == "A"
    assert answer.explanation is None and not hasattr(answer, "companion")


def test_a_solver_pays_for_its_tables_once():
    solver, tail = oc.Solver(), [w, 8, 6, 3]
    found = solver.companion(tail).proved_value
    assert oc.companion(tail, step_limit=100_000).reason == "budget"
    assert solver.companion(tail, step_limit=100_000).proved_value == found


@pytest.mark.parametrize("text", ["0", "1", "3x4", "w^w,w,2", "wxw", "2x2xw", "2x2x2x2", "99x999"])
def test_a_position_is_a_picture(text):
    picture = ElementTree.fromstring(Position(text)._repr_svg_())
    assert picture.find("{*}title").text == str(Position(text))


def test_a_picture_has_each_square_and_star():
    picture = ElementTree.fromstring(oc.solve([4, 4, 4])._repr_html_()).find(".//{*}svg")
    assert len(picture.findall("{*}g/{*}rect")) == 12
    assert "".join(picture.itertext()).count("★") == 1


def test_words_with_signs_stay_text():
    # These speak of ranges such as 1 ≤ n < ω.
    for answer in [oc.verify("2xw"), oc.solve("2xw", explain=True)]:
        html = answer._repr_html_()
        assert "&lt;" in html and "<" in "".join(ElementTree.fromstring(html).itertext())


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", r"w$\href{x}{y}$", "3 # <b>"])
def test_markup_reaches_no_view(text):
    for make in [oc.Ordinal, Position, oc.solve, oc.Game]:
        with pytest.raises(oc.BadInput):
            make(text)


def test_certificates():
    proof = oc.certificate([w, w, 5])
    assert oc.check_certificate(proof.to_json().encode()) == proof
    assert (proof.side, proof.value) == (Position(5), 2)
    assert oc.companion([w, 5]).certificate() == proof
    assert oc.grundy([w, w, 1]).certificate().heap == oc.grundy([w, w, 1]).value
    with pytest.raises(oc.BadInput, match="rejected"):
        oc.check_certificate(proof.to_json().replace('"value":2', '"value":3'))
    with pytest.raises(oc.BadInput, match="closes at 5"):
        oc.certificate([w, w, 3])
    with pytest.raises(oc.OverBudget):
        oc.certificate([w, w, 9, 9, 9], step_limit=10)
