#!/usr/bin/env python3
"""Measures the CPU time of dealing puzzles beside that of Simon Tatham's, on Linux.

Usage: dealing.py PEGBOARD PATTERN MINES
PATTERN and MINES are his programs. A ratio under 1 means that Pegboard takes less.
"""

import ctypes
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass

PR_SET_CHILD_SUBREAPER = 36
# How many puzzles a command deals, and how many times it is run.
ROUNDS = [(200, 5), (1, 41)]


@dataclass
class Contest:
    game: str
    settings: list[str]
    peer: str
    parameters: str
    # What the peer prints for a puzzle that it has really dealt.
    dealt: str


def measure(command: list[str], count: int, pattern: str) -> float:
    """Runs a command that must print `count` puzzles, and returns the milliseconds that all its processes took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    with suppress(ChildProcessError):
        while True:
            os.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if sum(1 for line in printed.splitlines() if re.match(pattern, line)) != count:
        sys.exit(f"`{' '.join(command)}` did not print {count} puzzles.")
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def compare(pegboard: str, contest: Contest, count: int, runs: int) -> None:
    def ours(run: int) -> float:
        settings = [word for setting in contest.settings for word in ("--set", setting)]
        options = ["--json", "--count", str(count), "--seed", str(1 + run * count)]
        return measure([pegboard, contest.game, "generate", *options, *settings], count, r'\{"id":')

    def theirs(run: int) -> float:
        return measure([contest.peer, "--generate", str(count), f"{contest.parameters}#{run}"], count, contest.dealt)

    # The first run unpacks the bundled games, and fills the system's caches.
    pairs = [(ours(run), theirs(run)) for run in range(1 + runs)][1:]
    own, peer = (statistics.mean(times) / count for times in zip(*pairs, strict=True))
    print(f"{contest.game:10}{contest.parameters:10}{count:7}{own:11.3f}{peer:11.3f}{own / peer:7.2f}", flush=True)


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    pegboard, pattern, mines = sys.argv[1:]
    # A game's process counts even if Pegboard ends without waiting for it.
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        sys.exit("The time of orphaned processes cannot be counted here.")
    contests = [
        Contest("nonogram", ["width=25", "height=25"], pattern, "25x25", r"25x25:[\d./]+"),
        # A first click and a whole layout. One that is put off until the click would start with `r`.
        Contest("mines", ["width=30", "height=16", "mines=99"], mines, "30x16n99", r"30x16:\d+,\d+,m[0-9a-f]{120}$"),
    ]
    print("CPU milliseconds a puzzle, with the start of the program")
    print(f"{'Game':10}{'Size':10}{'Batch':>7}{'Pegboard':>11}{'Peer':>11}{'Ratio':>7}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["PEGBOARD_HOME"] = home
        for contest in contests:
            for count, runs in ROUNDS:
                compare(pegboard, contest, count, runs)


if __name__ == "__main__":
    main()
