#!/usr/bin/env python3
"""Times the engines around the sweep beside those of an earlier commit, and holds each to its goal.

    benches/engines.py [--commit 364d3e8] [--rounds 1] [WORD]

Times are by the clock, so run it on an idle machine. It takes about six minutes, and exits with 1
if a goal is missed or the two binaries disagree.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from same_speed import ROOT, build, build_commit

# The earlier binary gets this long. If it does not finish, the ratio is only a lower bound.
OLD_LIMIT = "--time-limit 60"


@dataclass(frozen=True)
class Race:
    """A question that both binaries answer, and how many times as fast the new one should be."""

    question: str
    goal: float
    threads: int = 1
    new_limit: str = ""


@dataclass(frozen=True)
class Reach:
    """A question that only the new binary answers, and what its answer must hold."""

    question: str
    field: str
    expected: str | None = None
    most_seconds: float = float("inf")
    most_bytes: float = float("inf")


RACES = [
    Race("table sides 1x10000 --format csv", 10),
    Race("table sides 2x150 --format csv", 5, new_limit=OLD_LIMIT),
    Race("grundy 3x1000 --json", 5),
    Race("solve 5x5x5 --json", 5, threads=os.cpu_count() or 1),
    Race("table companions n,n 0..2000 --format csv", 50),
]
REACHES = [
    # OEIS A069001 ends at 3×2522.
    Reach("grundy 3x2523", "grundy"),
    Reach("grundy 4xw --time-limit 150", "lower_bound", "45", most_bytes=2e9),
    # The count is Herchen's.
    Reach("count --area 100", "b_wins", "2806958", most_seconds=60),
]
# How an answer was found may change from one release to the next.
FREE_FIELDS = {"method", "detail", "grounds"}


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int
    is_finished: bool
    output: str


def run(binary: Path, arguments: str) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        command = [str(binary.resolve()), *arguments.split()]
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(seconds, peak, process.returncode == 0, output.read())


def records(output: str) -> list[dict[str, object]]:
    if output.startswith("{"):
        return [json.loads(output)]
    csv.field_size_limit(len(output) + 1)
    return [dict(record) for record in csv.DictReader(output.splitlines())]


def agree(old: Run, new: Run) -> bool:
    """Whether the new output holds all that the old one does."""
    before, after = records(old.output), records(new.output)
    return 0 < len(before) <= len(after) and all(
        later.get(field) == value
        for earlier, later in zip(before, after, strict=False)
        for field, value in earlier.items()
        if field not in FREE_FIELDS
    )


def best(binary: Path, arguments: str, rounds: int) -> Run:
    return min((run(binary, arguments) for _ in range(rounds)), key=lambda it: it.seconds)


def race(entry: Race, binaries: tuple[Path, Path], rounds: int) -> bool:
    old = best(binaries[0], f"{entry.question} --threads 1 {OLD_LIMIT}", rounds)
    new = best(binaries[1], f"{entry.question} --threads {entry.threads} {entry.new_limit}", rounds)
    ratio, over = old.seconds / new.seconds, "" if old.is_finished else "over "
    verdict = "met" if ratio >= entry.goal else "MISSED"
    if not (new.is_finished and agree(old, new)):
        verdict = "DISAGREE"
    times = f"{over}{old.seconds:.1f} s | {new.seconds:.2f} s | {over}{ratio:.1f}"
    print(f"| `{entry.question}` | {times} | {entry.goal}: {verdict} |", flush=True)
    return verdict == "met"


def reach(entry: Reach, binary: Path) -> bool:
    result = run(binary, f"{entry.question} --json")
    found = json.loads(result.output or "{}").get(entry.field)
    is_right = found is not None and entry.expected in (None, found)
    is_met = is_right and result.seconds <= entry.most_seconds
    is_met = is_met and result.peak_bytes <= entry.most_bytes
    cost = f"{result.seconds:.1f} s | {result.peak_bytes / 2**20:.0f} MiB"
    verdict = "met" if is_met else "MISSED"
    print(f"| `{entry.question}` | {entry.field} {found} | {cost} | {verdict} |", flush=True)
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("word", nargs="?", default="", help="run only the questions that hold it")
    parser.add_argument("--commit", default="364d3e8", help="the commit to compare with")
    parser.add_argument("--rounds", type=int, default=1, help="keep the best of this many")
    parser.add_argument("--old", type=Path, help="a binary to use in place of the commit's")
    parser.add_argument("--new", type=Path, help="a binary to use in place of this checkout's")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("there must be at least one round")
    old, new = args.old or build_commit(args.commit), args.new or build(ROOT, ROOT / "target")

    # A child's peak memory counts that of this script, so it is read before any large table is.
    print("| question | answer | time | peak memory | goal |\n|---|---|--:|--:|---|")
    met = [reach(entry, new) for entry in REACHES if args.word in entry.question]
    print("\n| question | old | new | old ÷ new | goal |\n|---|--:|--:|--:|---|")
    met += [race(entry, (old, new), args.rounds) for entry in RACES if args.word in entry.question]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
