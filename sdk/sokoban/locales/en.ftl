### Sokoban and its family. A player pushes crates onto goals, over a floor of cells.
### A "line" is a series of moves from a level's start, and the "slider" goes through its moves.
### A single capital letter in a sentence, such as "press O", is a key and stays as it is.

## Commands, and the groups that they are in

group-levels = Levels
group-more-levels = More levels
group-ways-to-play = Ways to play
# Undo and redo.
group-history = History
# Hints and the solver.
group-help = Help
group-lines-and-solutions = Lines and solutions
group-clipboard = Clipboard
group-view = View
group-editor = Editor
# The commands that try out a level in the editor.
group-try = Try
group-level = Level
# What the editor can paint.
group-paint = Paint
group-tools = Tools
command-levels = Levels
command-previous = Previous level
command-next = Next level
command-next-unsolved = Next unsolved level
# Shifts every level by a column, so that triangles point the other way.
command-flip = Flip this collection's cells
# A short button.
command-random = Random level
# A short button.
command-daily = Level of the day
command-cancel-dealing = Stop making the level
# A short button.
command-editor = Level editor…
# A short button.
command-reverse = Play in reverse
command-plain = Ignore the numbers
command-as-plain = Play it without numbers
# Change to the next of several players on the board. A short button.
command-next-player = Other player
command-previous-player = Previous player
command-restart = Restart
command-undo = Undo
command-redo = Redo
# A whole straight run of pushes.
command-undo-push = Undo push
command-redo-push = Redo push
command-undo-move = Undo one move
command-redo-move = Redo one move
command-start = Undo everything
command-end = Redo everything
command-play = Play the moves
command-stop = Stop
command-animate = Animate the slider
command-hint = Hint
# A verb.
command-solve = Solve
# Look for a solution with fewer pushes.
command-optimize-pushes = Optimise for pushes
command-optimize-moves = Optimise for moves
command-dead-cells = Show dead cells
# To the last position that is not lost.
command-retreat = Go back
command-cancel = Stop the search
command-lines = All lines of this level…
# A snapshot is an unfinished game, kept under a name.
command-snapshot = Keep a snapshot…
command-watch = Watch a solution…
# Play the rest of the solution that the player has met.
command-take-rest = Take the rest
# The collection's solutions.
command-take-solutions = Take its solutions as mine
command-optimize-collection = Optimise this collection…
command-export-solutions = Export my solutions…
command-stop-chore = Stop
command-copy-level = Copy level
command-copy-solved = Copy level with solution
command-copy-moves = Copy moves
command-cut = Cut block
command-paste = Paste level or moves
# The pasted moves.
command-paste-from-start = Play them from the start
command-turn = Turn the board
command-mirror = Mirror the board
command-skin = Open a skin…
command-no-skin = Stop using the skin
command-close-editor = Close the editor
# Try out the level being drawn.
command-test = Test play
command-check = Ask the solver
command-name = Title and author…
command-keep = Save to my levels
command-export-level = Export to a file…
# This and the next are what the editor paints. Short buttons.
command-floor = Floor
command-wall = Wall
command-goal = Goal
command-crate = Crate
command-player = Player
command-teammate = Another player
# "Number" is a verb.
command-number = Number crates and goals…
# A verb. A short button.
command-erase = Erase
# The tool that draws straight lines. A short button.
command-line = Lines
command-rectangle = Rectangles
# A block is a rectangle of cells. A short button.
command-select = Select a block
# A short button.
command-back-to-editor = Back to the editor
command-open = Open a file…
command-open-folder = Open a folder…
# A verb.
command-edit = Edit
command-remove = Remove…
command-rename = Rename
# A verb.
command-copy-line = Copy
command-delete = Delete
# This and the next are the buttons that move the player.
way-up = Up
way-up-right = Up and right
way-right = Right
way-down-right = Down and right
way-down = Down
way-down-left = Down and left
way-left = Left
way-up-left = Up and left

## Figures in the side panel, which must be short

moves = Moves
pushes = Pushes
pulls = Pulls
# Straight lines of pushes.
runs = Runs
# How often the player turned to another crate.
focus = Focus
# The score to match, as in golf.
par = Par
# Crates that are on their goals.
placed = Placed
crates = Crates
goals = Goals
# The number that the editor gives to crates and goals.
number = Number

## Help

intro = Push every crate onto a blue goal. Walk with the arrow keys, or click a crate and then where it should go.
keys-arrows = Arrows, keypad 1 to 9
keys-arrows-do = Walk and push
keys-letters-do = The same eight directions
# The key.
keys-escape = Escape
keys-escape-does = Stop, or let go of the crate
# The aim of the game.
# Over the rule in which a game differs from plain Sokoban.
help-rules-title = This game's rule
help-goal-title = The goal
help-goal = Push every crate onto a blue goal. You can push one crate at a time and never pull, so a crate in a corner stays there. Undo is unlimited.
help-walking-title = Walking
help-walking = Use the arrow keys, the keypad or the buttons under the board. Click a tile to walk there by the shortest way, or drag the player. Where the floor has no straight way up or down, those keys lean the way you last went sideways. Stepping back along your last walk takes those moves back.
help-pushing-title = Pushing
help-pushing = Walk into a crate to push it. Or click a crate and then a tile, or drag it there: dots show where it can go. To push in a straight line, line up behind the crate and click the tile with the other button, or with Shift, Ctrl or Alt held.
help-teams-title = Numbers and teams
# "Ignore the numbers" is command-plain.
help-teams = Where crates have numbers, each goal needs a crate of its own number. Ignore the numbers, in the menu, plays the plain level instead. Where there are several players, one moves at a time and the others are in the way: click one, or press O, to change.
help-back-title = Going back
# "Comma" is the key. Undo, Undo push and Animate are commands.
help-back = Undo takes back one key or one action of the mouse, and comma one move. Undo push takes back a whole straight run of pushes, or a whole walk. The slider goes to any move, step by step if Animate is on. Undone moves can be redone until you make a different one, and then they are kept as a line.
help-lines = The side panel lists what is kept of this level: every solution, your snapshots, and the lines that you turned away from. Click one to load it. Only the last kind is ever tidied away, the furthest never. Name a line, and it stays.
help-improving-title = Improving a solution
help-improving = Load a solution, go back, and try another way. When you meet one of its positions again you are told what you have saved or lost, and J takes the rest of it.
help-reverse-title = In reverse
help-reverse = V starts with the crates on the goals, to be pulled back to where they begin. A step away from a crate pulls it, unless you hold Shift; or click the crate and then a tile. Until the first pull you may jump anywhere. You win when you can also walk to the ring, or as soon as you meet a position that you reached forwards.
help-stuck-title = When you are stuck
# Hint and Solve are commands.
help-stuck = A warning marks the crates that have lost the game, and is never wrong; no warning does not mean that all is well. Hint shows which crate to move where, and plays it if you ask again. Solve puts a whole solution on the slider. A win with either counts as assisted and sets no best. That marks only the line that had the help, and a restart lifts it.
help-levels = Open or drop a level file or a folder, or paste a level. It joins the library under Levels, where you can search by typing. A file's solutions can be taken as your own. Pasting move letters plays them from where you are. Random levels are as hard as the settings say, and the level of the day is the same for everyone.
help-editor-title = The editor
help-editor = Choose what to paint, then click or drag; the other button erases. With the keyboard, the direction keys move the frame, Space paints there, and Shift with a direction paints as it goes. Floor builds its own walls. Type a digit to number the crates and goals that you then paint, or 0 for none. Lines and Rectangles paint from press to release. A selected block can be dragged, cut, copied, turned and mirrored. Your draft is kept at every stroke.

## What figures and commands mean

term-moves = Every step that you take, pushes included. Less is better in each score.
term-pushes = The steps that move a crate.
term-pulls = The steps that move a crate, in reverse play.
term-runs = Straight lines of pushes. A new one starts when the crate or the direction changes.
term-focus = How often you turn to another crate than the one that you last pushed.
term-par = The moves, and then the pushes, of the best solution that comes with the level.
term-placed = How many goals have their crate.
term-lines = A line is a series of moves from the start. Those that you win with or turn away from are kept.
term-crates = How many crates the level has. It needs as many goals.
term-goals = How many goals the level has.
term-number = The number that crates and goals get as you paint them. Press 0 for none.
term-reverse = Play backwards: the crates start on the goals, and you pull them.
term-turn = Rotate the view. The keys follow the screen, and the level stays the same.
term-mirror = Flip the view from left to right.
term-dead-cells = Cross out the cells where any crate is in deadlock: it can reach no goal.
term-optimize-pushes = Have the optimizer look near your solution for one with fewer pushes.
term-optimize-moves = Have the optimizer look near your solution for one with fewer moves.
term-play = Replay the moves on the slider.
# LURD is the name of a notation.
term-copy-moves = Copy them as LURD text: a letter for each step, and a capital for a push.
term-all-lines = Load a solution, a snapshot or a line that you turned away from.

## Settings

setting-difficulty = Random levels
easy = Easy
medium = Medium
hard = Hard
group-moving = Moving
# One of the next two follows.
setting-routes = Send a crate by
fewest-pushes = Fewest pushes
fewest-moves = Fewest moves
setting-routes-help = When you click or drag a crate. The other score breaks ties.
setting-reach = Show where a crate can go
group-playback = Playback
setting-animate-help = Play each move on the way, instead of jumping.
setting-speed = Moves a second
setting-warnings = Warn when a position is lost
setting-dead-cells-help = Crosses mark the cells from which no crate can reach a goal.
setting-meetings = Say when a detour meets a solution
setting-hints = Offer hints
setting-solver = Offer the solver and the optimiser
setting-think = Seconds for a search

## Names that the game makes up

my-levels = My levels
played-levels = Played levels
pasted-levels = Pasted levels
# A collection of one level, from the clipboard.
pasted-level = Pasted: { $title }
unreadable-collection = Unreadable collection
dealt-easy = Random level, easy
dealt-medium = Random level, medium
dealt-hard = Random level, hard
# In place of a level's author.
generated-by = Generated by the Pegboard project
untitled-level = Untitled level
level-number = Level { $number }
solution = Solution
# Stands in quotation marks, as $title of the met- messages.
given-solution = the level's solution
snapshot-number = Snapshot { $number }
snapshot = Snapshot
line-left = Where you left off
line-reverse = Reverse line
line-earlier = Earlier line

## Lines and solutions

# This and the next stand alone, in lists such as "33 moves · 8 pushes · imported".
count-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
count-pushes = { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}
count-pulls = { $pulls ->
    [one] { $pulls } pull
   *[other] { $pulls } pulls
}
count-runs = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
}
count-focus = focus { $focus }
# This and the next say where a line came from.
origin-played = played
origin-imported = imported
origin-solver = solver
origin-optimised = optimised
origin-helped = with help
line-gone = That line is gone.
# Opens the list of all the lines.
all-lines = All { $count }…
# Of a solution that a file has twice.
also-named = Also named { $name }
copied-moves = Copied { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
delete-line = Delete { $title }?
# $summary is such as "33 moves · 8 pushes · played".
delete-line-text = { $summary }. It will be gone for good.
no-lines = No line is kept for this level yet.
no-moves = There are no moves yet.
# A noun.
line-name = Name
snapshot-title = Keep a snapshot
# A button.
snapshot-accept = Keep
snapshot-text = It holds your moves, and your place in them.
# $cause is a sentence.
not-resumed = The game left on this level cannot be resumed. { $cause }
no-team-reverse = A level with several players cannot be played in reverse.
pasted-from-start = The pasted moves solve this level from its start, not from here.

## Meeting another line, by reaching one of its positions

met-start = Solved in reverse. Here is the solution, forwards.
met-forward = You have met your forward line. Here is the whole solution.
met-reverse = You have met your reverse line, which wins from here.
# $title names a solution. "Saved" is fewer moves or pushes than it has, and "lost" is more.
met-even = You have met “{ $title }”, with nothing saved or lost.
met-moves = You have met “{ $title }”, with { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} { $moves_are ->
    [saved] saved
   *[lost] lost
}.
met-pushes = You have met “{ $title }”, with { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
} { $pushes_are ->
    [saved] saved
   *[lost] lost
}.
met-both = You have met “{ $title }”, with { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} { $moves_are ->
    [saved] saved
   *[lost] lost
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
} { $pushes_are ->
    [saved] saved
   *[lost] lost
}.
# The rest of that line's moves.
met-helped = Its rest would count as help.

## Playing

# Beside a figure: the player's best. Short.
best = best { $best }
# After the number of crates placed: 2 of 5. Short.
of-goals = of { $goals }
solved = Solved in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}.
solved-with-help = Solved in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}, with help.
par-beaten = That beats par!
par-met = That is par.
par-pushes = That is par for pushes.
playing-back = Playing back.
task-send = Click where the crate should go.
task-jump = In reverse: pull every crate back to where it starts. Until you pull, a click jumps anywhere.
task-shut-out = The crates are back, but you cannot walk to the ring where you start.
task-pull = In reverse: a step away from a crate pulls it, unless you hold Shift.
task-unsolve = Every crate starts on a goal: push one away, then put them all back.
task-numbered = Push every crate onto the goal of its number.
task = Push every crate onto a goal.
no-move-to-undo = There is no move to undo.
no-move-to-redo = There is no move to redo.
undo-restart = Undo restart
task-team = Click another player to change.
no-straight-push = No crate can be pushed there in a straight line from here.
crate-unpullable = That crate cannot be pulled: you need two free cells in a line beside it, within your reach.
crate-unmovable = That crate cannot be moved from here.
no-walk-or-jump = There is no way to walk there, and after the first pull no jumping.
no-walk-without-push = There is no way to walk there without pushing a crate.
no-walk = There is no clear way to walk there.
no-pull-there = That crate cannot be pulled there.
no-push-there = That crate cannot be pushed there.
floor-unturnable = This floor cannot be turned: no turn fits it onto itself.
floor-unmirrorable = This floor cannot be mirrored: it is not the same from left to right.
floor-wrong-angle = This floor cannot be turned by { $degrees } degrees, only by multiples of { $least }.

## Hints, the solver and the optimiser

solver-forwards = The solver only plays forwards.
search-busy = Wait for the search, or stop it.
already-solved = The level is solved.
play-hint = Play the hint
hint-walk = This position is solvable. Walk to the mark.
hint-change = This position is solvable. Change player, to move the marked crate along the arrow.
hint-past = This position is solvable. Push the marked crate out and back, to get past it.
hint-move = This position is solvable. Move the marked crate along the arrow.
search-stopped = Stopped. It is not yet known whether this position is solvable.
solution-found = A solution is on the slider: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
} from here.
shortened = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
} are on the slider, in place of { $old_moves ->
    [one] { $old_moves } move
   *[other] { $old_moves } moves
} and { $old_pushes ->
    [one] { $old_pushes } push
   *[other] { $old_pushes } pushes
}.
not-shortened = Nothing better than { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
} was found.
floor-too-large = This floor is too large to search in the solver's memory.
# How many the solver has looked at.
count-positions = { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
}
searching = Looking for a solution…
shortening = Shortening the solution…
nothing-to-optimise = There is no solution to optimise yet: solve the level first.
search-timeout = It is not yet known whether this is solvable. The settings can give the search more time.
# $gain is one of the next four.
gain-on-level = Level { $number }: { $gain }
# From so many down to so many.
gain-pushes = { $old } to { $new } pushes
gain-moves = { $old } to { $new } moves
gain-no-pushes = { $new } pushes
gain-no-moves = { $new } moves

## Warnings that a position is lost

no-solution = This level has no solution.
lost-searched = This position is lost: no moves from here win.
lost-dead-numbered = What is marked can never reach a goal of its number from there.
lost-dead-one = The marked crate can never reach a goal from there.
lost-dead-many = The marked crates can never reach a goal from there.
lost-frozen-one = The marked crate can never move again.
lost-frozen-many = The marked crates block each other, and can never move again.
lost-few-goals = The marked crates can reach too few goals between them.
lost-cut-off-one = The marked crate is stuck on its goal, and in the way of the others.
lost-cut-off-many = The marked crates are stuck on their goals, and in the way of the others.
lost-corral = What is marked shuts you out, and every way of getting in loses.
lost = This position is lost, because of what is marked.

## Going from level to level

# This and the next two are short buttons.
random-easy = Random easy level
random-medium = Random medium level
random-hard = Random hard level
dealing = Making a level…
deal-cancelled = No level was made: it was cancelled.
# A tiling is the shape of the floor: squares, hexagons or triangles.
deal-failed = No level was made: no level of that difficulty was found on this tiling.
no-previous = There is no level before this one.
no-next = There is no level after this one.
no-collection = This level is in no collection.
flip-only-opened = Only a collection that you opened can be flipped.
all-solved = Every other level of this collection is solved.
now-in-played = The last level is now in Levels, under Played levels.
no-level-here = There is no level here.
# This and the next three are about a saved game. $game is such as Hexoban.
save-other-game = It is a game of { $game }: open it there.
save-unplayable = Its level cannot be played: { $cause }.
save-too-large = Its board is too large.
save-damaged = Its board is damaged: { $cause }.

## The list of levels

# This and the next three choose which levels are listed. Short.
filter-all = All
filter-unsolved = Unsolved
filter-begun = In progress
filter-solved = Solved
search-prompt = Title, author or number
# A short button: take the collection's solutions as the player's own.
take-its-solutions = Take its solutions
collection-first = Go to the collection first.
# The levels that a search has found.
all-found = All found
collection-damaged = Damaged
# The collection has no solutions.
none-to-take = It has none to take.
count-levels = { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
}
solved-of = { $solved } of { $levels } solved
by-author = By { $author }
# This and the next are short notes under a level's picture.
card-size = { $columns } by { $rows }
card-crates = { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
}
card-best = Best { $moves }/{ $pushes }
card-draft = Draft
card-helped = Solved with help
card-begun = In progress
no-solutions-to-take = This collection has no solutions to take.
chore-busy = Wait for the work under way, or stop it.
list-closed = The list has closed.
built-in = The levels that come with the game cannot be removed.
remove-own = This level will be gone for good, for every player.
remove-played = Your results and solutions are kept.
# "It" is a collection.
remove-collection = It goes for every player. Results and solutions are kept, and so is the file that it came from.
# A button.
remove-accept = Remove
remove-title = Remove { $name }?
levels-not-shown = Not shown: { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
}, damaged or from a newer version.
collection-gone = That collection is gone.
no-such-level = There is no level { $number }: the collection has { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
}.
level-unplayable = Level { $number } cannot be played: { $cause }.
# "It" is a collection.
label-unreadable = It is damaged, or from a newer version.
copy-cut-short = The stored copy of { $name } is damaged: it is cut short. Open the file again.
# "damaged/" is part of a name, and stays. $cause is a sentence.
set-aside = The stored `{ $key }` was set aside as `damaged/{ $key }`. { $cause }

## Opening files and folders

# Levels is the list that command-levels opens.
opened = Opened { $collections ->
    [one] { $collections } collection
   *[other] { $collections } collections
} into Levels.
left-out-collections = Left out { $collections ->
    [one] { $collections } collection
   *[other] { $collections } collections
} with no level that this game can play, starting with { $title }.
cells-flipped = The cells were flipped, since no level of this file can be played as it is drawn.
file-has-records = { $records ->
    [1] This file has a solution or a saved game.
   *[other] This file has { $records } solutions or saved games.
}
# $files is how many files. $first is a name, a colon and a sentence.
left-out-files = Left out { $files }, starting with { $first }
opening-folder = Opening the folder…

## Work on a whole collection

checking-solutions = Checking the solutions…
optimise-title = Optimise this collection
# A button.
start = Start
optimise-text = Your best solution of each level is shortened while you play on. The old ones stay.
# Labels a choice between Pushes and Moves.
optimise-fewest = Fewest
optimising = Optimising…
none-to-optimise = You have no solution in this collection yet.
optimised-pushes = Shortened { $shortened } of { $tried ->
    [one] { $tried } solution
   *[other] { $tried } solutions
}: { $before } to { $after } pushes in all.
optimised-moves = Shortened { $shortened } of { $tried ->
    [one] { $tried } solution
   *[other] { $tried } solutions
}: { $before } to { $after } moves in all.
took-nothing = There was no new solution to take.
took-solutions = Took { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
} as yours.
took-games = Took { $games ->
    [one] { $games } saved game
   *[other] { $games } saved games
} as yours.
took-both = Took { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
} and { $games ->
    [one] { $games } saved game
   *[other] { $games } saved games
} as yours.
# This and the next count solutions and saved games.
took-repeated = { $count } had the same moves as another.
took-refused = { $count } would not replay.
# Says where a refused solution is: "file.sok · level 3 · Solution".
refused-level = level { $number }
# This and the next are why a solution was refused. They get a capital and a full stop.
refused-unplayable = the level cannot be played: { $cause }
refused-too-many = its file has more than { $moves } moves, which is the limit

## Copying, pasting, watching and exporting

no-stored-solution = No solution is stored for this level.
no-moves-to-copy = There are no moves to copy.
copied-solved = The level and its solution are on the clipboard.
copied-level = The level is on the clipboard.
watch-title = Watch a solution
# A button.
watch-accept = Watch
watch-text = Your own moves are kept as a line. Watching is not recorded as a win.
solution-gone = That solution is gone.
clipboard-empty = There is no text on the clipboard.
still-counting = This collection is still being counted. Try again from Levels.
nothing-to-export = You have no solution or other line in this collection yet.
# `export` is a command's name, and stays.
too-many-to-export = These are too many for the window. Use the `export` tool.
# Names the first, second, third series of moves in a file.
untitled-moves = Moves { $number }

## Skins: pictures that change the look of the board

# $name is a file, and $cause one of the next.
no-skin = { $name } is no skin: { $cause }.
skin-too-heavy = it has more than { $mebibytes } MiB, which is the limit
skin-damaged = it is damaged: { $cause }
skin-no-picture = it is neither a PNG nor a BMP picture
skin-too-large = it is { $width } by { $height } pixels, and a side may have { $most } at most
skin-no-tiles = its { $width } by { $height } pixels are not 4, 6, 8 or 10 rows of four or more square tiles
skin-all-alike = its floor looks the same as its goal, its player or its crate

## The editor

editor-title = Level editor
# One of the next four follows.
editor-source = Start from
source-draft = My last draft
source-nothing = Nothing
source-current = This level
source-clipboard = The clipboard
# It gets a full stop.
clipboard-uneditable = The clipboard cannot be edited: { $cause }
level-uneditable = That level cannot be edited: { $cause }.
draft-rescued = Your last draft is now in My levels.
naming-title = Title and author
# The button that accepts a form.
set = Set
level-title = Title
level-author = Author
# "Number" is a verb.
numbering-title = Number crates and goals
numbering-text = Those that you paint next get this number, or none for 0. On the board, a digit key does the same.
kept-as-copy = Saved to My levels as a new level, since the old one has changed.
kept-as-draft = Saved to My levels, as a draft.
kept = Saved to My levels.
copied-block = The block is on the clipboard.
# "It" is the level.
solvable = It can be solved, in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}.
block-wrong-way = On this floor a block cannot move that way.
block-no-fit = On this floor the block does not fit there.
block-too-far = That would make the level too large for the editor.
editor-limit = The editor takes levels of up to { $most } rows and columns.
clipboard-no-level = The clipboard holds no level and no rows of one.
clipboard-too-large = That is too large for the editor.
# A selected rectangle of cells.
group-block = Block
copy-block = Copy block
paste-block = Paste block
turn-block = Turn block
turn-level = Turn level
mirror-block = Mirror block
mirror-level = Mirror level
block-held = Drag the block, or move it with Shift and the arrows. Escape lets go.
nothing-drawn = Nothing is drawn yet.
no-block = Select a block first.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-save = There is nothing to save yet.
# "The other button" is the mouse's.
editor-begin = Drag to lay floor: the walls build themselves. The other button erases.
editor-ready = The level is ready to try.
unready-open = Not playable yet: the player can walk out past the mark.
unready-no-crate = Not playable yet: there is no crate within the player's walls.
editor-solved = The level is solved in { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}.
unready-unequal = Not playable yet: the player can reach { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
} but { $goals ->
    [one] { $goals } goal
   *[other] { $goals } goals
}.
unready-spare-crate = Not playable yet: the marked crate needs a goal numbered { $number }.
unready-spare-goal = Not playable yet: the marked goal needs a crate numbered { $number }.
unready = Not playable yet: { $cause }.

## For a screen reader. These are only heard, and often, so keep them brief

# The command that says what lies in each direction.
command-look = Look around
# A cell. $what is some of the next phrases, with commas between. It gets a capital.
spoken-cell = { $what }, row { $row }, column { $column }
spoken-wall = wall
spoken-floor = floor
# An empty cell of the editor, beyond the walls.
spoken-outside = outside
spoken-player = player
spoken-other-player = other player
spoken-crate = crate
spoken-numbered-crate = crate { $number }
spoken-goal = goal
spoken-numbered-goal = goal { $number }
# Follows "crate" or "player".
spoken-on-goal = on a goal
spoken-on-numbered-goal = on goal { $number }
# Where a game in reverse must end.
spoken-ring = ring
spoken-dead = dead cell
# By a hint or a warning. This and "selected" follow any of the things above.
spoken-marked = marked
spoken-selected = selected
spoken-hint-end = end of the hint
spoken-reached = the crate can go here
# The size of the board.
spoken-size = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}.
# So many are not on goals yet.
spoken-left = { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
} to go.
spoken-you = You are at row { $row }, column { $column }.
# What lies in one direction: "Right: crate; floor (3 cells); wall." Here and below, $way is one of the way- messages, with its capital.
spoken-way = { $way }: { $things }.
spoken-stretch = { $what } ({ $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
})
# The player has taken a step.
spoken-stepped = { $way }.
spoken-pushed = { $way }: pushed a crate.
spoken-pulled = { $way }: pulled a crate.
spoken-made = Made { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
spoken-undone = Took back { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
spoken-crate-at = The crate is now at row { $row }, column { $column }.
# Into a pit, for example.
spoken-crate-gone = The crate is gone.
spoken-crates-moved = { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
} moved.
# In this and the next two, "it" is the crate.
spoken-onto-goal = It is on a goal.
spoken-wrong-goal = It is on the goal of another number.
spoken-off-goal = It is off its goal.
# A crate that a warning is about.
spoken-culprit = Marked: row { $row }, column { $column }.
spoken-hint = Move the crate at row { $row }, column { $column } to row { $to_row }, column { $to_column }.
spoken-hint-walk = Walk to row { $row }, column { $column }.
# This and the next two are the parts of a hint, to be done in turn.
spoken-leg-walk = { $way }: { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}.
spoken-leg-push = { $way }: { $pushes ->
    [one] { $pushes } push
   *[other] { $pushes } pushes
}.
spoken-leg-change = Change to the player at row { $row }, column { $column }.
# What the level in the editor has.
spoken-drawn = { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
} and { $goals ->
    [one] { $goals } goal
   *[other] { $goals } goals
}.
# The editor's cursor.
spoken-frame = The frame is at row { $row }, column { $column }.
spoken-changed = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
} changed.
# What the editor now paints with, such as "Wall, Rectangles".
spoken-held = In hand: { $held }.
