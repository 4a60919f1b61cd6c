### A line is a row or a column: $line is "row" or "column", and $number says which one.
### A run is a stretch of filled cells, and a clue is the list of the lengths of a line's runs.

## Help

intro = The numbers are the lengths of each line's runs of filled cells. Drag to fill; right-drag to cross out.
clues-title = Clues
clues-help = A run is a stretch of filled cells. The numbers beside a row or above a column are the lengths of its runs, in order, with at least one empty cell between each two. Meet every clue to win. There is one solution, and it never needs a guess.
marking-title = Marking
marking-help = Click or drag to fill cells. Use the right button, or hold Shift, to cross out those that must stay empty; crosses are only notes. A drag goes in a straight line and leaves other marks alone, unless it starts on a mark: then it clears.
board-title = What the board shows
board-help = A number fades when its run is filled and your marks leave it no other place. A line whose clue can no longer be met gets a frame and an exclamation mark. Neither looks at the solution.
start-title = Where to start
start-help = Look for long runs. A run of 7 in 10 cells covers the middle 4 wherever it starts. Each cell that you mark then tells you something about the line that crosses it. A hint shows the easiest such step, and says why it holds.
# The arrow keys, as a key cap in the help. Short.
key-arrows = Arrows
key-shift-arrows = Shift+Arrows
key-choose = Choose a cell
key-choose-line = Choose a line of cells
key-fill = Fill, or clear a mark
key-cross = Cross out, or clear a mark
key-clear = Clear
key-drop = Drop a drag or a choice of cells

## Settings

width = Width
height = Height

## Play

# How many cells are filled: the label of a figure, and a term of the glossary. Short.
filled = Filled
filled-meaning = How many cells you have filled, of those that the clues ask for.
# Follows that figure: 7 of 50.
of-cells = of { $cells }
prompt = Drag to fill cells. Use the right button to cross them out.
does-not-fit = { $line ->
    [row] The marks in row { $number } do not fit its clue.
   *[column] The marks in column { $number } do not fit its clue.
}

## Spoken by a screen reader

# What a cell is called, before its row and column.
cell-blank = Blank
cell-filled = Filled
cell-crossed = Crossed
# The title of a list of the cells that a hint calls tinted.
cells-tinted = Tinted
# $runs is such as "2, 1". The next two follow it after a comma.
clue = { $line ->
    [row] Row { $number }: { $runs }
   *[column] Column { $number }: { $runs }
}
clue-met = done
clue-broken = does not fit

## Hints
##
## About 110 letters fit. $cells counts the cells that the hint rings, and $run is the length of a run.

wrong-fill = The filled cell in row { $row }, column { $column } is wrong. Take it back.
wrong-cross = The cross in row { $row }, column { $column } is wrong. Take it back.
# There are at least two.
wrong-marks = These { $cells } marks are wrong. Take them back.
hint-finished = { $line ->
    [row] Row { $number } has all that its clue asks for. Cross out the rest.
   *[column] Column { $number } has all that its clue asks for. Cross out the rest.
}
hint-packed = { $line ->
    [row] Row { $number } is just long enough for its clue, so there is one way to fill it.
   *[column] Column { $number } is just long enough for its clue, so there is one way to fill it.
}
hint-middle = { $line ->
    [row] Row
   *[column] Column
} { $number } has a run of { $run } in { $length } cells. Wherever it starts, it covers { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-enough = { $line ->
    [row] Row
   *[column] Column
} { $number } needs { $needed ->
    [one] { $needed } filled cell
   *[other] { $needed } filled cells
}, and has only { $needed } without a cross.
hint-overlap = The runs of { $line ->
    [row] row
   *[column] column
} { $number } can slide { $spare ->
    [one] { $spare } cell
   *[other] { $spare } cells
} at most. Wherever the { $run } starts, it covers { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-longest = No run in { $line ->
    [row] row
   *[column] column
} { $number } is longer than { $run }, so the tinted one is complete. Cross out { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-edge = From the { $end ->
    [left] left
    [right] right
    [top] top
   *[bottom] bottom
}, the { $which ->
    [first] first
   *[next] next
} run of { $line ->
    [row] row
   *[column] column
} { $number } is { $run } long. It holds the tinted cell, so it must reach { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-gap = { $line ->
    [row] The shortest run left in row { $number } is { $shortest } long. This gap is too small for it, so cross it out.
   *[column] The shortest run left in column { $number } is { $shortest } long. This gap is too small for it, so cross it out.
}
hint-reach = The only run left in { $line ->
    [row] row
   *[column] column
} { $number } is { $run } long. It includes what is tinted, so it cannot reach { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-join = { $line ->
    [row] Filling this cell would make a run of { $joined }, but row { $number } has none longer than { $longest }. Cross it out.
   *[column] Filling this cell would make a run of { $joined }, but column { $number } has none longer than { $longest }. Cross it out.
}
hint-complete = No run of { $line ->
    [row] row
   *[column] column
} { $number } longer than { $run } can lie on the tinted one, so it is complete. Cross out { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-placed = { $line ->
    [row] With its other runs and its marks, row { $number } has only one place for this run of { $run }.
   *[column] With its other runs and its marks, column { $number } has only one place for this run of { $run }.
}
hint-confined = A run of { $run } in { $line ->
    [row] row
   *[column] column
} { $number } has room only in the tinted cells. Wherever it starts, it covers { $cells ->
    [1] this cell
   *[other] these { $cells }
}.
hint-always = However the runs of { $line ->
    [row] row
   *[column] column
} { $number } are laid round its marks, they cover { $cells ->
    [1] this cell. Fill it.
   *[other] these { $cells }. Fill them.
}
hint-never = However the runs of { $line ->
    [row] row
   *[column] column
} { $number } are laid round its marks, none covers { $cells ->
    [1] this cell. Cross it out.
   *[other] these { $cells }. Cross them out.
}

## A damaged save, which is "it"

no-such-cell = Its board has no cell { $cell }.
bad-size = Its board is { $width } by { $height }. A side has from { $least } to { $most } cells.
bad-letter = Its solution has { $letter }, which is neither '#' nor '.'.
bad-solution = Its solution is not { $width } by { $height }, as its clues are.
bad-clue = { $line ->
    [row] Its clue for row { $number } does not match its solution.
   *[column] Its clue for column { $number } does not match its solution.
}
needs-guess = Its clues cannot be solved without a guess.
