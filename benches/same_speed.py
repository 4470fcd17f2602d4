#!/usr/bin/env python3
"""Times this checkout's release binary beside that of an earlier commit, in one run.

    benches/same_speed.py [--commit 364d3e8] [--rounds 5] [WORD]

The two take turns, on one thread, and each keeps its least processor time. On a busy machine a
single round can be out by a sixth, so take several.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

# What is timed, the question, and how many times it is asked to make one measurement.
QUESTIONS = [
    ("sweep", "solve 16x17", 1),
    ("thin sweep", "solve 5x150", 1),
    ("values", "grundy 12x12", 1),
    ("three rows", "solve 3x10000", 1),
    ("box", "solve 4x4x7", 1),
    ("box values", "grundy 3x4x5", 1),
    ("sides", "companion w,4000", 1),
    ("sides", "companion w,8,6,3", 30),
    ("conditional rule", "companion w,w,2", 1),
    ("option search", "solve 6x(w+1)", 5),
    ("box search", "solve wxwxw", 30),
    ("start-up", "companion w,w", 100),
]
# An answer may gain fields from one release to the next, but these must agree if both know them.
RESULTS = ["winner", "companion", "grundy"]


def build(source: Path, target: Path) -> Path:
    command = ["cargo", "build", "--release", "--locked", "--bin", "chomp", "--target-dir"]
    subprocess.run([*command, str(target)], cwd=source, check=True)
    return target / "release" / "chomp"


def build_commit(commit: str) -> Path:
    """The binary is kept under target/, so a commit is built once for each compiler."""
    revision = ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"]
    full = subprocess.check_output(revision, cwd=ROOT, text=True).strip()
    compiler = subprocess.check_output(["rustc", "--version"], cwd=ROOT, text=True).split()[1]
    kept = ROOT / "target" / "earlier" / f"chomp-{full[:12]}-{compiler}"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as source:
            archive = subprocess.check_output(["git", "archive", full], cwd=ROOT)
            subprocess.run(["tar", "-xm", "-C", source], input=archive, check=True)
            build(Path(source), kept.parent).rename(kept)
    return kept


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(binary: Path, question: str, repeats: int) -> tuple[float, dict[str, Any]]:
    command = [str(binary), *question.split(), "--json", "--threads", "1"]
    before = processor_time()
    runs = [subprocess.run(command, capture_output=True, check=False) for _ in range(repeats)]
    seconds = (processor_time() - before) / repeats
    answer = json.loads(runs[-1].stdout or "{}")
    if "certainty" not in answer:
        sys.exit(f"{binary} {question} gave no answer:\n{runs[-1].stderr.decode()}")
    return seconds, answer


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("word", nargs="?", default="", help="time only the rows that hold it")
    parser.add_argument("--commit", default="364d3e8", help="the commit to compare with")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--old", type=Path, help="a binary to use in place of the commit's")
    parser.add_argument("--new", type=Path, help="a binary to use in place of this checkout's")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("there must be at least one round")
    binaries = [args.old or build_commit(args.commit), args.new or build(ROOT, ROOT / "target")]

    print("| work | question | old | new | new ÷ old |\n|---|---|--:|--:|--:|")
    for work, question, repeats in QUESTIONS:
        if args.word not in f"{work} {question}":
            continue
        rounds = [
            [measure(binary.resolve(), question, repeats) for binary in binaries]
            for _ in range(args.rounds)
        ]
        for field in RESULTS:
            if len({answer.get(field) for _, answer in rounds[0]} - {None}) > 1:
                sys.exit(f"{question}: the two binaries disagree on the {field}")
        old, new = (min(seconds for seconds, _ in side) for side in zip(*rounds, strict=True))
        times = f"{1000 * old:.1f} ms | {1000 * new:.1f} ms | {new / old:.2f}"
        print(f"| {work} | `{question}` | {times} |", flush=True)


if __name__ == "__main__":
    main()
