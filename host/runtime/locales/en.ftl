### $why is a whole sentence. $cause is a clause without a capital or a full stop, and is in English where the system or a
### parser words it. What is in `backquotes` is typed so in every language.

## Opening a file

# "It" is the file, and $game the id of another game.
open-other-save = It is a save of `{ $game }`.
open-folder = { $folder } is a folder. Start a game, and open it there.
open-no-game = No game here opens { $file }.

## Finding games

# These five say where a plugin was found. Each stands alone, and must be short.
source-command-line = command line
source-folder = folder
source-installed = installed
# Installed for every user.
source-system = system
# Comes with Pegboard.
source-bundled = bundled
# In these three, "It" is a plugin.
game-disabled = It is switched off.
# $path is another plugin of the same id, which is used in its place.
game-hidden = It is hidden by { $path }.
game-waiting = It is new or has changed since its folder was added, and will not run until you agree.
game-unusable = { $path } cannot be used. { $why }
game-unknown = There is no game `{ $id }`. There are: { $ids }.
game-unplayable = { $name } cannot be played. { $why }
game-unagreed = { $name } cannot be played. { $why } To agree: { $command }
folder-missing = { $path } is not a folder.
folder-not-utf8 = { $path } cannot be added, because its path is not UTF-8.
# $name is a game that has failed.
game-stopped = { $name } stopped. { $why }
game-no-process = Its process cannot start: { $cause }.
# A plugin's library is its code.
game-changed = Its library has changed since you agreed to it.

## What is wrong with a package, which is a plugin as a file or a folder. "It" is the package.

# $manifest is a file's name.
package-no-manifest = It has no { $manifest }, so it is not a Pegboard package.
package-manifest = Its { $manifest } is wrong: { $cause }.
package-newer = It needs a newer Pegboard: { $cause }.
# Both are names such as linux-x86_64.
package-platform = It is for another platform: it has { $theirs }, and this is { $ours }.
package-libraries = It should have one .{ $extension } file in { $folder }, and has { $count }.
package-not-built = It has not been built yet: run `cargo build` in its folder.
package-archive = It is truncated, damaged or not a zip file: { $cause }.
# A symbolic link.
package-link = It contains a link, `{ $path }`, which packages may not.
package-escape = It contains a path that leaves its folder: `{ $path }`.
# $files is 2000, as text.
package-oversized = It is too large: a package may unpack to { $size } MB in { $files } files.
# Source code.
package-source = It is a plugin's source: make a package of it with `pegboard plugin pack`.
package-not-installed = No plugin `{ $id }` has been installed.
# The rest of this section are causes.
package-not-a-file = it is not an ordinary file
# The manifest is the file that describes a plugin.
manifest-newer = its manifest is in format { $format }
# Both are version numbers. "This one" is this Pegboard.
manifest-protocol = it speaks protocol { $theirs }, and this one { $ours }
manifest-format = it should say `format = { $format }`
manifest-name = its `name` is empty
manifest-extensions = it has more than { $most } `extensions`
id-reserved = the id `{ $id }` is reserved
id-malformed = `{ $id }` is not an id: use up to 64 lower-case letters, digits, - and _, starting with a letter

## Before the player agrees to a plugin. "It" is the plugin.

# These nine label the facts. Each must be short.
fact-id = Id
fact-version = Version
fact-author = Author
fact-licence = Licence
fact-files = Files
fact-clipboard = Clipboard
# What is new in this version.
fact-new = New
# Before a path.
fact-found-at = Found at
# Before an index's address.
fact-from = From
# In place of an author or a licence.
offer-not-stated = not stated
# $new and $old are versions, and $source is where the old one was found.
offer-replaces = { $new }, replacing { $old } ({ $source }) and taking over its saves
offer-replaces-newer = { $new }, replacing the NEWER { $old } ({ $source }) and taking over its saves
# "None" and "those" are files. To claim a kind of file is to offer to open it.
offer-claims-none = It claims none, and gets only those that you open with it.
# $extensions is a list such as ".sok, .xsb".
offer-claims = It is shown any { $extensions } file that you open.
offer-claims-more = It did not claim { $extensions } files before.
# The plugin can copy to the clipboard, and gets what is on the clipboard.
offer-clipboard = It can copy to it at a click or a key. It gets what is on it when you press the paste shortcut; otherwise Pegboard asks you first.
# To confine a plugin is to keep it from the rest of the computer. The brief ones must fit one line.
guard-engine-brief = Runs as portable WebAssembly, which confines it.
guard-sandbox-brief = Runs as native code, in a sandbox.
guard-files-brief = Runs as native code, and can read your files.
guard-nothing-brief = Runs as native code, which nothing confines.
guard-engine = It runs as portable WebAssembly, which confines it: it cannot read or write your files, use the network or start programs.
guard-sandbox = It runs in a sandbox, as native code: it cannot read or write your files, use the network, start programs or signal other processes.
guard-files = It is native code, and this system cannot keep it from READING YOUR FILES. It cannot write them, use the network or start programs. Agree only if you trust its author.
guard-nothing = It is native code, and this system CANNOT CONFINE it: like any program, it may reach your files and the network. Agree only if you trust its author.

## The game in progress. To set a file aside is to rename it, so that it is kept.

game-recovered = The game in progress was damaged, and was set aside as { $path }. It goes on from a moment earlier.
game-not-resumed = The game in progress could not be resumed. { $why }
# $news is a sentence or two on a game or a file, which is "It".
set-aside = { $news } It was set aside as { $path }.
# "It" is the old game, which $news tells of.
game-protected = { $news } So that it is not overwritten, this game will not be saved automatically.
unsaved = Not saved: { $why }
unsaved-yet = Not saved: { $why } You can play on, and Pegboard tries again until you leave the game.
# The last player is the previous one.
unsaved-lost = What the disk had refused of the last player's game is lost.
game-given-up = The old game was given up.

## Players

# "Their" is of the one player who is about to be removed.
player-what-goes = Their results, solutions, progress and games in progress are deleted in every game, for good. Level collections, settings and games saved as files stay.
player-taken = There is already a player called { $name }.
player-unknown = There is no player called { $name }.
player-playing = { $name } is playing in another window or command. Close that first.
player-remains = { $name } is removed, but not all their data yet: { $why } Pegboard tries again when it starts.
name-empty = A player's name cannot be empty.
name-control = A player's name cannot have control characters, and this has { $code }.
name-long = A player's name can have at most { $most } characters.
# In these three, $path is a teacher's list of players.
class-line = { $path }, line { $line }: { $why }
class-empty = { $path } has no names. Write one on each line.
class-not-text = { $path } is not plain text. Save it as text in UTF-8, with a name on each line.
# These two follow news of the file that lists the players.
roster-spare = The players were taken from its spare copy.
roster-lost = The players start afresh, and their old data is kept until that file is put back.
# These four are causes: how that file is damaged.
roster-number = { $name } cannot have the number { $number }
# Signatures are the names that a player's results are kept under.
roster-signatures = { $name } needs signatures that are nobody else's
roster-twins = two players are called { $name }
roster-next = `next` is too large

## Results

results-newer = Results that are from a newer Pegboard are not shown: { $count } in { $path }.
results-damaged = Results that are damaged are not shown: { $count } in { $path }.

## Files of settings

settings-mistake = In { $path }: { $why }
settings-mistakes = { $path } has { $count } mistakes in all.
settings-wrong = `{ $key }` is wrong: { $cause }.
settings-hopeless = There are too many mistakes to read on from line { $line }.
settings-bad-key = `{ $key }` on line { $line } cannot be read: { $cause }.
settings-bad-line = Line { $line } cannot be read: { $cause }.

## A game's store, where it keeps its records

store-backlog = Not saved: { $limit } GB of the game's changes are waiting to be written, and no more are taken until they are.
# $damage is a sentence on a file, which is "It".
store-salvaged = { $damage } It was set aside as { $file }. Records that could be copied from it: { $count }.
store-mended = { $damage } Another window has set it aside.
store-displaced = Another window had saved a different `{ $key }`, and that is kept too. To see it: { $command }

## Files

file-unread = { $path } cannot be read: { $cause }.
file-unwritten = { $path } cannot be written: { $cause }.
file-too-large = { $path } is larger than { $limit } MB.
file-damaged = { $path } is damaged: { $cause }.
file-newer = { $path } is from a newer Pegboard, and was left as it is.
# $extensions is one such as ".sok", or several that are joined by the next message.
folder-no-files = { $path } has no file that ends in { $extensions }.
either = { $one } or { $other }

## Causes, for the messages on files. "It" is the file.

# Symbolic links.
cause-link-circle = its links go round in a circle
cause-not-text = it is not text, or is UTF-16 without a byte-order mark
cause-on-line = line { $line }: { $cause }
cause-too-large = it would be larger than { $limit } MB
cause-no-locks = its file system has no locks
cause-read-only = it is read-only
cause-in-use = another program has it open
cause-empty = it is empty
cause-disk-full = the disk is full
cause-disk-faulty = the disk is full or faulty
cause-denied = another program has it open, or access is denied
cause-locked = another program has it locked
cause-no-database = it is not a database
cause-nonsense = part of it makes no sense
cause-set-aside = it is not text, and was set aside as { $file }
cause-no-store = it is not a game's store
# A database's keys.
cause-disorder = its keys are out of order
cause-store-full = it is full, since a game's store holds at most { $limit } GB
