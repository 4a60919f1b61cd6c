#!/usr/bin/env python3
"""Measures the real window beside a peer's, under Xvfb.

Usage: window.py PEGBOARD PEER [MEASUREMENT]...
PEER is Simon Tatham's Guess. PEGBOARD_CORPUS must name the corpus, for its 200x200 level.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from screen import Program, Screen

RUNS = 15
FRAME_MS = 1000 / 60
ROOM = "#########\n#       #\n# @     #\n#    $. #\n#       #\n#########\n"
ZOOM_IN = "Control_L+equal"
LAP = ["Right", "Down", "Left", "Up"]


class Bench:
    def __init__(self, pegboard: Path, peer: Path, scratch: Path) -> None:
        self.binary, self.peer_binary, self.scratch = pegboard, peer, scratch
        self.screen = Screen(scratch)

    def pegboard(self, home: str, *arguments: str | Path) -> Program:
        folder = self.scratch / home
        if not folder.exists():
            folder.mkdir()
            # Without glides, the frame that follows a key is the finished one.
            (folder / "pegboard.toml").write_text("reduce_motion = true\nintroduced = ['sokoban']")
        return Program(self.screen, [self.binary, *arguments], {"PEGBOARD_HOME": str(folder)})

    def peer(self) -> Program:
        return Program(self.screen, [self.peer_binary], {"HOME": str(self.scratch)})

    def peer_key_ms(self) -> float:
        with self.peer() as peer:
            return statistics.median(peer.latencies(["Right", "Left"] * 20))

    def level_file(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def start(self) -> None:
        ours, theirs = alternate(lambda: self.pegboard("start", "play", "sokoban"), self.peer)
        for index, (what, unit) in enumerate([("first paint", "ms"), ("proportional memory", "MB")]):
            compare(f"play sokoban, {what}", ours[index], theirs[index], unit, "peer")

    def launcher(self) -> None:
        with self.pegboard("many"):
            package = next((self.scratch / "many/cache/bundled").glob("*/sokoban"))
        for number in range(196):
            copy = self.scratch / f"many/plugins/copy-{number}"
            shutil.copytree(package, copy, ignore=shutil.ignore_patterns("*.toml"), copy_function=os.link)
            manifest = (package / "plugin.toml").read_text()
            (copy / "plugin.toml").write_text(manifest.replace('"sokoban"', f'"{copy.name}"'))
        many, few = alternate(lambda: self.pegboard("many"), lambda: self.pegboard("few"))
        compare("launcher, first paint with 200 plugins", many[0], few[0], "ms", "with 4")

    def keys(self) -> None:
        theirs = self.peer_key_ms()
        aeternus = Path(os.environ["PEGBOARD_CORPUS"]) / "square/Aeternus.xsb"
        room, large = self.level_file("room.xsb", ROOM), self.level_file("hall.xsb", hall())
        for name, files, first, keys in [
            ("a move on a small level", [room], [], LAP * 15),
            ("a move on Aeternus", [aeternus], [], LAP * 15),
            ("a push that pans 200x200", [large], [ZOOM_IN] * 10 + ["Right"] * 20, ["Right"] * 60),
            ("the next level", [], [], ["n"] * 60),
            ("a zoom of Aeternus", [aeternus], [], [ZOOM_IN] * 10),
        ]:
            with self.pegboard(name, "play", "sokoban", *files) as game:
                game.latencies(first)
                report(f"key to finished frame, {name}", game.latencies(keys), theirs)

    def idle(self) -> None:
        with self.pegboard("idle", "play", "sokoban") as game:
            time.sleep(1)
            before = game.cpu_ms()
            time.sleep(5)
            print(f"CPU in 5 idle seconds: {game.cpu_ms() - before:.2f} ms")

    def scroll(self) -> None:
        def level(number: int) -> str:
            width, gap = 6 + number % 40, number // 40
            pillars = "".join("#" if gap >> bit & 1 else " " for bit in range(8))
            rows = ["#" * (width + 10), f"#@$.{' ' * (width + 5)}#", f"#{pillars}{' ' * width}#"]
            return "\n".join([*rows, rows[0], "", ""])

        file = self.level_file("many.xsb", "".join(map(level, range(10_000))))
        with self.pegboard("scroll", "play", "sokoban", file) as game:
            game.latencies(["l"])
            times = game.latencies(["Down"] * 60, first_change=True)
        report("key to next frame, scrolling 10,000 levels", times, self.peer_key_ms())

    def moves(self) -> None:
        with self.pegboard("moves", "play", "sokoban", self.level_file("room.xsb", ROOM)) as game:
            sizes = []
            for _ in range(100):
                for key in LAP * 250:
                    self.screen.press(key)
                    time.sleep(0.001)
                self.screen.settle()
                sizes.append(game.memory_mb())
        compare("memory after 100,000 moves", sizes[-1], sizes[0], "MB", "after 1,000")


def hall() -> str:
    """A 200x200 level of some 3,000 crates, with a clear lane to push one along."""
    rows = [" $ . #" * 33 if row % 2 else " " * 198 for row in range(198)]
    rows[100] = f"{'@$':>60}{'.':>130}".ljust(198)
    return "\n".join(["#" * 200, *(f"#{row}#" for row in rows), "#" * 200])


def alternate(*starters: Callable[[], Program]) -> list[tuple[float, float]]:
    """The median first paint and memory of each program, started in turn. The first round warms up."""
    samples: list[list[tuple[float, float]]] = [[] for _ in starters]
    for _ in range(RUNS + 1):
        for sample, start in zip(samples, starters):
            with start() as program:
                sample.append((program.first_paint_ms, program.memory_mb()))
    return [(statistics.median(t for t, _ in s[1:]), statistics.median(m for _, m in s[1:])) for s in samples]


def compare(what: str, ours: float, theirs: float, unit: str, other: str) -> None:
    print(f"{what}: {ours:.1f} {unit}; {other} {theirs:.1f} {unit}; ratio {ours / theirs:.2f}")


def report(what: str, times: list[float], peer: float) -> None:
    compare(what, statistics.median(times), peer, "ms", "peer")
    print(f"  slowest {max(times):.1f} ms; {sum(t > FRAME_MS for t in times)} of {len(times)} over a frame")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), Path(scratch))
        with bench.screen:
            for name in sys.argv[3:] or ["start", "launcher", "keys", "idle", "scroll", "moves"]:
                getattr(bench, name)()


if __name__ == "__main__":
    main()
