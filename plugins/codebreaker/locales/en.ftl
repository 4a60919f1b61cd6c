# The code-breaker. A "code" is a hidden row of coloured "pegs", each in a "hole". A "guess" fills a "row" and earns
# "marks": one kind for each peg in the right place, another for each peg of a right colour in the wrong place.
# Letters and words that name keys (N, P, Enter) stay as they are.

## Help

intro = Find the hidden row of colours. Pick a colour, click a hole, and press OK when the row is full. Each solid mark is a peg in the right place; each ring is a right colour in the wrong place. They do not say which peg.
help-breaking-title = Breaking the code
help-breaking = Pick a colour and click a hole, or drag pegs from the tray and from earlier rows. Drag a peg off the row to remove it. Right-click a peg to hold it for the next row. Press OK when the row is full. Until then, Undo takes back any change.
help-marks-title = Marks
help-marks = A solid cyan mark is a peg of the right colour in the right place. A yellow ring is a right colour in the wrong place. Grey dots are the rest. A peg earns at most one mark, and the marks' order tells nothing.
help-coach-title = The coach
help-coach = Ask for a hint, and the coach points out one thing that the marks prove. Ask again, and it shows a guess. In the settings it can also count the codes that remain, and warn when a guess contradicts an earlier row. A game that used any of those is recorded as assisted and stays out of the bests. The review, after a game, says where it was won or lost, and is not counted as help.
help-computer-title = The computer as breaker
help-computer = Choose “{ mode-mark }” from the menu to think of a code and mark each guess, or “{ mode-watch }” to enter a code and watch. If no code fits your marks, the rows in conflict are flagged: click one to correct it.
help-numbers = Each code that the computer deals has a number. Copy it from the menu, and a friend can play the same game. The code of the day is the same for everyone, and changes at midnight UTC.
# The digit keys, in the table of keys.
keys-digits = 1 to 9, 0
key-digit = Place a peg, or give a number of marks
key-sideways = Choose a hole, or a kind of mark
key-up-down = Change the peg's colour, or choose a row to correct
key-backspace = Take back a peg
key-delete = Empty the hole

## The glossary. Each of these explains the label whose id is like its own.

meaning-guess = The row that you are on, out of the rows that you have to find the code.
meaning-guesses = How many rows a win took, counting the winning one.
meaning-time = How long you have played since your first peg, without pauses.
meaning-codes-left = How many codes still fit all the marks so far.
meaning-result = How this game will be recorded.
meaning-assisted = You had help or had played this code before, so the game stays out of the bests and averages.
meaning-strategy = How the computer chooses its guesses.
meaning-optimal = No way of playing needs fewer guesses on average.
meaning-optimal-play = The fewest guesses that anyone can average under these rules.
meaning-entropy = The guess whose marks should tell the most, used when the best one would take too long to find.
meaning-koyama-lai = The best possible play of { name-classic } within five guesses, found by Koyama and Lai in 1993.
meaning-daily = One code that is the same for everyone until midnight UTC.
meaning-within-five = The computer never needs more than five guesses.
meaning-sampled = Judged from some of the codes, as there are too many to try them all.
meaning-better-guess = A guess that would usually have ruled out many more codes than yours.
meaning-sharpest = The guess that leaves the fewest codes on average.
meaning-expected = How many codes a guess leaves on average.
meaning-lucky = The marks left fewer codes than expected; ×2 means about half as many.
meaning-unlucky = The marks left more codes than expected; ×2 means about twice as many.
# These three head entries of the glossary: use the words of `review-expected`, `luck-good` and `luck-bad`.
term-expected = Expected
term-lucky = Lucky
term-unlucky = Unlucky

## Groups of commands and of settings

group-game = Game
group-row = Row
group-coach = Coach
group-board = Board
group-computer = Computer
group-difficulty = Difficulty
group-ways = Ways to play
# Also a title in the help.
group-numbers = Game numbers

## Settings

setting-pegs = Pegs
setting-colours = Colours
setting-rows = Rows
setting-repeats = Repeated colours
# Where a colour may be used twice.
repeats-yes = Anywhere
repeats-guesses = In guesses only
repeats-no = Nowhere
# The player's role: one of the three `mode-` messages.
setting-mode = Your part
setting-remaining = Count the codes left
setting-remaining-help = Counts as help.
setting-warnings = Warn of contradictions
setting-warnings-help = Names the row that a guess contradicts. Counts as help.
setting-hints = Offer hints
setting-hints-help = Taking one counts as help.
setting-review = Offer a review after the game
setting-symbols = Symbols on the pegs
symbols-digits = Digits
symbols-shapes = Shapes
symbols-none = None
setting-within-five = Never more than five guesses
setting-within-five-help = In the { name-classic } game. Off, it averages a shade less but may take six.
bad-rows = A game has 1 to { $most } rows, not { $rows }.

## Kinds of game. These are buttons in the side panel: about 24 letters fit.

mode-break = Break the code
# The computer guesses, and the player gives the marks.
mode-mark = Mark the computer
mode-watch = Watch the computer
daily = Code of the day
# A difficulty and a name share a button, as in "Medium · Classic".
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-harder = Harder
level-hardest = Hardest
# One who cracks codes.
name-cracker = Cracker
name-classic = Classic
name-challenge = Challenge
# The traditional pencil-and-paper game.
name-bulls-and-cows = Bulls and Cows
name-super = Super
# The title of a game whose rules are no preset's.
name-custom = Custom

## The rules in words

rules = { $pegs } pegs, { $colours } colours, { $repeats ->
   *[yes] repeats allowed
    [guesses] no repeats in the code
    [no] no repeats at all
}
# Follows `rules` after a comma.
rules-rows = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
game-number = Game { $number }

## Commands

new = New game
pause = Pause
reveal = Reveal the code
# Also drawn on a small button on the board.
ok = OK
undo = Undo
redo = Redo
# Keeps it in its hole for the next row.
hold = Hold the peg
fill = Fill with one colour
clear = Clear the row
# Also the label of the figure that says how the hint was found.
hint = Hint
show-guess = Show a guess
# A noun: the look back over a finished game.
review = Review
close-review = Close review
# The review's numbers. A button in the side panel.
figures = Show the figures
check-marks = Check my marks…
change-symbols = Change the symbols
enter-number = Play a game number…
copy-number = Copy the number

## Dialogs

give-up-title = Give up?
give-up-text = The game is recorded as given up.
number-title = Play a game number
number-text = A number alone is played under this game's rules. A copied one brings its own.
number-field = Game number
number-accept = Play
check-title = Check my marks
check-text = Type your code, a digit for each peg. The computer will not use it to guess.
check-accept = Check
at-stake = The game in progress has guesses in it. It will be lost, and not recorded.

## Refusals

game-over = This game is over. Press N for a new one.
computer-playing = The computer is playing.
computer-thinking = The computer is thinking.
nothing-to-undo = This row has nothing to undo, and a marked row cannot be taken back.
nothing-to-redo = There is nothing to redo.
no-repeats = These rules allow no repeated colours.
nothing-to-hold = Choose a hole with a peg in it to hold.
review-too-early = The review comes when the game is over.
no-guess = No guess was made.
nothing-marked = You have not marked a guess yet.
review-is-open = Close the review first.
row-not-full = { $empty ->
    [one] Fill the row first: one hole is still empty.
   *[other] Fill the row first: { $empty } holes are still empty.
}
no-such-colour = This game has only the colours 1 to { $colours }.
too-many-marks = A row has only { $pegs } pegs to mark.
bad-number = “{ $text }” is not a game number such as 2718 or 4x6-yes-10-2718.

## Figures in the side panel and the scoreboard. Keep them short: about 12 letters fit.

# A noun. Also heads a column of the review.
guess = Guess
guess-of = { $row } of { $rows }
guesses = Guesses
time = Time
# Under a figure: the player's record, a number of guesses or a time.
best = best { $best }
# Also heads a column of the review.
codes-left = Codes left
strategy = Strategy
result = Result
# The result of a game that was played with help.
assisted = Assisted
# Two strategies.
optimal = Optimal
entropy = Entropy
# Under "Optimal": in at most so many guesses.
within = within { $limit }
# Under "Entropy": estimated from a sample.
sampled = sampled
# A line of the scoreboard, among the players.
optimal-play = Optimal play
# Large counts, in about four characters.
brief-thousands = { $number }k
brief-millions = { $number }M

## Text on the board. What is too long is drawn smaller, so keep it short.

paused-sign = Paused
the-code = The code
# Also the label of a field.
your-code = Your code
# What each of the two kinds of mark means.
legend-exact = right place
legend-near = wrong place
# The same, over a column of buttons: two lines of about six letters, broken at the first space.
keypad-exact = right place
keypad-near = wrong place

## The message above the board. $exact and $near count pegs.

paused = The game is paused. Click the board or press P to go on.
first-row = Pick a colour and click a hole, drag a peg, or type its digit.
row-ready = Press OK, or Enter, to have this row marked.
row-marked = Row { $row } has { $exact } in the right place and { $near } in the wrong place.
marks-caveat = The marks do not say which pegs.
contradiction = This cannot be the code: it contradicts row { $row }. You may still play it.
seeking-hint = Looking for a hint…
# Follows a hint. "It" is the guess.
play-hint = Press OK to play it.
reviewing = Looking back over the game…
hide-code = Put your code in the top row, then press OK. The computer will not look.
watching = The computer is breaking your code.
think-of-code = Think of a code.
think-of-plain-code = Think of a code without repeats.
mark-first = Count this guess's pegs in the right place and in the wrong place, then press OK.
mark-next = Mark this guess, then press OK. Click an earlier row to correct it.
correct-row = Correct the marks of row { $row }, then press OK.
conflict-row = No code fits the marks of row { $row }.
# $rows is a list of two or more numbers.
conflict-rows = No code fits the marks of rows { $rows } together.
correct-conflict = Click a flagged row to correct it.
# $code is in digits, such as 1455.
marks-right = Every mark is right for { $code }.
mark-wrong = For { $code }, row { $row } should have { $exact } in the right place and { $near } in the wrong place. Press OK to correct it.
copied = Copied { $number }. Anyone who enters it gets this code.
played-before = You have played this code before, so this game counts as assisted.
won = { $guesses ->
    [one] You cracked it in { $guesses } guess!
   *[other] You cracked it in { $guesses } guesses!
}
won-with-help = { $guesses ->
    [one] You cracked it in { $guesses } guess, with help!
   *[other] You cracked it in { $guesses } guesses, with help!
}
gave-up = You gave up. Here is the code.
lost = No rows are left. Here is the code.
computer-won = { $guesses ->
    [one] The computer cracked your code in { $guesses } guess.
   *[other] The computer cracked your code in { $guesses } guesses.
}
computer-lost = Your code held: the computer ran out of rows.

## Lists of row numbers or of colours, as in "1, 2 and 4"

# Adds an item that is not the last.
list-next = { $list }, { $item }
list-last = { $list } and { $item }

## Colours. There is a message for each part that a colour plays, so that each can have its own case and article.

# The colour of a peg, standing alone, as a screen reader says it.
colour = { $colour ->
   *[red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [white] white
    [orange] orange
    [turquoise] turquoise
    [pink] pink
    [brown] brown
}
# The colour itself, as the subject of `claim-out`, `claim-in`, `claim-in-hole` and `claim-not-in-hole`, and nowhere else.
colour-subject = { $colour ->
   *[red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [white] white
    [orange] orange
    [turquoise] turquoise
    [pink] pink
    [brown] brown
}
# The colour itself, in the list of `claim-among` ("1 of red and blue"), and nowhere else.
colour-among = { $colour ->
   *[red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [white] white
    [orange] orange
    [turquoise] turquoise
    [pink] pink
    [brown] brown
}

## A hint's first step: what the marks prove. These are statements of logic, so keep "exactly", "at least" and "not" exact.
## $claim is one of the `claim-` messages. They are used nowhere else, so give them the word order that these three need.

fact-row = Row { $row } shows that { $claim }.
# $reason is one of the `reason-` messages.
fact-row-because = Row { $row } shows that { $claim }: { $reason }.
# $rows is a list of two or more numbers. No row of them proves it alone.
fact-rows = Rows { $rows } together show that { $claim }.
# $colours is a list of $count `colour-subject`s. None of them is in the code.
claim-out = { $count ->
    [one] { $colours } is not in the code
   *[other] { $colours } are not in the code
}
# The same, but each of them is in the code.
claim-in = { $count ->
    [one] { $colours } is in the code
   *[other] { $colours } are in the code
}
# $colours is a list of two or more `colour-among`s. $count counts colours, not pegs.
claim-among = { $bound ->
   *[exactly] exactly
    [at-least] at least
} { $count ->
    [one] { $count } of { $colours } is in the code
   *[other] { $count } of { $colours } are in the code
}
# $count is 1 to 8.
claim-pegs = the code has { $bound ->
   *[exactly] exactly
    [at-least] at least
} { $count } { $colour ->
   *[red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [white] white
    [orange] orange
    [turquoise] turquoise
    [pink] pink
    [brown] brown
} { $count ->
    [one] peg
   *[other] pegs
}
# $colour is a `colour-subject`. The hole is one of the code's, counted from the left.
claim-in-hole = { $colour } is in the { $hole ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
} hole
claim-not-in-hole = { $colour } is not in the { $hole ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
} hole
# "That row" is the one that the sentence began with. $count can be 0.
claim-placed = { $count ->
    [one] exactly { $count } of that row's pegs is in the right place
   *[other] exactly { $count } of that row's pegs are in the right place
}
# Each reason is a main clause, after a colon.
reason-none-placed = none of that row's pegs is in the right place
reason-colour-lacking = the code must have a colour that the row lacks
reason-none-marked = none of that row's pegs earned a mark
reason-all-marked = all of that row's pegs earned a mark
reason-some-marked = { $count } of that row's pegs earned a mark

## A hint's second step: why "this", the guess now in the row, is good. Of $codes that are possible now, no more than
## $worst will be after it. $bound is "about" when that is only an estimate.

advice-opening = There are no marks to learn from yet, so start with this.
advice-leaves = { $bound ->
   *[exact] Its marks will leave at most { $worst } of the { $codes } possible codes.
    [about] Its marks will leave at worst about { $worst } of the { $codes } possible codes.
}
advice-only = Only this code fits all the marks.
advice-possible = { $bound ->
   *[exact] This could be the code. If it is not, its marks will leave at most { $worst } of the { $codes } possible codes.
    [about] This could be the code. If it is not, its marks will leave at worst about { $worst } of the { $codes } possible codes.
}
advice-test = { $bound ->
   *[exact] This cannot be the code, but it is a good test: its marks will leave at most { $worst } of the { $codes } possible codes.
    [about] This cannot be the code, but it is a good test: its marks will leave at worst about { $worst } of the { $codes } possible codes.
}
# Follows `advice-test`. $worst counts codes.
advice-rival = A guess that could win may leave { $worst }.

## The review's story, in one or two of these sentences

story-narrowed = The game was decided on row { $row }: its marks left only one possible code.
story-picked = { $codes ->
    [one] The game was decided on row { $row }: a lucky pick from { $codes } possible code.
   *[other] The game was decided on row { $row }: a lucky pick from { $codes } possible codes.
}
# That row was the worst guess of a game that was won.
story-slip = { $fault ->
    [nothing] Row { $row } cost the most: it told nothing new.
   *[little] Row { $row } cost the most: it ruled out too few codes.
}
story-saved-by-luck = Luck made up for weak guessing.
story-no-waste = No guess was wasted.
story-missed = The game was lost on row { $row }: the marks already left only one possible code, and this was not it.
story-lost-ground = { $fault ->
    [nothing] Most ground was lost on row { $row }: it told nothing new.
   *[little] Most ground was lost on row { $row }: it ruled out too few codes.
}
story-unlucky = No guess was wasted, but the marks were unlucky.
story-gave-up = { $codes ->
    [one] You gave up with { $codes } possible code left.
   *[other] You gave up with { $codes } possible codes left.
}
story-ran-out = { $codes ->
    [one] The rows ran out with { $codes } possible code left.
   *[other] The rows ran out with { $codes } possible codes left.
}
# The player made the best guess there was on $sharp rows. $luck is one of the `luck-` messages.
review-totals = { $rows ->
    [one] Sharpest on { $sharp } of { $rows } row; in all, { $luck }.
   *[other] Sharpest on { $sharp } of { $rows } rows; in all, { $luck }.
}

## The review's sheet. What is too long is drawn smaller.

# These two head a column of guesses, about 12 letters wide. The sharpest is the one that rules out the most.
better-guess = Better guess
sharpest = Sharpest
# In that column, when the guess played was the sharpest.
review-this-one = this one
# In place of the number of codes left, on the winning row. About 6 letters fit.
review-won = won
review-key = Codes left: how many still fitted all the marks.
# "Tick" is a small line across a bar.
review-key-figures = Bars: codes before and after, on a log scale. Tick: expected.
# Remarks on a guess. About 28 letters fit, and a guess's may be followed by a comma and its marks'.
remark-only-code = the only code left
remark-chance = 1 chance in { $codes }
remark-nothing-new = told nothing new
remark-weak = weak guess
remark-good = good guess
remark-lucky = lucky marks
remark-unlucky = unlucky marks
# How many codes a guess leaves on average. $codes is text, such as "2.5" or "17k".
review-expected = { $codes } expected
# Each stands alone after a comma.
luck-good = lucky ×{ $factor }
luck-bad = unlucky ×{ $factor }
luck-even = even luck

## Said by a screen reader. $peg is a `colour` or `spoken-empty`, and $pegs is several of those with commas between.

spoken-empty = empty
spoken-hole = { $peg }, hole { $hole } of row { $row }
spoken-secret-hole = { $peg }, hole { $hole } of your code
# Follows a hole after a comma: its peg stays for the next row.
spoken-held = held
# A colour in the tray, and the digit that types it.
spoken-swatch = { $peg }, key { $key }
# Follows a colour of the tray, or a button of marks, after a comma.
spoken-chosen = chosen
# Buttons with which the player gives marks. $count counts pegs.
spoken-exact = { $count } in the right place
spoken-near = { $count } in the wrong place
# $whose is `the-code` or `your-code`.
spoken-secret = { $whose }: { $pegs }.
spoken-hidden = { $whose }: hidden.
spoken-row = Row { $row }: { $pegs }.
spoken-marks = { $exact } in the right place and { $near } in the wrong place.
# These two are said of a row: the player is giving its marks now; it is part of a contradiction.
spoken-marking = Being marked.
spoken-flagged = Flagged.
spoken-codes-left = Codes left: { $codes }.
spoken-better-guess = Better guess: { $pegs }.
# $expected is a `review-expected`.
spoken-sharpest = Sharpest: { $pegs }; { $expected }.
spoken-was-sharpest = This guess was the sharpest.
spoken-placed = Placed: { $peg }.
spoken-removed = Removed: { $peg }.
# A colour was picked from the tray.
spoken-picked = Chosen: { $peg }.
spoken-draft = The row is now: { $pegs }.
spoken-cleared = The row is empty.

## A saved game that cannot be read. These are clauses: the capital and the full stop are added.

# $cause is one of the others, or another error.
damaged = it is damaged: { $cause }
damaged-number = the game's number is not a number
damaged-secret = the secret is missing
damaged-extra-row = row { $row } comes after the end of the game
damaged-marks = the marks of row { $row } do not fit the secret
# $pegs is the row as the file has it, in quotes.
damaged-draft = the row { $pegs } does not fit this game
