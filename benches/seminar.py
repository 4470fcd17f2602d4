#!/usr/bin/env python3
"""Counts how many seeded questions about small ordinals a `chomp` binary answers.

    benches/seminar.py BINARY [--count N] [--seed S]

The questions are of the kind that a seminar might ask. Each has the default budget.
"""

import argparse
import json
import random
import subprocess
from collections import Counter

FINITE = ["1", "2", "3", "4", "5"]
INFINITE = ["w", "w+1", "w+2", "w*2", "w*2+1", "w*3", "w^2", "w^2+w", "w^3", "w^w"]
# In rising order, so that sorting by index sorts the ordinals.
ORDINALS = FINITE + INFINITE


def falling(rng: random.Random, count: int) -> list[str]:
    """Heights that are each as likely to be finite as infinite, but for an infinite first one."""
    drawn = [rng.choice(INFINITE)] + [
        rng.choice(rng.choice([FINITE, INFINITE])) for _ in range(count - 1)
    ]
    return sorted(drawn, key=ORDINALS.index, reverse=True)


def draw(rng: random.Random) -> tuple[str, str, str]:
    """A command, its question, and the kind of that question."""
    command = rng.choice(["solve", "companion", "grundy"])
    is_tail = command == "companion"
    shape = rng.choices(["rows", "bar", "column", "box", "heights"], [5, 2, 1, 1, 1])[0]
    if shape == "heights" or (shape == "box" and is_tail):
        first, second, third, fourth = falling(rng, 4)
        first, second = ("?", first) if is_tail else (first, second)
        return command, f"[[{first},{second}],[{third},{fourth}]]", "heights over 2x2"
    # A tail is given as rows, and never as a bar.
    if shape in ("bar", "box") and not is_tail:
        sides = reversed(falling(rng, 2 if shape == "bar" else 3))
        return command, "x".join(f"({side})" for side in sides), shape
    rows = falling(rng, rng.randint(2, 5) - is_tail)
    kind = f"{sum(row in INFINITE for row in rows)} infinite rows"
    if shape == "column":
        return command, ",".join([*rows, f"({rng.choice(INFINITE)})x1"]), f"{kind} and a column"
    return command, ",".join(rows), kind


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("binary")
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    certainties: Counter[str] = Counter()
    unknown: Counter[str] = Counter()
    for _ in range(args.count):
        command, question, kind = draw(rng)
        run = subprocess.run(
            [args.binary, command, question, "--json"], capture_output=True, text=True, check=False
        )
        certainty = json.loads(run.stdout or "{}").get("certainty", "refused")
        certainties[certainty] += 1
        if certainty not in ("proved", "conditional"):
            unknown[f"{command}, {kind}"] += 1
            print(f'{certainty}: {command} "{question}"', flush=True)
    print(", ".join(f"{count} {certainty}" for certainty, count in certainties.most_common()))
    for kind, count in unknown.most_common():
        print(f"{count:4} {kind}")


if __name__ == "__main__":
    main()
