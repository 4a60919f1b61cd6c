# The code-breaker's errors, in the words of ../../locales. Each is a clause: the capital and the full stop are added.

## Rules

bad-pegs = a game has 2 to 8 pegs, not { $pegs }
bad-colours = a game has 2 to 10 colours, not { $colours }
# "yes", "guesses" and "no" are typed as part of a game number, so they stay in English. $text has its quotes.
bad-repeats = repeats is yes, guesses or no, not { $text }
too-few-colours = a code of { $pegs } pegs without repeats needs at least { $pegs } colours, not { $colours }

## Codes. $code is in digits, such as 1231, and $colour is one of its digits.

# $text has its quotes.
bad-digit = { $text } is not a colour: write one digit a peg, 1 to 9 and then 0
bad-size = a code has 2 to 8 pegs, not { $pegs }
wrong-size = { $code } has { $found } pegs, but this game has { $pegs }
wrong-colour = { $code } uses colour { $colour }, but this game has only { $colours } colours
repeated-colour = { $code } repeats colour { $colour }, which these rules do not allow

## Marks. EXACT and NEAR stand for the numbers of pegs in the right place and in the wrong place. $text has its quotes.

bad-mark = { $text } is not a mark: write EXACT,NEAR, such as 1,2
bad-clue = { $text } is not a marked guess: write GUESS=EXACT,NEAR, such as 1123=1,2
too-many-marks = { $marks } marks are too many for { $pegs } pegs
lone-near = when every other peg is in its place, the last one cannot be in the wrong place

## Searching

stopped = the search was stopped
no-code = no code fits all of these marks
