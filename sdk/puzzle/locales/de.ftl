# Model-made from en.ftl.

group-moves = Züge
group-game = Partie
new-game = Neue Partie
restart = Neustart
undo = Rückgängig
redo = Wiederholen
hint = Tipp
daily = Rätsel des Tages
by-number = Nach Nummer…
copy-number = Partienummer kopieren
stop-dealing = Erstellen abbrechen
look = Am Cursor umsehen
erase = Löschen
play-hint = Tipp ausführen
no-undo = Es gibt keinen Zug zum Zurücknehmen.
no-redo = Es gibt keinen Zug zum Wiederholen.
game-over = Die Partie ist vorbei.
no-hint = Von hier aus gibt es keinen Tipp. „Rückgängig“ führt vielleicht zu einem zurück.
at-stake = Sie geht verloren und wird nicht gewertet.

subtitle-daily = Rätsel des Tages · { $number }
subtitle = Partie { $number }
time = Zeit
best-time = Rekord { $time }
paused = Pause
solved = Gelöst.
solved-with-help = Gelöst, mit Hilfe.
solved-in = Gelöst in { $time }.
solved-in-with-help = Gelöst in { $time }, mit Hilfe.
solved-after-loss = Gelöst, auch wenn die Partie als verloren zählt.
lost = Diese Partie ist verloren. Du kannst Züge zurücknehmen und ohne Wertung weiterspielen.
too-many-moves = Eine Partie hat höchstens { $most } Züge.

none-found = Für diese Optionen wurde kein Rätsel gefunden. Probiere andere.
dealing = Wird erstellt…
no-puzzle = Kein Rätsel
deal-again = Starte eine neue Partie oder ändere die Optionen.

results-title = Partien und Ergebnisse
results-help = Eine Partie hat ein einziges Ergebnis: das bei ihrem ersten Ende. Nach einem Tipp, oder wenn du sie früher schon beendet hast, zählt sie als mit Hilfe gespielt. Die Uhr läuft, sobald du anfängst. Bist du weg, steht sie still, und das Brett ist verdeckt.
time-meaning = Wie lange du seit deiner ersten Eingabe an einem Rätsel sitzt. Zeit fern vom Brett zählt nicht.
assisted = Mit Hilfe
assisted-meaning = Mit einem Tipp gespielt, oder an einem Rätsel, das du schon beendet oder zu dem du schon einen Tipp bekommen hast. Das zählt als Partie, aber nicht als Sieg oder Rekord.
daily-meaning = Das Rätsel, das heute alle mit denselben Optionen bekommen. Es wechselt um Mitternacht UTC.

game-number = Partienummer
game-number-meaning = Der Name eines Rätsels samt seinen Regeln. Mit ihr bekommen alle dasselbe Rätsel.
number-copied = Die Partienummer ist in der Zwischenablage.
no-number = Diese Partie hat keine Nummer.
number-title = Partie nach Nummer
number-accept = Spielen
number-text = Dieselbe Nummer ergibt für alle dasselbe Rätsel.
number-text-at-stake = Dieselbe Nummer ergibt für alle dasselbe Rätsel. Die laufende Partie geht verloren.
number-bad-end = Eine Partienummer endet auf eine ganze Zahl, nicht auf `{ $typed }`.
number-lacks = In dieser Nummer fehlt `{ $key }`.
number-too-long = Diese Nummer hat zu viele Teile für dieses Spiel.
rule = { $setting } { $value }

bad-move = Zug { $number } ist nicht möglich. { $cause }
bad-undone = Es sind mehr Züge zurückgenommen als gespeichert.
bad-seal = Das Rätsel, sein Startwert oder seine Optionen wurden verändert.
bad-seed = Der Startwert ist keine ganze Zahl.
bad-deal = Das Rätsel ist beschädigt: { $cause }.
bad-moves = Die Züge sind beschädigt: { $cause }.

cell = { $name }, Zeile { $row }, Spalte { $column }
cells-changed = { $count ->
    [one] { $count } Feld hat sich geändert
   *[other] { $count } Felder haben sich geändert
}
cell-list = { $title }: { $cells }
more-cells = und noch { $count }
cells-at-sides = An den Seiten
cells-at-corners = An den Ecken
cells-marked = Markiert
cells-tinted = Getönt
