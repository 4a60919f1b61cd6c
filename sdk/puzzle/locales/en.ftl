## Commands

# Two headings in the menu.
group-moves = Moves
group-game = Game
new-game = New game
# Goes back to the start of the same puzzle.
restart = Restart
undo = Undo
redo = Redo
hint = Hint
# A button in the side panel, and a term of the glossary. Short.
daily = Puzzle of the day
# A button in the side panel. Short.
by-number = Game by number…
copy-number = Copy the game number
# To deal is to make up a new puzzle.
stop-dealing = Stop dealing
# Has a screen reader say the clues of the cursor's cell, or its neighbours.
look = Look round the cursor
# The button that takes a digit out of a cell.
erase = Erase
# Makes the move that the hint shows.
play-hint = Play the hint
no-undo = There is no move to undo.
no-redo = There is no move to redo.
game-over = The game is over.
no-hint = There is no hint from here. Undo may lead back to one.
# Follows "Leave this game?"
at-stake = It will be lost, and not recorded.

## Round the board

# $number is a game number, such as 10-10-31415.
subtitle-daily = Puzzle of the day · { $number }
subtitle = Game { $number }
# The label of the clock, and a term of the glossary. Short.
time = Time
# A note beside the clock. $time is such as 3:07. Short.
best-time = best { $time }
# Written large over the hidden board: at most 16 letters.
paused = Paused
solved = Solved.
solved-with-help = Solved, with help.
# $time is minutes and seconds, such as 3:07.
solved-in = Solved in { $time }.
solved-in-with-help = Solved in { $time }, with help.
solved-after-loss = Solved, though the game counts as lost.
lost = This game is lost. You can undo and go on, unscored.
too-many-moves = A game has at most { $most } moves.

## Dealing

none-found = No puzzle was found for these settings. Try others.
# A new puzzle is being made up. This and the next are written on the board: at most 25 letters.
dealing = Dealing…
no-puzzle = No puzzle
deal-again = Deal a new game, or change the settings.

## Help

results-title = Games and results
results-help = A game has one result, when it first ends. It counts as assisted after a hint, or if you have finished that game before. The clock starts when you do, and stops while you are away, with the board hidden.
time-meaning = How long you have spent on a puzzle, from your first input. Time away from the board does not count.
# A term of the glossary. Use the word that the host's scoreboard has.
assisted = Assisted
assisted-meaning = Played with a hint, or on a puzzle that you had finished or had a hint in before. It counts as a game, but not as a win or towards a best.
daily-meaning = The puzzle that everyone with the same settings gets today. It changes at midnight UTC.

## Game numbers

game-number = Game number
game-number-meaning = The name of one puzzle and its rules. It gives everyone the same puzzle.
number-copied = The game number is on the clipboard.
no-number = This game has no number.
number-title = Game by number
# The button that starts the game whose number was typed.
number-accept = Play
number-text = The same number gives everyone the same puzzle.
number-text-at-stake = The same number gives everyone the same puzzle. The game in progress will be lost.
number-bad-end = A game number ends in a whole number, not in `{ $typed }`.
# $key is a setting's English key, such as width.
number-lacks = That number gives no `{ $key }`.
number-too-long = That number has too many parts for this game.
# A part of a game's title, such as "Width 9".
rule = { $setting } { $value }

## A damaged save, which is "it"

# $cause is a whole sentence.
bad-move = Its move { $number } cannot be made. { $cause }
bad-undone = It has undone more moves than it has.
# The seed is the number that a puzzle is made up from.
bad-seal = Its puzzle, its seed or its settings have been changed.
bad-seed = Its seed is not a whole number.
bad-deal = Its puzzle is damaged: { $cause }.
bad-moves = Its moves are damaged: { $cause }.

## Spoken by a screen reader

# $name is what is in a cell, such as "Covered" or "3". It is heard at every step, so keep it short.
cell = { $name }, row { $row }, column { $column }
cells-changed = { $count ->
    [one] { $count } cell has changed
   *[other] { $count } cells have changed
}
# $title is one of the four headings below, or a game's own. $cells is a list of cells.
cell-list = { $title }: { $cells }
# The last item of a list of cells that is cut short.
more-cells = and { $count } more
# The cells that share a side with the cursor's, and those that share only a corner.
cells-at-sides = At its sides
cells-at-corners = At its corners
# The cells that a hint's move is about, and those that its reason comes from.
cells-marked = Marked
cells-tinted = Tinted
