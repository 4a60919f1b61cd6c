"""An X server whose pixels can be watched, and programs to run on it."""

import ctypes
import mmap
import os
import select
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

WIDTH, HEIGHT = 1024, 768
ROW = 4 * WIDTH
REPORT_EACH_RECTANGLE = 0
WHOLE = (range(WIDTH), range(HEIGHT))


class Screen:
    def __init__(self, folder: Path) -> None:
        arguments = f"-displayfd 1 -noreset -nocursor -nolisten tcp -screen 0 {WIDTH}x{HEIGHT}x24".split()
        self.server = subprocess.Popen(["Xvfb", *arguments, "-fbdir", folder], stdout=subprocess.PIPE)
        assert self.server.stdout
        self.name = ":" + self.server.stdout.readline().decode().strip()
        with open(folder / "Xvfb_screen0", "rb") as dump:
            self.memory = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(self.name.encode()))
        self.xdamage = ctypes.CDLL("libXdamage.so.1")
        root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))
        self.xdamage.XDamageCreate(self.display, root, REPORT_EACH_RECTANGLE)
        self.watch(*WHOLE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def watch(self, across: range, down: range) -> None:
        """From now on, only a change in this area counts as one."""
        self.across, self.down = across, down
        self.seen = self.sample()

    def sample(self) -> bytes:
        """Every second row: enough to notice a change."""
        return b"".join(self.pixels(self.across, y) for y in self.down[::2])

    def pixels(self, across: range, y: int) -> bytes:
        row = len(self.memory) - ROW * (HEIGHT - y)
        return self.memory[row + 4 * across.start : row + 4 * across.stop]

    def is_painted(self) -> bool:
        """Whether a place that both programs' windows cover is no longer black."""
        return any(self.pixels(range(100, 101), 100)[:3])

    def shows_board(self) -> bool:
        """Whether anything is drawn across the middle of the place that Pegboard has for a board."""
        line = self.pixels(range(20, 760), 360)
        return line != line[:4] * 740

    def press(self, chord: str) -> None:
        """Presses and releases keys named as in `Control_L+equal`."""
        symbols = [self.xlib.XStringToKeysym(key.encode()) for key in chord.split("+")]
        codes = [self.xlib.XKeysymToKeycode(self.display, symbol) & 0xFF for symbol in symbols]
        for is_down in (1, 0):
            for code in codes:
                self.xtest.XTestFakeKeyEvent(self.display, code, is_down, 0)
        self.xlib.XFlush(self.display)

    def settle(self, quiet: float = 0.15, bits: int = 1) -> list[float]:
        """Waits until nothing has changed for `quiet` seconds, and returns when each change of `bits` was seen."""
        times = [time.perf_counter()]
        while self.wait_for_drawing(times[-1] + quiet - time.perf_counter()):
            when = time.perf_counter()
            now = self.sample()
            if now != self.seen and (bits == 1 or (int.from_bytes(now) ^ int.from_bytes(self.seen)).bit_count() >= bits):
                self.seen = now
                times.append(when)
        return times[1:]

    def wait_for_drawing(self, patience: float) -> bool:
        """Sleeps until the server has drawn something, so as not to slow what is measured."""
        if not self.xlib.XPending(self.display):
            select.select([self.xlib.XConnectionNumber(self.display)], [], [], max(patience, 0))
        count = self.xlib.XPending(self.display)
        for _ in range(count):
            self.xlib.XNextEvent(self.display, ctypes.create_string_buffer(256))
        return bool(count)


class Program:
    def __init__(
        self,
        screen: Screen,
        command: list[str | Path],
        environment: dict[str, str],
        is_up: Callable[[Screen], bool] = Screen.is_painted,
    ) -> None:
        self.screen = screen
        while screen.is_painted():
            time.sleep(0.01)
        environment = os.environ | environment | {"DISPLAY": screen.name, "WINIT_X11_SCALE_FACTOR": "1"}
        start = time.perf_counter()
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        while not is_up(screen):
            if self.process.poll() is not None:
                raise RuntimeError(f"{command} ended")
            time.sleep(0.0005)
        self.first_paint_ms = 1000 * (time.perf_counter() - start)
        focus = f"xdotool search --all --onlyvisible --pid {self.process.pid} --name . windowfocus".split()
        subprocess.run(focus, env=environment, check=True)
        screen.settle(0.5)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def frames(self, key: str, quiet: float = 0.4) -> list[float]:
        """Milliseconds from a key to each change of the screen, until there is none for `quiet` seconds."""
        start = time.perf_counter()
        self.screen.press(key)
        return [1000 * (change - start) for change in self.screen.settle(quiet)]

    def latencies(self, keys: list[str], first_change: bool = False) -> list[float]:
        """Milliseconds from each key that changes the screen to its last change, or its first."""
        changes = (self.frames(key, 0.15) for key in keys)
        return [frames[0 if first_change else -1] for frames in changes if frames]

    def time_to_finish(self, key: str, patience: float = 60) -> float:
        """Milliseconds from a key to the last change, where the work may leave the screen still for a while."""
        start = time.perf_counter()
        self.screen.press(key)
        # Painting the same again can shade a few pixels of a round corner differently.
        while not (changes := self.screen.settle(1, bits=2000)):
            if time.perf_counter() > start + patience:
                raise RuntimeError(f"{key} changed nothing in {patience} seconds")
        return 1000 * (changes[-1] - start)

    def processes(self) -> list[Path]:
        own = Path(f"/proc/{self.process.pid}")
        children = " ".join(file.read_text() for file in own.glob("task/*/children"))
        return [own, *(Path("/proc") / child for child in children.split())]

    def memory_mb(self) -> float:
        lines = (line for it in self.processes() for line in (it / "smaps_rollup").read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024

    def cpu_ms(self) -> float:
        files = (file for process in self.processes() for file in process.glob("task/*/schedstat"))
        return sum(int(file.read_text().split()[0]) for file in files) / 1e6
