#!/usr/bin/env python3
"""Measures the real window beside a peer's, under Xvfb.

For `keys`, `first` and `portable`, PEGBOARD_CORPUS must name the corpus, for its 200x200 level and Microban.
`portable` also needs the target wasm32-unknown-unknown.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import library
from library import Library
from screen import WHOLE, Program, Screen

RUNS = 15
FRAME_MS = 1000 / 60
ROOM = "#########\n#       #\n# @     #\n#    $. #\n#       #\n#########\n"
ZOOM_IN, ZOOM_OUT = "Control_L+equal", "Control_L+minus"
# The answer to the editor's question of what to start from.
EDIT_THIS = ["Tab", "Right", "Right", "space", "Control_L+Return"]
LAP = ["Right", "Down", "Left", "Up"]
MEASUREMENTS = ["start", "launcher", "keys", "first", "idle", "scroll", "moves", "library", "index", "portable"]
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle cx="2" cy="1.5" r="1" fill="#{color:06x}"/></svg>'
# Where a list has its cards. The caret and the counts, which come later, are elsewhere.
CARDS = (range(260, 1000), range(100, 700))
# Where a game has its board, and a dialog its card.
BOARD = (range(20, 760), range(120, 660))


class Bench:
    def __init__(self, pegboard: Path, peer: Path, scratch: Path, size: Library) -> None:
        self.binary, self.peer_binary, self.scratch, self.size = pegboard, peer, scratch, size
        self.screen = Screen(scratch)

    def home(self, home: str) -> dict[str, str]:
        folder = self.scratch / home
        if not folder.exists():
            folder.mkdir()
            # Without glides, the frame that follows a key is the finished one.
            (folder / "pegboard.toml").write_text("reduce_motion = true\nintroduced = ['sokoban']")
        return {"PEGBOARD_HOME": str(folder)}

    def pegboard(self, home: str, *arguments: str | Path) -> Program:
        return Program(self.screen, [self.binary, *arguments], self.home(home))

    def sokoban(self, home: str, *arguments: str | Path) -> Program:
        """Its first paint is that of its board, which the rest of the window may come before."""
        command = [self.binary, "play", "sokoban", *arguments]
        return Program(self.screen, command, self.home(home), Screen.shows_board)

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
        for number in range(194):
            copy = self.scratch / f"many/plugins/copy-{number}"
            shutil.copytree(package, copy, ignore=shutil.ignore_patterns("*.toml"), copy_function=os.link)
            manifest = (package / "plugin.toml").read_text()
            (copy / "plugin.toml").write_text(manifest.replace('"sokoban"', f'"{copy.name}"'))
        many, few = alternate(lambda: self.pegboard("many"), lambda: self.pegboard("few"))
        compare("launcher, first paint with 200 plugins", many[0], few[0], "ms", "with 6")

    def keys(self) -> None:
        theirs = self.peer_key_ms()
        aeternus = Path(os.environ["PEGBOARD_CORPUS"]) / "square/Aeternus.xsb"
        room, large = self.level_file("room.xsb", ROOM), self.level_file("hall.xsb", hall(200))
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

    def first(self) -> None:
        """Keys that change much, or a very large level, each against a move."""
        aeternus = Path(os.environ["PEGBOARD_CORPUS"]) / "square/Aeternus.xsb"
        room, largest = self.level_file("room.xsb", ROOM), self.level_file("largest.xsb", hall(398))
        walls = ["Control_L+e", *EDIT_THIS, "v", *[ZOOM_IN] * 8]
        for name, files, first, keys, counted in [
            ("a zoom of Aeternus", [aeternus], [], ([ZOOM_IN] * 5 + [ZOOM_OUT] * 5) * 2, 1),
            ("the next level", [], [], ["n"] * 30, 1),
            ("opening a dialog", [], [], ["Control_L+comma", "Escape"] * 15, 2),
            ("a stroke in a 398x398 editor", [largest], walls, ["Shift_L+Right"] * 30, 1),
        ]:
            self.screen.watch(*WHOLE)
            with self.sokoban("first move", room) as game:
                move = statistics.median(game.latencies(LAP * 8))
            with self.sokoban(f"first, {name}", *files) as game:
                for key in first:
                    self.screen.press(key)
                    self.screen.settle(2 if key in EDIT_THIS else 0.5)
                self.screen.watch(*BOARD)
                frames = [game.frames(key) for key in keys][::counted]
            saves = (self.scratch / f"first, {name}").rglob("autosave.pegsave")
            if first is walls and max(it.stat().st_size for it in saves) < 2 * 398**2:
                raise RuntimeError("the editor was not opened on the level")
            if not all(frames):
                raise RuntimeError(f"a key did not change the board, in {name}")
            compare(f"key to first frame, {name}", statistics.median(it[0] for it in frames), move, "ms", "a move")
            print(f"  finished in {statistics.median(it[-1] for it in frames):.1f} ms")
        self.screen.watch(*WHOLE)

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

    def library(self) -> None:
        size, folder = self.size, self.scratch / "library"
        size.write(folder)
        self.import_into("full", folder)
        # Both go on with one level, which is all that the empty library has.
        number = size.levels // 2
        with self.sokoban("full", size.file_of(number, folder), "--level", str(number % size.collection + 1)):
            pass
        with self.sokoban("empty", self.level_file("one.sok", library.level(number))):
            pass

        full, empty = alternate(lambda: self.sokoban("full"), lambda: self.sokoban("empty"))
        compare("library, first paint of the board", full[0], empty[0], "ms", "empty")
        compare("library, proportional memory", full[1], empty[1], "MB", "empty")
        ours, theirs = self.browse("full", number), self.browse("empty", number)
        for what, times in ours.items():
            median = statistics.median(times)
            compare(f"library, {what}", median, statistics.median(theirs[what]), "ms", "empty")
            moves = median / statistics.median(ours["a move"])
            print(f"  {moves:.1f} times a move; first {times[0]:.1f} ms; slowest {max(times):.1f} ms")

    def index(self) -> None:
        """The page of an index with 2,000 plugins, against the level browser with as many levels."""
        site, key, count = self.scratch / "site", self.scratch / "key", 2000
        site.mkdir()
        for number in range(count):
            with zipfile.ZipFile(site / f"{number}.pegboard", "w") as package:
                facts = f'id = "game-{number}"\nname = "{library.name(number)}"\ndescription = "Puzzle {number}."'
                package.writestr("plugin.toml", f'format = 1\nprotocol = 1\nversion = "1.0.0"\n{facts}')
                package.writestr("lib/portable/game.wasm", "")
                package.writestr("icon.svg", ICON.format(color=number * 8191 % (1 << 24)))
        public = self.run("indexed", "index", "key", key).decode().strip()
        self.run("indexed", "index", "build", site, "--key", key)
        self.run("indexed", "index", "add", site, "--key", public)
        ours, theirs = alternate(lambda: self.pegboard("indexed"), lambda: self.pegboard("few"))
        compare("index, first paint of the launcher", ours[0], theirs[0], "ms", "with none")

        levels = self.level_file("many.sok", "\n".join(library.level(it) for it in range(count)))
        with self.pegboard("indexed") as page:
            times = self.scroll_and_search(page, ["Control_L+p", "Control_L+b"])
        with self.sokoban("many-levels", levels) as browser:
            others = self.scroll_and_search(browser, ["l"])
        for what, median in times.items():
            compare(f"index, {what}", median, others[what], "ms", "level browser")

    def scroll_and_search(self, program: Program, opening: list[str]) -> dict[str, float]:
        for key in opening:
            program.time_to_finish(key)
        self.screen.watch(range(150, 1000), CARDS[1])
        times = {
            "Page Down to the first frame": program.latencies(["Next"] * 30, first_change=True),
            "Page Down to every picture": [program.time_to_finish("Next") for _ in range(10)],
            "a key of a search to the first frame": program.latencies(
                [key for number in range(50, 2000, 200) for key in [*library.name(number), "Escape"]],
                first_change=True,
            ),
        }
        self.screen.watch(*WHOLE)
        return {what: statistics.median(it) for what, it in times.items()}

    def portable(self) -> None:
        package, source = self.scratch / "sokoban.pegboard", Path(__file__).parents[2] / "plugins/sokoban"
        self.run("portable", "plugin", "pack", source, "--target", "portable", "--out", package)
        self.run("portable", "plugin", "install", package, "--yes")
        ours, theirs = alternate(lambda: self.sokoban("portable"), lambda: self.sokoban("native"))
        compare("portable, first paint of the board", ours[0], theirs[0], "ms", "native")
        compare("portable, proportional memory", ours[1], theirs[1], "MB", "native")

        room = self.level_file("room.xsb", ROOM)
        moves: dict[str, list[float]] = {"portable": [], "native": []}
        for home in list(moves) * 2:
            with self.sokoban(home, room) as game:
                moves[home] += game.latencies(LAP * 15)
        compare("portable, a move", statistics.median(moves["portable"]), statistics.median(moves["native"]), "ms", "native")

        microban = Path(os.environ["PEGBOARD_CORPUS"]) / "square/Microban.txt"
        seconds = []
        for home in moves:
            levels = self.run(home, "sokoban", "solve", microban, "--time", "10", "--threads", "1", "--json")
            reports = [json.loads(line) for line in levels.splitlines()]
            times, solved = [it["seconds"] for it in reports], sum(it["status"] == "solved" for it in reports)
            print(f"{home}, Microban: {solved} of {len(reports)} solved; the slowest took {max(times):.2f} s")
            seconds.append(sum(times))
        compare("portable, Microban on one thread", seconds[0], seconds[1], "s", "native")

    def run(self, home: str, *arguments: str | Path) -> bytes:
        return subprocess.check_output([self.binary, *arguments], env=os.environ | self.home(home), stdin=subprocess.DEVNULL)

    def import_into(self, home: str, folder: Path) -> None:
        start = time.perf_counter()
        printed = self.run(home, "sokoban", "import", folder, "--json")
        seconds, counts = time.perf_counter() - start, json.loads(printed.splitlines()[-1])
        levels, solutions = self.size.levels, self.size.solutions()
        if (counts["levels"], counts["solutions"]) != (levels, solutions):
            raise RuntimeError(f"{levels} levels and {solutions} solutions were imported as {counts}")
        print(f"library, import of {levels:,} levels and {solutions:,} solutions: {seconds:.1f} s")

    def browse(self, home: str, number: int) -> dict[str, list[float]]:
        """Times moves, the list of levels, and searches whose last key rules out the level `number`."""
        openings, searches = [], []
        *start, last = list(library.name(number))
        with self.sokoban(home) as game:
            moves = game.latencies(["Right", "Left"] * 30)
            self.screen.watch(*CARDS)
            for other in [it for it in "abcdefgh" if it != last]:
                openings.append(game.time_to_finish("l"))
                for key in start:
                    self.screen.press(key)
                self.screen.settle(2)
                searches.append(game.time_to_finish(other))
                game.time_to_finish("Escape")
                game.time_to_finish("Escape")
            self.screen.watch(*WHOLE)
        return {"a move": moves, "L to the painted list": openings, "last key to the painted answer": searches}


def hall(side: int) -> str:
    """A square level with a crate in every twelfth cell, and a clear lane to push one along."""
    inside = side - 2
    rows = [" $ . #" * (inside // 6) if row % 2 else " " * inside for row in range(inside)]
    rows[100] = f"{'@$':>60}{'.':>130}".ljust(inside)
    return "\n".join(["#" * side, *(f"#{row}#" for row in rows), "#" * side])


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pegboard", type=Path)
    parser.add_argument("peer", type=Path, help="Simon Tatham's Guess")
    parser.add_argument("measurements", nargs="*", help=f"any of {', '.join(MEASUREMENTS)}; by default all")
    parser.add_argument("--levels", type=int, default=300_000, help="in the library, a third of them solved")
    parser.add_argument("--tenfold", action="store_true", help="ten times as many levels")
    parser.add_argument("--collection", type=int, default=100, help="levels in each of the library's files")
    given = parser.parse_intermixed_args()
    size = Library(given.levels * (10 if given.tenfold else 1), given.collection)
    if unknown := set(given.measurements) - set(MEASUREMENTS):
        parser.error(f"there is no measurement named {min(unknown)}")
    if not (0 < size.levels <= library.MOST and size.collection > 0):
        parser.error(f"a library has 1 to {library.MOST:,} levels, and a collection at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(given.pegboard.resolve(), given.peer.resolve(), Path(scratch), size)
        with bench.screen:
            for name in given.measurements or MEASUREMENTS:
                getattr(bench, name)()


if __name__ == "__main__":
    main()
