# Model-made from en.ftl.

language-name = Deutsch
preferences-language = Sprache
language-system = Wie das System

add = Hinzufügen
back-to-game = Zurück zum Spiel
cancel = Abbrechen
choose = Wählen
close = Schließen
delete = Löschen
install = Installieren
more = Mehr
remove = Entfernen
remove-ask = Entfernen…
replace = Ersetzen
save = Speichern
try-again = Noch einmal

key-ctrl = Strg
key-alt = Alt
key-shift = Umschalt
key-left = Links
key-right = Rechts
key-up = Oben
key-down = Unten
key-enter = Enter
key-space = Leertaste
key-escape = Esc
key-backspace = Rücktaste
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-tab = Tab
key-keypad = Num { $key }
key-ctrl-arrows = Strg+Pfeile
key-alt-arrows = Alt+Pfeile
key-wheel = Mausrad
key-alt-wheel = Alt+Mausrad

action-launcher = Alle Spiele
action-open = Öffnen…
action-save-as = Speichern unter…
action-zoom-in = Vergrößern
action-zoom-out = Verkleinern
action-zoom-fit = Zoom auf 100 %
action-full-screen = Vollbild
action-scoreboard = Bestenliste
action-results = Ergebnisse
action-settings = Spieloptionen
action-players = Spieler
action-next-player = Nächster Spieler
action-preferences = Einstellungen
action-plugins = Plugins
action-help = Anleitung
action-shortcuts = Tastenkürzel
action-menu = Menü
action-quit = Beenden

group-file = Datei
group-view = Ansicht
menu-prompt = Befehl suchen
menu-nothing = Kein Befehl passt.
menu-unavailable = Das geht gerade nicht.

launcher-title = Wähle ein Rätsel
launcher-hint = Oder zieh eine Leveldatei, einen Spielstand oder ein Plugin auf dieses Fenster.
launcher-empty = Noch keine Spiele
launcher-empty-hint = Installiere eines unter „Plugins“.
launcher-broken = { $count ->
    [one] { $count } Plugin ist nicht spielbar.
   *[other] { $count } Plugins sind nicht spielbar.
}
launcher-see-why = Warum?
launcher-continue = Weiter
launcher-play = Spielen
launcher-progress = { $games ->
    [one] { $wins } von { $games } gewonnen
   *[other] { $wins } von { $games } gewonnen
}

preferences-theme = Design
theme-system = Wie der Desktop
theme-light = Hell
theme-dark = Dunkel
preferences-motion = Weniger Bewegung
preferences-motion-help = Figuren springen an ihren Platz, und zum Sieg gibt es kein Konfetti.
preferences-wheel = Mausrad spult Züge vor und zurück
preferences-wheel-help = Über dem Brett. Alt mit dem Mausrad verschiebt dann die Ansicht.

notice-dismiss = Schließen
notice-saved = Als { $file } gespeichert.
notice-exported = { $file } exportiert.

chooser-open-file = Datei öffnen
chooser-open-folder = Ordner öffnen
chooser-open = Öffnen
chooser-pick = Datei wählen
chooser-install = Plugin installieren
chooser-continue = Weiter
chooser-plugin-folder = Plugin-Ordner hinzufügen
chooser-save = Partie speichern
chooser-export = Exportieren
chooser-busy = Eine Dateiauswahl ist schon offen.
chooser-too-late = Das Spiel, das { $file } angefordert hat, wurde geschlossen.
path-label = Pfad
path-help = Keine Dateiauswahl hat geantwortet. Gib den Pfad ein oder füge ihn ein.
path-empty = Gib einen Pfad ein oder drücke „Abbrechen“.
path-is-folder = Das ist ein Ordner. Ergänze einen Dateinamen.
replace-title = { $name } ersetzen?
replace-text = { $path } gibt es schon.

players-add = Hinzufügen…
players-rename = Umbenennen…
players-playing = Spielt
player-name = Name
player-add-title = Spieler hinzufügen
player-add-help = Fortschritt, Lösungen und Ergebnisse hat jeder Spieler für sich.
player-rename-title = { $name } umbenennen
player-rename = Umbenennen
player-rename-help = Alles bleibt erhalten.
player-remove-title = { $name } entfernen?
player-remove-word = entfernen
player-remove-label = Gib zur Bestätigung „{ $word }“ ein
player-remove-refusal = Gib zur Bestätigung „{ $word }“ ein.
player-guest = { $name } spielt als Gast, und nichts wird gespeichert: { $why }

class-title = Wer spielt?
class-choose = Wähle deinen Namen.
class-progress = Wähle deinen Namen. Schon dran gewesen: { $played } von { $all }.
turn-end-title = Diese Runde beenden?
turn-end-text = { $name } ist noch nicht fertig. Die Partie wird als aufgegeben gewertet.
kiosk-leave-title = Kioskmodus verlassen?
kiosk-leave-in-turn = Pegboard wird für alle geschlossen. Eine laufende Partie wird als aufgegeben gewertet.
kiosk-leave-text = Pegboard wird für alle geschlossen. Die Ergebnisse bleiben erhalten.

browse = Stöbern
plugins-install = Installieren…
plugins-hint = Spiele und Updates findest du unter „Stöbern“. Oder zieh eine .pegboard-Datei auf dieses Fenster.
plugins-folders = Ordner
plugins-forget-folder = Hier nicht mehr suchen
plugins-add-folder = Ordner hinzufügen…
plugins-installed-in = Plugins werden in { $folder } installiert.
plugin-origin = Von { $index }
plugin-review = Prüfen…
plugin-settings = Optionen…
plugin-switch-on = Einschalten
plugin-switch-off = Ausschalten
plugin-remove-title = { $name } entfernen?
plugin-remove-text = Spielstände, Optionen und Ergebnisse bleiben erhalten, falls du es wieder installierst.
plugin-ready = { $name } ist spielbereit.
plugin-unplayable = { $name } ist nicht spielbar. { $why }
plugin-uninstallable = { $name } lässt sich nicht installieren. { $why }
plugin-count = { $count ->
    [one] { $count } Plugin
   *[other] { $count } Plugins
}

consent-allow-title = { $name } zulassen?
consent-allow = Zulassen
consent-install-title = { $name } installieren?
consent-unchecked = Niemand hat geprüft, was es über sich sagt.
consent-needless = Es braucht keine Zustimmung.

browse-back = Zurück zu Plugins
browse-search = Suchen
browse-indexes = Indizes…
browse-update-all = Alle Updates ({ $count })
browse-waiting = Suche nach Neuem…
browse-unread = { $count } Indizes waren nicht lesbar. Den Grund nennt „Indizes…“.
browse-foreign = { $version }; du hast { $yours }, aus anderer Quelle
browse-megabytes = { $size } MB
browse-no-index = Noch kein Index
browse-no-index-advice = Ein Index ist eine signierte Liste von Plugins, die jeder veröffentlichen kann. Pegboard bringt keinen mit.
browse-add-index = Index hinzufügen…
browse-no-plugin = Kein Plugin für dieses System
browse-update = Update
browse-replace = Ersetzen…
browse-installing = Installiere…
browse-installed = Installiert
indexes-title = Indizes
indexes-add = Index hinzufügen
indexes-add-help = Füge die Zeile mit Adresse und Schlüssel ein, die der Herausgeber angibt.
indexes-checking = Seine Liste wird geprüft…

search-nothing = Nichts gefunden
search-clear-advice = Esc leert die Suche.
search-filter-advice = Ein anderer Filter zeigt vielleicht mehr.
search-waiting = Suche läuft…
list-empty = Hier ist nichts
list-hint = Ein Klick wählt, ein Rechtsklick markiert.
row-fewer = Weniger

settings-title = Optionen für { $game }
settings-none = { $game } hat keine Optionen.
settings-presets = Vorlagen
settings-defaults = Standardwerte
settings-defaults-tip = Nichts ändert sich, bis du anwendest oder speicherst.
settings-apply = Anwenden
settings-not-in-play = Eine laufende Partie behält ihre Regeln.
settings-restart = Das startet eine neue Partie.
settings-apply-or-save = „Anwenden“ gilt, bis du das Spiel verlässt, „Speichern“ auch danach.
number-less = Weniger
number-more = Mehr
color-red = Rot
color-orange = Orange
color-yellow = Gelb
color-green = Grün
color-teal = Petrol
color-blue = Blau
color-purple = Lila
color-grey = Grau
color-ink = Tinte
color-own = Eigene

intro-dismiss = Alles klar
paste-title = In { $game } einfügen?
paste-text = Das Spiel sieht dann, was du zuletzt kopiert hast. Strg+V fügt ohne Nachfrage ein.
paste = Einfügen
upgrade-installed = Version { $version } ist installiert.
upgrade-reopen = Spiel neu öffnen
upgrade-gone = Dieses Spiel wurde entfernt oder ausgeschaltet. Du kannst weiterspielen, bis du es verlässt.
failure-unloadable = { $game } lässt sich nicht laden
failure-stopped = { $game } läuft nicht mehr
failure-restart = Ab dem letzten Zug fortsetzen
failure-new-game = Neue Partie starten
failure-log = Seine Ausgabe steht in { $file }

help-title = So spielst du { $game }
help-terms = Begriffe
shortcut-pan = Ansicht verschieben
shortcut-next-button = Nächste Schaltfläche
shortcut-history = Durch den Verlauf gehen
shortcut-explore = Brett erkunden
shortcut-explore-in-order = Der Reihe nach erkunden
shortcut-explore-click = An dieser Stelle klicken

reader-board = Brett
reader-board-undescribed = Dieses Spiel beschreibt sein Brett nicht.
reader-nothing-that-way = Dort ist nichts.
reader-history = Verlauf
reader-sections = Abschnitte
reader-entry-broken = nicht spielbar
reader-entry-begun = begonnen
reader-entry-done = geschafft
reader-had-turn = War schon dran.

term-games = Partien
term-games-meaning = Alle beendeten Partien: gewonnen, verloren oder aufgegeben, mit oder ohne Hilfe.
term-wins = Siege
term-wins-meaning = Die Partien, die ohne Hilfe gewonnen wurden.
term-assisted = Mit Hilfe
term-assisted-meaning = Mit Hilfe gespielt, etwa mit einem Tipp. Das zählt als Partie, aber nicht als Sieg oder Rekord.
term-best = Rekord
term-best-meaning = Der beste Wert aller Siege ohne Hilfe.
term-average = Schnitt
term-average-meaning = Der Mittelwert der Siege ohne Hilfe.
term-worst = Negativ
term-worst-meaning = Der Negativrekord: der schlechteste Wert aller Siege ohne Hilfe.
term-total = Summe
term-total-meaning = Die Summe über die Siege ohne Hilfe.
term-explained = { $term }: { $meaning }
scoreboard-player = Spieler
scoreboard-change-player = Spieler wechseln
scoreboard-previous = Vorige Liste
scoreboard-next = Nächste Liste
scoreboard-assisted = Mit Hilfe, daher nicht als Sieg gezählt: { $count }.
scoreboard-chart = { $metric } pro Sieg
scoreboard-thousands = { $count }k
scoreboard-millions = { $count }M

results-each-game = Nach Partie
results-each-player = Nach Spieler
results-empty = Noch keine Ergebnisse.
results-averages = Zum Schnitt zählen nur Siege ohne Hilfe.
results-latest = Die neuesten { $shown } von { $count }.
results-all = Insgesamt { $count }, das neueste zuerst.
results-delete = Löschen…
results-unselected = Markiere ein Ergebnis unter „Nach Partie“.
results-export = CSV-Export…
results-delete-title = Dieses Ergebnis löschen?
results-delete-text = Es lässt sich nicht wiederherstellen.
results-date = { $day }.{ $month }.{ $year } { $time }
results-game-number = Partie { $number }
results-games = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
results-won = { $count } gewonnen
results-assisted = { $count } mit Hilfe
results-lost = { $count } verloren
results-gave-up = { $count } aufgegeben
outcome-won = Gewonnen
outcome-lost = Verloren
outcome-gave-up = Aufgegeben
outcome-finished = Beendet
outcome-assisted = { $outcome }, mit Hilfe
