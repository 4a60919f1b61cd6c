"""An X server whose pixels can be watched, and programs to run on it."""

import ctypes
import mmap
import os
import select
import subprocess
import time
from pathlib import Path
from typing import Self

WIDTH, HEIGHT = 1024, 768
ROW = 4 * WIDTH
REPORT_EACH_RECTANGLE = 0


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
        self.seen = self.sample()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def sample(self) -> bytes:
        """Every second row: enough to notice a change."""
        top = len(self.memory) - ROW * HEIGHT
        return b"".join(self.memory[top + y * ROW : top + (y + 1) * ROW] for y in range(0, HEIGHT, 2))

    def is_painted(self) -> bool:
        """Whether a place that both programs' windows cover is no longer black."""
        start = len(self.memory) - ROW * (HEIGHT - 100) + 4 * 100
        return any(self.memory[start : start + 3])

    def press(self, chord: str) -> None:
        """Presses and releases keys named as in `Control_L+equal`."""
        symbols = [self.xlib.XStringToKeysym(key.encode()) for key in chord.split("+")]
        codes = [self.xlib.XKeysymToKeycode(self.display, symbol) & 0xFF for symbol in symbols]
        for is_down in (1, 0):
            for code in codes:
                self.xtest.XTestFakeKeyEvent(self.display, code, is_down, 0)
        self.xlib.XFlush(self.display)

    def settle(self, quiet: float = 0.15) -> list[float]:
        """Waits until nothing has changed for `quiet` seconds, and returns when each change was seen."""
        times = [time.perf_counter()]
        while self.wait_for_drawing(times[-1] + quiet - time.perf_counter()):
            when = time.perf_counter()
            if (now := self.sample()) != self.seen:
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
    def __init__(self, screen: Screen, command: list[str | Path], environment: dict[str, str]) -> None:
        self.screen = screen
        while screen.is_painted():
            time.sleep(0.01)
        environment = os.environ | environment | {"DISPLAY": screen.name, "WINIT_X11_SCALE_FACTOR": "1"}
        start = time.perf_counter()
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        while not screen.is_painted():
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

    def latencies(self, keys: list[str], first_change: bool = False) -> list[float]:
        """Milliseconds from each key that changes the screen to its last change, or its first."""
        results = []
        for key in keys:
            start = time.perf_counter()
            self.screen.press(key)
            if changes := self.screen.settle():
                results.append(1000 * (changes[0 if first_change else -1] - start))
        return results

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
