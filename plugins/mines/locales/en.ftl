## Help

intro = Open every cell that has no mine. A number counts the mines that touch it. You never need to guess.
numbers-title = Numbers
numbers-help = A number counts the mines in the cells that touch it, at an edge or a corner: up to 8 on squares, 6 on hexagons and 12 on triangles. Click a cell to open it. You win when every safe cell is open.
flags-title = Flags
flags-help = Right-click a cell to flag it as a mine. Once a number touches that many flags, click it to open its other cells. A number that touches too many gets a red disc.
no-guess-title = Never a guess
no-guess-help = There is always a cell that you can be sure of: from one number, from two that share cells, or from the count of mines left. A hint shows which, and why.
first-cell-title = The first cell
first-cell-help = The first cell is always safe. Start on the dot to play the same field as everyone with this game number. Any other start has a field of its own.
# The arrow keys, as a key cap in the help. Short.
key-arrows = Arrows
key-shift-arrows = Shift+Arrows
key-choose = Choose a cell
key-choose-several = Choose several cells
# "It" is the chosen cell.
key-open = Open it, or the cells round its number
key-flag = Put a flag on it, or take one off

## Settings

# The shape of the cells: one of the next three.
grid = Grid
squares = Squares
hexagons = Hexagons
triangles = Triangles
width = Width
height = Height
mines = Mines
mines-help = At most 3 for every 10 cells.
# A small field of squares, and so on. Each is a button and a title, so keep it short.
small-squares = Small squares
medium-squares = Medium squares
large-squares = Large squares
small-hexagons = Small hexagons
medium-hexagons = Medium hexagons
large-hexagons = Large hexagons
small-triangles = Small triangles
medium-triangles = Medium triangles
large-triangles = Large triangles
# $name is what was given in place of "squares".
bad-grid = There is no grid of { $name }.
bad-size = No field is { $width } by { $height }.
too-few-mines = A field needs at least one mine.
too-many-mines = A field of { $width } by { $height } takes at most { $most } mines, not { $mines }.

## Play

# The label of a figure, and a term of the glossary. Short.
mines-left = Mines left
mines-left-meaning = The mines in the field, less the flags that you have placed, right or wrong.
# Follows that figure: 7 of 10.
of-mines = of { $mines }
prompt = Open every safe cell. A right click or Space flags a mine.
prompt-first = Any first cell is safe. The dot opens the same field for everyone.
has-flag = That cell has a flag. Take it off to open it.
already-open = That cell is already open.
no-number = That cell shows no number.
open-first = Open a cell first. The first is always safe.
open-takes-no-flag = An open cell takes no flag.
# "This 3" is a cell that shows the number 3.
wrong-flag-count = { $number ->
    [one] This { $number } opens its cells once it touches { $number } flag. It touches { $flags }.
   *[other] This { $number } opens its cells once it touches { $number } flags. It touches { $flags }.
}

## What a screen reader calls a cell, before its row and column

cell-covered = Covered
# The cell that is suggested as the first.
cell-start = Covered, with the dot
cell-flag = Flag
cell-mine = Mine
# Open, and touching no mine.
cell-empty = Empty
cell-crowded = { $number }, too many flags
# The titles of two lists of cells in a hint: the numbers that it comes from, and "the dotted cells".
cells-circled = Circled
cells-dotted = Dotted

## Hints
##
## "This 3" and "the 3" are a cell that shows the number 3. About 100 letters fit.
## $verdict is what is marked: "flag" or "flags" that are wrong, or a "cell" or "cells" that are safe.
## $side and $other_side tell two equal numbers apart, and are "none" if the numbers differ.
## $more is "yes" if the number has some of its mines already.
## $spelt is the count as a word, from `spelt`. Where that word would not fit the sentence, use the count itself.

hint-first = The first cell that you open is always safe. Start with this one.
hint-unproved = Unproved flags do not count.
hint-satisfied = { $number ->
    [1] This 1 already touches its mine
    [2] This 2 already touches both its mines
   *[other] This { $number } already touches all its mines
}, so { $verdict ->
    [flag] the marked flag is wrong
    [flags] the marked flags are wrong
    [cell] the marked cell is safe
   *[cells] the marked cells are safe
}.
hint-full = { $number ->
    [1] This 1 touches only one covered cell, so that is a mine.
    [2] This 2 touches only two covered cells, so both are mines.
   *[other] This { $number } touches only { $spelt } covered cells, so all are mines.
}
# As in "The left 1 needs one more mine in the dotted cells. That satisfies the right 1, so the marked cell is safe."
hint-within = The { $side ->
    [left] left { $number }
    [right] right { $number }
    [upper] upper { $number }
    [lower] lower { $number }
   *[none] { $number }
} needs { $more ->
    [yes] { $spelt } more
   *[no] { $spelt }
} { $count ->
    [one] mine
   *[other] mines
} in the dotted cells. That satisfies the { $other_side ->
    [left] left { $other }
    [right] right { $other }
    [upper] upper { $other }
    [lower] lower { $other }
   *[none] { $other }
}, so { $verdict ->
    [flag] the marked flag is wrong
    [flags] the marked flags are wrong
    [cell] the marked cell is safe
   *[cells] the marked cells are safe
}.
# As in "The 2 needs two mines, but the 1 allows only one in the dotted cells."
hint-overlap = The { $side ->
    [left] left { $number }
    [right] right { $number }
    [upper] upper { $number }
    [lower] lower { $number }
   *[none] { $number }
} needs { $more ->
    [yes] { $spelt } more
   *[no] { $spelt }
} { $count ->
    [one] mine
   *[other] mines
}, but the { $other_side ->
    [left] left { $other }
    [right] right { $other }
    [upper] upper { $other }
    [lower] lower { $other }
   *[none] { $other }
} allows only { $other_count ->
    [one] one
   *[other] { $other_spelt }
} in the dotted cells.
hint-all-found = Every mine has been found, so { $verdict ->
    [flag] the marked flag is wrong
    [flags] the marked flags are wrong
    [cell] the marked cell is safe
   *[cells] the marked cells are safe
}.
hint-count = { $count ->
    [one] Only one mine is left, and it must be in the dotted cells to satisfy this { $number }.
   *[other] Only { $spelt } mines are left, and they must be in the dotted cells to satisfy this { $number }.
}
hint-count-circled = { $count ->
    [one] Only one mine is left, and it must be in the dotted cells to satisfy the circled numbers.
   *[other] Only { $spelt } mines are left, and they must be in the dotted cells to satisfy the circled numbers.
}
# Follows hint-overlap, hint-count or hint-count-circled.
hint-so = { $verdict ->
    [mine] So the marked cell is a mine.
    [mines] So the marked cells are mines.
    [flag] So the marked flag is wrong.
    [flags] So the marked flags are wrong.
    [cell] So the marked cell is safe.
   *[cells] So the marked cells are safe.
}
# A count of mines or of cells. A word keeps it apart from the numbers on the board.
spelt = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
}

## A damaged save, which is "it"

already-begun = The game has already begun.
other-kind = Its field is not of the kind that was dealt.
# The start is the cell that is opened first.
not-at-start = A field is opened at its start.
no-such-cell = Its field has no cell { $cell }.
bad-letter = Its field has { $letter }, where a cell is '*' or '.'.
bad-rows = Its field does not have { $height } rows of { $width } cells.
bad-mine-count = { $laid ->
    [one] Its field has { $laid } mine, not { $mines }.
   *[other] Its field has { $laid } mines, not { $mines }.
}
start-outside = Its start is outside the field.
start-on-mine = Its start is on a mine.
needs-guess = Its field cannot be cleared without a guess.
