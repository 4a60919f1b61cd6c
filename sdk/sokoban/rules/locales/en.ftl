### Each message is a clause, without a capital or a full stop: it follows a colon, or is made a sentence.
### $spot is a cell's row and column, such as 3,4. $most and $side are fixed limits in the thousands or millions. They are
### text, and select no plural.

## What stops a move. The player is the figure on the board.

blocked-wall = a wall is in the way
blocked-no-way = this cell has no side that way
blocked-crate = a crate is in the way
blocked-player = another player is in the way
blocked-wall-behind = the crate has a wall behind it
blocked-crate-behind = the crate has another crate behind it
blocked-player-behind = the crate has another player behind it
blocked-no-crate = there is no crate to move
blocked-endless = that move would never end
# A level may have several players, who take turns.
blocked-nobody = the change of player lands on nobody, at { $spot }
blocked-too-many = a game has at most { $most } moves, which is the limit

## Reverse play starts from the solved level. The player may first jump anywhere, and then pulls the crates back.

reverse-only-pulls = a crate is in the way: in reverse, crates are pulled
reverse-nothing-to-pull = there is no crate behind the player to pull
reverse-on-crate = the player starts on a crate, and must jump off it before pulling
reverse-late-jump = a jump belongs before the first pull of reverse play
reverse-impossible = only a level with one player and the usual pushes can be played in reverse
reverse-no-landing = the jump does not land on free floor, but at { $spot }

## Moves that are written as letters

# $number counts from 1. $fault is one of the next three, or what stops a move.
illegal-move = move { $number } ({ $letter }) is illegal: { $fault }
letter-unknown = no direction has that letter
# "A capital" is a capital letter, which stands for a push.
letter-no-push = a capital pushes, and there is no crate to push
# "It" is a bracket.
letter-unclosed = it is never closed
# A count repeats a letter, or a group in brackets: 3(lu).
moves-malformed = the moves have a count or a bracket with nothing to match it
moves-too-large = the moves are past the limit of { $most } moves and { $depth } nested groups
moves-several-places = the moves mark the current place with * more than once

## Why a level cannot be played. "It" is the level.

# $flaw is any other message of this section.
level-line = line { $line }: { $flaw }
level-other-game = it is a level for { $game }: open it in that game
level-too-large = the board is past the limit of { $side } rows, { $side } columns and { $depth } nested groups
level-malformed = the board has a count or a bracket with nothing to match it
# $key is "boxorder" or "goalorder", which starts a line that numbers the crates or the goals.
level-not-a-number = its { $key } has { $word }, which is not a number
level-two-orders = it has two different { $key } lines
# $pieces counts crates or goals.
level-spare-numbers = { $key } has { $numbers } numbers, but there are only { $pieces } to number
level-spare-crate = the numbers do not match: no goal is left for crate { $number } at { $spot }
level-spare-goal = the numbers do not match: no crate is left for goal { $number } at { $spot }
level-no-player = there is no player
level-no-crates = there are no crates
# "The one" is another player.
level-apart = no change of player can reach the one at { $spot }
level-between-cells = the symbol at { $spot } stands between two cells
level-not-enclosed = it is not enclosed: the player can walk out at { $spot }
# Of a board that wraps round.
level-misjoined = its edges do not fit together at { $spot }: add a row or a column
level-unequal = crates and goals are unequal: { $crates } against { $goals }
level-bad-symbol = { $symbol } is not a level symbol

## Why a file cannot be read. "It" is the file.

file-no-levels = there is no level in it
file-not-text = it is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8
file-sokosave = it is a .sokosave game, whose format is documented in SokoSave's source, which we lack; open its puzzle instead
file-nested = it is an archive within an archive; unpack the outer one first
file-tar = it is a tar archive; unpack it first
file-other-xml = it is XML, but not .slc: it holds <{ $root }> rather than <SokobanLevels>
# $name is that of a file in an archive.
file-member = { $name }: { $cause }
# $cause is one of the next two, or in English.
file-xml = line { $line }: the XML is damaged: { $cause }
xml-stops-short = it stops short
xml-nested-level = one level starts inside another
# $cause is the next, or in English.
file-archive = it cannot be unpacked: { $cause }
archive-cut-short = its list of files is missing, so it may have been cut short
limit-bytes = it has more than { $most } bytes, which is the limit
limit-unpacked = it has more than { $most } bytes when unpacked, which is the limit
limit-credit = it has more than { $most } bytes of authors' names over all its levels, which is the limit
limit-entries = it has more than { $most } files and folders, which is the limit
limit-lines = it has more than { $most } lines, which is the limit
# Tab characters.
limit-tabs = it has more than { $most } tabs, which is the limit
limit-levels = it has more than { $most } levels, which is the limit
limit-tiles = it has more than { $most } tiles in all its boards, which is the limit
