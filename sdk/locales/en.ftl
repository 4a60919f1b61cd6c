## Sentences

# What ends a sentence. It is added to a clause, such as an error, that is shown by itself.
full-stop = .

## Leaving a game

leave-title = Leave this game?
# The button that agrees.
leave-accept = Leave it
# "It" is the game that is being left.
leave-gives-up = It will be recorded as given up.

## Kiosk mode

kiosk-rules = The rules are locked in kiosk mode.
kiosk-files = Files and the clipboard are off in kiosk mode.

## Files and saves

no-folders = This game opens no folders.
no-files = This game has no files to open.
no-levels = This game has no levels to open.
# $name is a file's or a folder's name, and $why a sentence.
unopened = { $name } cannot be opened. { $why }
not-saved = The game could not be saved: { $cause }
# In these two, "It" is a saved game. $cause is in English.
save-newer = It was saved by a newer version of this game.
save-damaged = It is damaged: { $cause }.

## A game's store

# $key names something that the game keeps. "Inherited" is from the time before there were several players.
store-inherited = Not saved: The game's `{ $key }` is inherited, and can only be removed.
# The store is where a game keeps its data.
store-full = Not saved: The game's store is full: it holds { $limit } MB.
# A key is the name that something is kept under.
store-long-key = Not saved: The game's key `{ $key }` is longer than { $limit } bytes.

## Settings

# $key is the setting's name in its file, and $why a sentence.
setting-unused = The setting `{ $key }` is not in use. { $why }
setting-none = There is no setting `{ $key }`: this game has none.
setting-unknown = There is no setting `{ $key }`. There are: { $keys }.
# "true" and "false" are typed so in every language.
must-be-toggle = `{ $key }` must be true or false, not `{ $value }`.
must-be-integer = `{ $key }` must be a whole number from { $min } to { $max }, not `{ $value }`.
must-be-choice = `{ $key }` must be one of { $values }, not `{ $value }`.
must-be-fraction = `{ $key }` must be a number from { $min } to { $max }, not `{ $value }`.
must-be-color = `{ $key }` must be a colour such as #3584e4, not `{ $value }`.
must-be-text = `{ $key }` must be text, not `{ $value }`.
must-be-newer = `{ $key }` must be set in a newer Pegboard, not `{ $value }`.

## A plugin that fails. "It" is the game, which has just been named.

exited = It exited with status { $status }.
crashed = It crashed ({ $cause }).
hung = It did not answer for { $seconds } seconds.
# $why is in English.
nonsense = It sent something that makes no sense: { $why }.
# Both are version numbers.
newer-protocol = It needs a newer Pegboard: it speaks protocol { $theirs }, and this one { $ours }.
newer-feature = It needs a newer Pegboard: it uses `{ $need }`.
# The manifest is the file that describes a plugin, and the library is its code.
other-id = Its manifest's id is `{ $id }`, but its library's is `{ $theirs }`.
