#!/usr/bin/env python3
"""Puts the same seeded questions to two `chomp` binaries and lists how their JSON differs.

    benches/same_answers.py OLD NEW [--accept-progress]

The status is 0 if nothing differs, and 1 otherwise. No time limit is set, so each binary's answers
are the same on every run.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

Answer = dict[str, Any]
Family = Callable[[random.Random], str]

# In rising order, so that sorting by index sorts the ordinals.
LIMITS = ["w", "w*2", "w*3", "w^2", "w^2+w", "w^2*2", "w^3", "w^w", "w^w+w", "w^(w+1)", "w^(w^w)"]
CERTAINTIES = ["unknown", "conditional", "proved"]
# The fields that speak of what an answer lacks.
OF_THE_GAP = {"reason", "detail", "remarks", "lower_bound", "all_bites_found"}


def listed(rows: list[Any]) -> str:
    return ",".join(map(str, rows))


def finite(rng: random.Random, rows: int, longest: int) -> list[int]:
    return sorted((rng.randint(1, longest) for _ in range(rows)), reverse=True)


def ordinals(rng: random.Random, count: int, limits: int = len(LIMITS)) -> list[str]:
    """Falling infinite ordinals, which often share their limit part."""
    parts = [rng.randrange(limits) for _ in range(2)]
    drawn = [(rng.choice(parts), rng.choice([0, 0, 1, 2, 3, 7])) for _ in range(count)]
    return [LIMITS[limit] + (f"+{n}" if n else "") for limit, n in sorted(drawn, reverse=True)]


def small(rng: random.Random) -> str:
    return listed(finite(rng, rng.randint(1, 8), 9))


def bar(rng: random.Random) -> str:
    return f"{rng.randint(1, 8)}x{rng.randint(1, 12)}"


def three_rows(rng: random.Random) -> str:
    return listed(finite(rng, 3, 60))


def two_long_rows(rng: random.Random) -> str:
    return listed(finite(rng, 2, 10 ** rng.randint(2, 25)))


def two_infinite_rows(rng: random.Random) -> str:
    return listed(ordinals(rng, 2))


def one_infinite_row(rng: random.Random) -> str:
    return listed([*ordinals(rng, 1), *finite(rng, rng.randint(0, 4), 6)])


def hook(rng: random.Random) -> str:
    return f"{ordinals(rng, 1)[0]},({ordinals(rng, 1)[0]})x1"


def two_rows_and_side(rng: random.Random) -> str:
    return listed([*ordinals(rng, 2), *finite(rng, rng.randint(1, 3), 5)])


def three_infinite_rows(rng: random.Random) -> str:
    return listed(ordinals(rng, 3))


def three_rows_and_side(rng: random.Random) -> str:
    return listed([*ordinals(rng, 3, 3), *finite(rng, rng.randint(1, 2), 3)])


def two_columns(rng: random.Random) -> str:
    return f"({ordinals(rng, 1)[0]})x2,({ordinals(rng, 1)[0]})x1"


def infinite_bar(rng: random.Random) -> str:
    sides = [rng.choice([*"123456", *LIMITS[:4]]), f"({ordinals(rng, 1)[0]})"]
    return "x".join(f"({side})" for side in rng.sample(sides, 2))


def many_infinite_rows(rng: random.Random) -> str:
    return listed(ordinals(rng, rng.randint(4, 5), 4))


def finite_box(rng: random.Random) -> str:
    dimension = rng.choice([3, 3, 3, 4])
    sides = [rng.randint(1, 6 - dimension) for _ in range(dimension - 1)] + [rng.randint(2, 4)]
    rng.shuffle(sides)
    bites = {tuple(rng.randrange(side) for side in sides) for _ in range(rng.randint(0, 2))}
    # A bite that an earlier one has taken already would be refused.
    taken = ", ".join(f"({listed(list(bite))})" for bite in sorted(bites)[::-1] if any(bite))
    return "x".join(map(str, sides)) + (f" without {taken}" if taken else "")


def infinite_box(rng: random.Random) -> str:
    sides = [rng.choice("1223"), rng.choice("2223w"), f"({ordinals(rng, 1, 7)[0]})"]
    rng.shuffle(sides)
    return "x".join(sides) + rng.choice(["", "", " without (0,1,1)"])


def side_tail(rng: random.Random) -> str:
    return listed([*ordinals(rng, 1), *finite(rng, rng.randint(1, 3), rng.choice([3, 7]))])


# Each family with its count of questions. Those that can use up a whole budget get few.
QUESTIONS: dict[str, list[tuple[Family, int]]] = {
    "solve": [
        (small, 500),
        (bar, 80),
        (three_rows, 200),
        (two_long_rows, 100),
        (two_infinite_rows, 200),
        (one_infinite_row, 150),
        (hook, 60),
        (two_columns, 60),
        (two_rows_and_side, 200),
        (three_infinite_rows, 150),
        (finite_box, 250),
        (infinite_bar, 20),
        (infinite_box, 12),
        (three_rows_and_side, 6),
        (many_infinite_rows, 4),
    ],
    "companion": [
        (small, 300),
        (three_rows, 40),
        (two_long_rows, 4),
        (side_tail, 200),
        (two_infinite_rows, 150),
        (two_columns, 6),
        (three_infinite_rows, 4),
        (finite_box, 10),
    ],
    "grundy": [
        (small, 300),
        (three_rows, 40),
        (two_long_rows, 100),
        (two_infinite_rows, 200),
        (one_infinite_row, 60),
        (hook, 60),
        (two_columns, 40),
        (finite_box, 150),
        (three_infinite_rows, 10),
        (infinite_box, 6),
    ],
}


def ask(binaries: list[str], command: str, questions: list[str]) -> Iterator[list[Answer]]:
    for binary in binaries:
        # The default memory limit varies with what else is running.
        arguments = [binary, command, "--file", "-", "--json", "--memory-limit", "1G"]
        text = "\n".join(questions) + "\n"
        run = subprocess.run(arguments, input=text, capture_output=True, text=True, check=False)
        answers = [json.loads(line) for line in run.stdout.splitlines()]
        if len(answers) != len(questions):
            sys.exit(
                f"{binary} {command} gave {len(answers)} answers to {len(questions)} questions, "
                f"and ended with status {run.returncode}:\n{run.stderr[-2000:]}"
            )
        yield answers


def holds(old: Any, new: Any) -> bool:
    """Whether `new` is `old`, but for added fields at any depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and holds(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return bool(old == new)


def changed_fields(old: Answer, new: Answer, accept_progress: bool) -> list[str]:
    if not accept_progress:
        return [key for key in old | new if old.get(key, ...) != new.get(key, ...)]
    changed = [key for key in old if key not in new or not holds(old[key], new[key])]
    if "error" in old or "error" in new:
        return changed
    was, now = (CERTAINTIES.index(answer["certainty"]) for answer in (old, new))
    bites = new.get("winning_bites", [])
    kept = all(any(holds(bite, other) for other in bites) for bite in old.get("winning_bites", []))
    free: set[str] = set()
    if now > was:
        free = OF_THE_GAP | {"certainty", "method", "assumptions", "level_searched"}
        free |= {key for key, value in old.items() if value is None}
    if kept and now >= was and old.get("all_bites_found") is False:
        if len(bites) > len(old["winning_bites"]) or new.get("all_bites_found"):
            free |= OF_THE_GAP | {"winning_bites"}
    return [key for key in changed if key not in free]


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("old", help="the binary to compare with")
    parser.add_argument("new", help="the binary to check")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the count of questions")
    parser.add_argument("--only", default="", help="only families named so, as in 'solve small'")
    parser.add_argument("--ignore", action="append", default=[], metavar="FIELD")
    parser.add_argument(
        "--accept-progress",
        action="store_true",
        help="accept added fields, further winning bites, and answers that became more certain",
    )
    args = parser.parse_args()

    outcomes: Counter[str] = Counter()
    differing = 0
    for command, families in QUESTIONS.items():
        for family, count in families:
            name = f"{command} {family.__name__}"
            if args.only not in name:
                continue
            rng = random.Random(f"{args.seed} {name}")
            drawn = (family(rng) for _ in range(max(1, round(count * args.scale))))
            questions = list(dict.fromkeys(drawn))
            print(f"{name}: {len(questions)}", file=sys.stderr, flush=True)
            answers = ask([args.old, args.new], command, questions)
            for question, old, new in zip(questions, *answers, strict=True):
                outcomes[old.get("certainty", "refused")] += 1
                fields = changed_fields(old, new, args.accept_progress)
                fields = [field for field in fields if field not in args.ignore]
                differing += bool(fields)
                for field in fields:
                    was, now = (
                        json.dumps(a[field]) if field in a else "absent" for a in (old, new)
                    )
                    print(f'{command} "{question}": {field}: {was} -> {now}', flush=True)
    tally = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    print(f"{differing} of {outcomes.total()} answers differ. The old ones: {tally}.")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
