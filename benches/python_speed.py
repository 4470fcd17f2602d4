#!/usr/bin/env python3
"""Times the Python module beside the Rust library, and its ordinals beside `transfinite`.

    pip install . transfinite
    benches/python_speed.py [--rounds 200]

The contestants take turns in rounds of about a millisecond, and each keeps its best round, so that
a busy machine changes the ratios little. It fails if a question costs over 3 times the Rust call.
"""

import argparse
import subprocess
import sys
import timeit
from pathlib import Path
from typing import Any

import transfinite

import ordinal_chomp
from ordinal_chomp import Ordinal, Position, w

ROOT = Path(__file__).resolve().parent.parent
MOST_RATIO = 3
CALLS = 100
QUESTIONS = [
    ("companion", [w]),
    ("companion", [w, w]),
    ("companion", [w**2 + 3, w * 2 + 1]),
    ("solve", [w, w]),
    ("solve", [w * 2, w * 2, w * 2]),
    ("grundy", [w**2, w + 1]),
]
OPERANDS = "a = w**(w + 1) * 2 + w**2 * 3 + 5; b = w**w + w * 7 + 1"
SUMS = ["w + 1", "a + b", "a * b", "b**3", "a**b", "a < b", "hash(a)"]


def timer(code: str, names: dict[str, Any]) -> timeit.Timer:
    return timeit.Timer(code, globals=names)


def questions(rounds: int) -> float:
    """Prints a line for each question, and gives the worst ratio."""
    command = "cargo run --quiet --release --package chomp-python --example rust_calls".split()
    pipe, worst = subprocess.PIPE, 0.0
    print("| question | Rust | Python, from a list | ratio | from text | ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as library:
        assert library.stdin and library.stdout
        for name, rows in QUESTIONS:
            ask, text = getattr(ordinal_chomp, name), f"{Position(rows):ascii}"
            timers = [timer("ask(it).value", {"ask": ask, "it": it}) for it in (rows, text)]
            times = []
            for _ in range(rounds):
                print(name, text, CALLS, file=library.stdin, flush=True)
                value, seconds = library.stdout.readline().split()
                times.append([float(seconds), *(it.timeit(CALLS) / CALLS for it in timers)])
            assert ask(rows).proved_value == (value if name == "solve" else Ordinal(value))
            rust, *python = (min(column) * 1e6 for column in zip(*times, strict=True))
            cells = " | ".join(f"{time:.1f} µs | {time / rust:.2f}" for time in python)
            print(f"| `{name}` of {text} | {rust:.1f} µs | {cells} |")
            worst = max(worst, *(time / rust for time in python))
    return worst


def converted(theirs: Any) -> Ordinal:
    if isinstance(theirs, int):
        return Ordinal(theirs)
    term: Ordinal = w ** converted(theirs.exponent) * int(theirs.coefficient)
    return term + converted(theirs.addend)


def arithmetic(rounds: int) -> None:
    print(f"\nWith {OPERANDS}:\n")
    print("| operation | time | `transfinite` | its time ÷ ours | same result |")
    print("|---|--:|--:|--:|---|")
    both: list[dict[str, Any]] = [{"w": w}, {"w": transfinite.w}]
    for names in both:
        exec(OPERANDS, names)
    for code in SUMS:
        timers = [timer(code, names) for names in both]
        times = [[it.timeit(20) / 20 for it in timers] for _ in range(rounds)]
        ours, theirs = (min(column) * 1e6 for column in zip(*times, strict=True))
        same = ""
        if "hash" not in code:
            same = "yes" if eval(code, both[0]) == converted(eval(code, both[1])) else "no"
        print(f"| `{code}` | {ours:.2f} µs | {theirs:.2f} µs | {theirs / ours:.1f} | {same} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    rounds = parser.parse_args().rounds
    worst = questions(rounds)
    arithmetic(rounds)
    if worst > MOST_RATIO:
        sys.exit(f"a question costs {worst:.1f} times the Rust call")


if __name__ == "__main__":
    main()
