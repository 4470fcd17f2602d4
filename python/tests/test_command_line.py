"""Holds the module against the command line."""

import random

import pytest

import ordinal_chomp as oc
from ordinal_chomp import Position, w


def rows(dice, most_infinite):
    """Rows that are decided at once, so that no clock or busy machine can change the answer."""
    if dice.random() < 0.4:
        drawn = [dice.randint(1, 7) for _ in range(dice.randint(1, 5))]
    else:
        drawn = [
            w ** dice.randint(1, 2) * dice.randint(1, 3) + dice.randrange(6)
            for _ in range(dice.randint(1, most_infinite))
        ]
    return sorted(drawn, reverse=True)


@pytest.mark.parametrize(("command", "most"), [("companion", 2), ("solve", 3), ("grundy", 2)])
def test_seeded_questions_give_the_same_json(chomp, command, most):
    dice = random.Random(command)
    questions = [rows(dice, most) for _ in range(120)]
    texts = [f"{Position(question):ascii}" for question in questions]
    printed = chomp(command, "--file", "-", "--json", given="\n".join(texts))
    for question, text, expected in zip(questions, texts, printed, strict=True):
        del expected["line"], expected["input"]
        ask = getattr(oc, command)
        assert ask(question).to_dict() == ask(text).to_dict() == expected


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("companion w,w,2 --memory-limit 2M", "companion([w, w, 2], memory_limit=2 << 20)"),
        ("companion w,3 --explain", "companion([w, 3], explain=True)"),
        ("companion w,w --why w+1", "companion([w, w], why_not=w + 1)"),
        ("companion [[?,2],[2,1]]", "companion([[None, 2], [2, 1]])"),
        ("companion --rectangle 3", "rectangle_companion(3)"),
        ("companion --rectangle 1x2", "rectangle_companion([1, 2])"),
        ("solve 4x7 --after 2,3 --after 0,5", "solve('4x7', after=[(2, 3), '0,5'])"),
        ("solve 2x3x3", "solve([[3] * 3] * 2)"),
        ("solve --divisors 720 --after 12", "solve_divisors(720, after=[12])"),
        ("grundy 3x3 --unrestricted", "grundy('3x3', unrestricted=True)"),
        ("grundy 40x41 --memory-limit 1M", "grundy('40x41', memory_limit='1M')"),
        ("verify 2xw --seed 5", "verify([w, w], seed=5)"),
        ("verify 3x4 --claim B", "verify('3x4', 'B')"),
        ("count 4x9", "count('4x9')"),
        ("count --area 30", "count(area=30)"),
        ("count --area 10^30", "count(area=10**30)"),
        ("length 5,3,3", "length([5, 3, 3])"),
        ("length 2x3x3", "Solver().length('2x3x3')"),
        ("length 100x101", "length('100x101')"),
        ("solve 4x7 --after 2,3 --every-bite", "solve('4x7', after=[(2, 3)], every_bite=True)"),
        ("solve --divisors 60 --every-bite", "solve_divisors(60, every_bite=True)"),
    ],
)
def test_each_option_gives_the_same_json(chomp, line, code):
    answer = eval(code, vars(oc))
    assert [answer.to_dict()] == chomp(*line.split(), "--json")
    assert answer.certainty == answer.to_dict()["certainty"]


def test_text_with_a_note_gives_the_same_json_and_a_warning(chomp):
    with pytest.warns(oc.ReadingNote):
        answer = oc.companion("2w")
    assert [answer.to_dict()] == chomp("companion", "2w", "--json")


def written(value):
    if isinstance(value, dict):
        return {name: written(content) for name, content in value.items()}
    if isinstance(value, list | tuple):
        return [written(item) for item in value]
    if isinstance(value, oc.Ordinal | Position):
        return f"{value:ascii}"
    return str(value) if type(value) is int else value


@pytest.mark.parametrize("table", ["bites", "grundy", "wins", "sides"])
def test_tables_have_the_same_records(chomp, table):
    records = list(getattr(oc, f"{table}_table")("3x5"))
    assert written(records) == chomp("table", table, "3x5", "--format", "jsonl")


def test_the_command_line_checks_a_certificate(chomp):
    [verdict] = chomp("check", "-", "--json", given=oc.certificate([w, w, 5]).to_json())
    assert verdict["valid"] and verdict["side"] == "5"
