### The text of Pegboard's window. "Pegboard" is a name, and is never translated.
### A label that ends in … opens a dialog.

## The language

# This language's own name for itself, as the Preferences dialog lists it: Deutsch, not German.
language-name = English
preferences-language = Language
# The language that the computer is set to.
language-system = Like the system

## Buttons that many dialogs have. Keep them short.

add = Add
back-to-game = Back to the game
cancel = Cancel
# Takes the selected player, level or file.
choose = Choose
close = Close
delete = Delete
install = Install
# Shows further buttons.
more = More
remove = Remove
remove-ask = Remove…
replace = Replace
save = Save
try-again = Try again

## Keys, by what is printed on them. They are joined with +, as in Ctrl+Shift+S.

# Spell it the same in sentences, where a Mac then has Cmd in its place. Likewise Alt, for Option.
key-ctrl = Ctrl
key-alt = Alt
key-shift = Shift
# The four arrow keys.
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-enter = Enter
key-space = Space
key-escape = Escape
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-tab = Tab
# A key of the number pad. $key is a digit, a sign, or the name of Enter.
key-keypad = Keypad{ $key }
key-ctrl-arrows = Ctrl+arrows
# The mouse's wheel.
key-alt-arrows = Alt+arrows
key-wheel = Wheel
key-alt-wheel = Alt+wheel

## Commands, in the menu and on toolbars

# Leaves the game for the screen that lists them all.
action-launcher = All games
action-open = Open…
action-save-as = Save as…
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-zoom-fit = Zoom to 100%
action-full-screen = Full screen
action-scoreboard = Scoreboard
action-results = Results
action-settings = Game settings
action-players = Players
action-next-player = Next player
# Pegboard's own settings, as against a game's.
action-preferences = Preferences
action-plugins = Plugins
action-help = How to play
action-shortcuts = Shortcuts
action-menu = Menu
action-quit = Quit

## The menu

# Groups of commands. A game's group of the same name is merged with it.
group-file = File
group-view = View
menu-prompt = Type to find a command
menu-nothing = No command matches.
menu-unavailable = That cannot be done now.

## The launcher

launcher-title = Choose a puzzle
launcher-hint = Or drop a level file, a saved game or a plugin on this window.
launcher-empty = No games yet
launcher-empty-hint = Install one under Plugins.
launcher-broken = { $count ->
    [one] { $count } plugin cannot be played.
   *[other] { $count } plugins cannot be played.
}
launcher-see-why = See why
# Two short buttons on a game's card: go on with the game in progress, or start one.
launcher-continue = Continue
launcher-play = Play
# At most about 24 letters.
launcher-progress = { $games ->
    [one] { $wins } of { $games } game won
   *[other] { $wins } of { $games } games won
}

## Preferences

preferences-theme = Theme
theme-system = Like the desktop
theme-light = Light
theme-dark = Dark
preferences-motion = Reduce motion
preferences-motion-help = Pieces jump to their places, and a win has no confetti.
# The mouse's wheel.
preferences-wheel = The wheel undoes and redoes
preferences-wheel-help = Over the board. Alt with the wheel then moves the view.

## Notices

# Closes a notice.
notice-dismiss = Dismiss
notice-saved = Saved as { $file }.
notice-exported = Exported { $file }.

## Files

# Titles of the file chooser, each followed by its button unless that is a common one.
chooser-open-file = Open a file
chooser-open-folder = Open a folder
chooser-open = Open
chooser-pick = Choose a file
chooser-install = Install a plugin
# Goes on to the next step.
chooser-continue = Continue
chooser-plugin-folder = Add a folder of plugins
chooser-save = Save the game
# Both a title and a button.
chooser-export = Export
chooser-busy = A file chooser is already open.
chooser-too-late = The game that asked for { $file } has been closed.
path-label = Path
path-help = No file chooser answered, so type or paste the path.
path-empty = Type a path, or press Cancel.
path-is-folder = That is a folder. Add a name for the file.
# $name is that of a file or of a plugin.
replace-title = Replace { $name }?
replace-text = { $path } already exists.

## Players

players-add = Add…
players-rename = Rename…
# Marks the player whose turn it is at the computer. Short.
players-playing = Playing
player-name = Name
player-add-title = Add a player
player-add-help = Each player has their own progress, solutions and results.
player-rename-title = Rename { $name }
player-rename = Rename
player-rename-help = They keep everything.
player-remove-title = Remove { $name }?
# One word, which the player must type to have a player removed. It is the $word below.
player-remove-word = remove
player-remove-label = Type “{ $word }” to go ahead
player-remove-refusal = Type “{ $word }” to go ahead.
player-guest = { $name } is a guest, for whom nothing is kept: { $why }

## The kiosk, where a class takes turns

class-title = Who is playing?
class-choose = Choose your name.
class-progress = Choose your name. { $played } of { $all } have had a turn.
turn-end-title = End this turn?
turn-end-text = { $name } has not finished. The game will be recorded as given up.
kiosk-leave-title = Leave the kiosk?
kiosk-leave-in-turn = Pegboard closes for everyone. A game under way is recorded as given up.
kiosk-leave-text = Pegboard closes for everyone. The results are kept.

## The Plugins screen

# The screen that offers plugins to download, and the button that opens it.
browse = Browse
plugins-install = Install…
plugins-hint = To find games and updates, choose Browse. Or drop a .pegboard file on this window.
plugins-folders = Folders
plugins-forget-folder = Stop looking here
plugins-add-folder = Add a folder…
plugins-installed-in = Plugins are installed in { $folder }.
# $index is the address of the index that a plugin was installed from.
plugin-origin = From { $index }
# Shows what a new plugin is, and asks whether it may run.
plugin-review = Review…
plugin-settings = Settings…
plugin-switch-on = Switch on
plugin-switch-off = Switch off
plugin-remove-title = Remove { $name }?
plugin-remove-text = Its saves, settings and results are kept, in case you install it again.
plugin-ready = { $name } is ready to play.
# $why is a whole sentence, here and in the next.
plugin-unplayable = { $name } cannot be played. { $why }
plugin-uninstallable = { $name } cannot be installed. { $why }
plugin-count = { $count ->
    [one] { $count } plugin
   *[other] { $count } plugins
}

## Consent to a plugin

consent-allow-title = Allow { $name }?
consent-allow = Allow
consent-install-title = Install { $name }?
consent-unchecked = Nobody has checked what it says of itself.
consent-needless = It needs no consent.

## The Browse screen. An index is a signed list of plugins on the web.

browse-back = Back to Plugins
# The prompt in a search field.
browse-search = Search
browse-indexes = Indexes…
browse-update-all = Update all ({ $count })
browse-waiting = Looking for news…
# $count is at least 2. "Indexes…" is the button above.
browse-unread = { $count } indexes could not be read. Indexes… says why.
browse-foreign = { $version }; yours is { $yours }, from elsewhere
browse-megabytes = { $size } MB
browse-no-index = No index yet
browse-no-index-advice = An index is a signed list of plugins, which anyone can publish. Pegboard comes with none.
browse-add-index = Add an index…
browse-no-plugin = No plugin for this system
# These four stand at the end of a plugin's row. Short.
browse-update = Update
browse-replace = Replace…
browse-installing = Installing…
browse-installed = Installed
indexes-title = Indexes
indexes-add = Add an index
indexes-add-help = Paste the line that its publisher gives, with its address and its key.
indexes-checking = Checking its listing…

## Lists and searches

search-nothing = Nothing found
search-clear-advice = Escape clears the search.
search-filter-advice = Another filter may have more.
search-waiting = Searching…
list-empty = Nothing here
list-hint = Click to choose, or right-click to select.
# Hides the buttons that More showed.
row-fewer = Fewer

## Settings and forms

settings-title = { $game } settings
settings-none = { $game } has no settings.
settings-presets = Presets
settings-defaults = Use the defaults
settings-defaults-tip = Nothing changes until you apply or save.
settings-apply = Apply
# These three stand beside the buttons, in little room.
settings-not-in-play = A game in progress keeps the rules that it was dealt under.
settings-restart = This starts a new game.
settings-apply-or-save = Apply lasts until you leave the game. Save also keeps it for later.
# The buttons that lower and raise a number.
number-less = Less
number-more = More
color-red = Red
color-orange = Orange
color-yellow = Yellow
color-green = Green
color-teal = Teal
color-blue = Blue
color-purple = Purple
color-grey = Grey
# Nearly black.
color-ink = Ink
color-own = Your own

## A game in play

# Dismisses the note that introduces a game.
intro-dismiss = Got it
paste-title = Paste into { $game }?
paste-text = The game will see whatever you last copied. Ctrl+V pastes without asking.
paste = Paste
upgrade-installed = Version { $version } is installed.
upgrade-reopen = Reopen the game
upgrade-gone = This game has been removed or switched off. You can play on until you leave it.
failure-unloadable = { $game } cannot be loaded
failure-stopped = { $game } has stopped
failure-restart = Restart from the last move
failure-new-game = Start a new game
failure-log = What it printed is in { $file }

## Help

help-title = How to play { $game }
# The heading of the glossary.
help-terms = Terms
shortcut-pan = Move the view
shortcut-next-button = Next button
shortcut-history = Step through the history
# These three are for a player with a screen reader, who goes from part to part of the board and hears each.
shortcut-explore = Explore the board
shortcut-explore-in-order = Explore it in order
shortcut-explore-click = Click where you are

## Said by a screen reader, and never shown

# The picture that a game is played on.
reader-board = Board
reader-board-undescribed = This game does not describe its board.
# The player, exploring the board with the arrows, has come to its edge.
reader-nothing-that-way = Nothing that way.
# The slider that goes through the moves made.
reader-history = History
# The list of a list's parts, such as collections of levels.
reader-sections = Sections
# These three follow the name of an entry in a list, such as a level, after a comma.
reader-entry-broken = cannot be played
reader-entry-begun = begun
reader-entry-done = done
# Follows a pupil's name.
reader-had-turn = Has had a turn.

## The scoreboard. A board is what results are compared on: a level, or a set of rules.

# Each term is also a column's heading, so it must be short. Best, Average, Worst and Total stand on a line above the name of a figure, such as Moves.
term-games = Games
term-games-meaning = Every game that was finished: won, lost or given up, with or without help.
term-wins = Wins
term-wins-meaning = The games that were won without help.
term-assisted = Assisted
term-assisted-meaning = Played with help, such as a hint. It counts as a game, but not as a win or towards a best.
term-best = Best
term-best-meaning = The best figure from any win without help.
term-average = Average
term-average-meaning = The mean over the wins without help.
term-worst = Worst
term-worst-meaning = The worst figure from any win without help.
term-total = Total
term-total-meaning = The sum over the wins without help.
term-explained = { $term }: { $meaning }
scoreboard-player = Player
scoreboard-change-player = Change player
scoreboard-previous = Previous board
scoreboard-next = Next board
scoreboard-assisted = Assisted, and so not counted as wins: { $count }.
# Over a chart of how many wins took how many moves, say. $metric is a label such as Moves or Time.
scoreboard-chart = { $metric } per win
# So many thousands, and millions, over a narrow bar of the chart. One letter, if possible.
scoreboard-thousands = { $count }k
scoreboard-millions = { $count }M

## Results

# Two tabs.
results-each-game = Each game
results-each-player = Each player
results-empty = No results yet.
results-averages = Averages are of the wins without help.
results-latest = The latest { $shown } of { $count }.
results-all = { $count } in all, the latest first.
results-delete = Delete…
results-unselected = Select a result under Each game.
results-export = Export as CSV…
results-delete-title = Delete this result?
results-delete-text = It cannot be brought back.
# $month and $day have two digits, and $time is such as 14:05:59.
results-date = { $year }-{ $month }-{ $day } { $time }
# The number that a game was dealt from.
results-game-number = Game { $number }
results-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# How many of a player's games ended so. They are joined with commas, in little room.
results-won = { $count } won
results-assisted = { $count } with help
results-lost = { $count } lost
results-gave-up = { $count } given up
# How one game ended.
outcome-won = Won
outcome-lost = Lost
outcome-gave-up = Gave up
outcome-finished = Finished
# $outcome is one of those four.
outcome-assisted = { $outcome }, with help
