"""A library of any size, of small levels that all differ. Every third comes with its solution."""

import random
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

WIDTH = 12
# Under a lane hang pits of four depths, which spell out a number that no other level has.
DEPTHS = 4
MOST = DEPTHS**WIDTH
DICE = random.Random(1)
STRIDE, OFFSET = DICE.randrange(1, MOST, 2), DICE.randrange(MOST)


@dataclass
class Library:
    levels: int
    collection: int

    def solutions(self) -> int:
        return len(range(0, self.levels, 3))

    def write(self, folder: Path) -> None:
        folder.mkdir()
        for first in range(0, self.levels, self.collection):
            with open(self.file_of(first, folder), "w") as file:
                file.write(f"Collection: Set {first // self.collection + 1}\n\n")
                file.writelines(map(level, range(first, min(first + self.collection, self.levels))))

    def file_of(self, number: int, folder: Path) -> Path:
        return folder / f"set-{number // self.collection + 1:07}.sok"


def name(number: int) -> str:
    """A word of a level's own. All but its last letter are shared with 25 of its neighbours."""
    return "q" + "".join(ascii_lowercase[number // 26**place % 26] for place in reversed(range(5)))


def level(number: int) -> str:
    """The player can step right and back without pushing."""
    code = (number * STRIDE + OFFSET) % MOST
    pits = [code // DEPTHS**column % DEPTHS for column in range(WIDTH)]
    crate, goal = 2 + code % 3, 6 + code % 5
    lane = "@".ljust(crate) + "$".ljust(goal - crate) + ".".ljust(WIDTH - goal)
    below = ("".join(" " if pit > depth else "#" for pit in pits) for depth in range(max(pits) + 1))
    lines = [f"#{row}#" for row in ["#" * WIDTH, lane, *below]] + [f"Title: Room {name(number)}"]
    if number % 3 == 0:
        lines += ["", "Solution", "r" * (crate - 1) + "R" * (goal - crate)]
    return "\n".join([*lines, "", ""])
