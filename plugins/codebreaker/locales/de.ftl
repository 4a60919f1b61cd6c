# Model-made from en.ftl.

intro = Finde die verborgene Farbreihe. Wähle eine Farbe, klicke auf ein Loch und drücke OK, wenn die Reihe voll ist. Jede volle Marke ist ein Stift am richtigen Platz, jeder Ring eine richtige Farbe am falschen Platz. Welcher Stift es ist, verraten sie nicht.
help-breaking-title = Den Code knacken
help-breaking = Wähle eine Farbe und klicke auf ein Loch, oder zieh Stifte aus dem Vorrat und aus früheren Reihen. Zieh einen Stift aus der Reihe, um ihn zu entfernen. Ein Rechtsklick hält einen Stift für die nächste Reihe fest. Drücke OK, wenn die Reihe voll ist. Bis dahin nimmt „Rückgängig“ jede Änderung zurück.
help-marks-title = Marken
help-marks = Eine volle türkise Marke ist ein Stift der richtigen Farbe am richtigen Platz. Ein gelber Ring ist eine richtige Farbe am falschen Platz. Graue Punkte sind der Rest. Ein Stift bringt höchstens eine Marke, und die Reihenfolge der Marken verrät nichts.
help-coach-title = Der Trainer
help-coach = Bitte um einen Tipp, und der Trainer nennt etwas, das die Marken beweisen. Frag noch einmal, und er zeigt einen Versuch. Je nach Optionen zählt er auch die übrigen Codes und warnt, wenn ein Versuch einer früheren Reihe widerspricht. Eine Partie mit irgendetwas davon zählt als mit Hilfe gespielt und ist kein Rekord. Die Analyse nach der Partie zeigt, wo sie gewonnen oder verloren wurde, und zählt nicht als Hilfe.
help-computer-title = Der Computer als Knacker
help-computer = Wähle im Menü „{ mode-mark }“, um dir einen Code auszudenken und jeden Versuch zu bewerten, oder „{ mode-watch }“, um einen Code einzugeben und zuzusehen. Passt kein Code zu deinen Marken, werden die widersprüchlichen Reihen hervorgehoben: Klicke eine an, um sie zu korrigieren.
help-numbers = Jeder Code, den der Computer ausgibt, hat eine Nummer. Kopiere sie im Menü, dann können Freunde dieselbe Partie spielen. Der Code des Tages ist für alle gleich und wechselt um Mitternacht UTC.
keys-digits = 1 bis 9, 0
key-digit = Stift setzen oder Zahl der Marken angeben
key-sideways = Loch oder Art der Marke wählen
key-up-down = Farbe des Stifts ändern oder Reihe zum Korrigieren wählen
key-backspace = Stift zurücknehmen
key-delete = Loch leeren

meaning-guess = Die Reihe, in der du bist, von allen, die du für den Code hast.
meaning-guesses = Wie viele Reihen ein Sieg gebraucht hat, die letzte mitgezählt.
meaning-time = Wie lange du seit deinem ersten Stift spielst, ohne Pausen.
meaning-codes-left = Wie viele Codes noch zu allen bisherigen Marken passen.
meaning-result = Wie diese Partie gewertet wird.
meaning-assisted = Du hattest Hilfe oder hast diesen Code schon gespielt; die Partie zählt daher nicht für Rekord und Schnitt.
meaning-strategy = Wie der Computer seine Versuche wählt.
meaning-optimal = Keine Spielweise braucht im Schnitt weniger Versuche.
meaning-optimal-play = Der niedrigste Schnitt an Versuchen, der unter diesen Regeln möglich ist.
meaning-entropy = Der Versuch, dessen Marken am meisten verraten dürften; er wird genommen, wenn die Suche nach dem besten zu lange dauern würde.
meaning-koyama-lai = Die bestmögliche Spielweise für „{ name-classic }“ mit höchstens fünf Versuchen, 1993 von Koyama und Lai gefunden.
meaning-daily = Ein Code, der bis Mitternacht UTC für alle gleich ist.
meaning-within-five = Der Computer braucht nie mehr als fünf Versuche.
meaning-sampled = Nach einem Teil der Codes beurteilt, weil es zu viele sind, um alle zu prüfen.
meaning-better-guess = Ein Versuch, der meist viel mehr Codes ausgeschlossen hätte als deiner.
meaning-sharpest = Der Versuch, der im Schnitt die wenigsten Codes übrig lässt.
meaning-expected = Wie viele Codes ein Versuch im Schnitt übrig lässt.
meaning-lucky = Die Marken ließen weniger Codes übrig als erwartet; ×2 heißt etwa halb so viele.
meaning-unlucky = Die Marken ließen mehr Codes übrig als erwartet; ×2 heißt etwa doppelt so viele.
term-expected = Erwartet
term-lucky = Glück
term-unlucky = Pech

group-game = Partie
group-row = Reihe
group-coach = Trainer
group-board = Brett
group-computer = Computer
group-difficulty = Schwierigkeit
group-ways = Spielarten
group-numbers = Partienummern

setting-pegs = Stifte
setting-colours = Farben
setting-rows = Reihen
setting-repeats = Doppelte Farben
repeats-yes = Überall
repeats-guesses = Nur in Versuchen
repeats-no = Nirgends
setting-mode = Deine Rolle
setting-remaining = Übrige Codes zählen
setting-remaining-help = Zählt als Hilfe.
setting-warnings = Vor Widersprüchen warnen
setting-warnings-help = Nennt die Reihe, der ein Versuch widerspricht. Zählt als Hilfe.
setting-hints = Tipps anbieten
setting-hints-help = Einen zu nehmen zählt als Hilfe.
setting-review = Analyse nach der Partie anbieten
setting-symbols = Symbole auf den Stiften
symbols-digits = Ziffern
symbols-shapes = Formen
symbols-none = Keine
setting-within-five = Nie mehr als fünf Versuche
setting-within-five-help = Gilt für „{ name-classic }“. Sonst ist der Schnitt einen Hauch besser, doch es können sechs werden.
bad-rows = Eine Partie hat 1 bis { $most } Reihen, nicht { $rows }.

mode-break = Code knacken
mode-mark = Computer bewerten
mode-watch = Dem Computer zusehen
daily = Code des Tages
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-harder = Schwerer
level-hardest = Extrem
name-cracker = Knacker
name-classic = Klassisch
name-challenge = Knifflig
name-bulls-and-cows = Bullen & Kühe
name-super = Super
name-custom = Eigene Regeln

rules = { $pegs } Stifte, { $colours } Farben, { $repeats ->
   *[yes] doppelte erlaubt
    [guesses] keine doppelten im Code
    [no] nirgends doppelte
}
rules-rows = { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
}
game-number = Partie { $number }

new = Neue Partie
pause = Pause
reveal = Code aufdecken
ok = OK
undo = Rückgängig
redo = Wiederholen
hold = Stift festhalten
fill = Mit einer Farbe füllen
clear = Reihe leeren
hint = Tipp
show-guess = Versuch zeigen
review = Analyse
close-review = Analyse schließen
figures = Zahlen zeigen
check-marks = Meine Marken prüfen…
change-symbols = Symbole wechseln
enter-number = Partie nach Nummer…
copy-number = Nummer kopieren

give-up-title = Aufgeben?
give-up-text = Die Partie wird als aufgegeben gewertet.
number-title = Partie nach Nummer
number-text = Eine bloße Zahl wird nach den Regeln dieser Partie gespielt. Eine kopierte Nummer bringt ihre eigenen mit.
number-field = Partienummer
number-accept = Spielen
check-title = Meine Marken prüfen
check-text = Gib deinen Code ein, eine Ziffer pro Stift. Der Computer nutzt ihn nicht zum Raten.
check-accept = Prüfen
at-stake = Die laufende Partie enthält schon Versuche. Sie geht verloren und wird nicht gewertet.

game-over = Diese Partie ist vorbei. Drücke N für eine neue.
computer-playing = Der Computer spielt.
computer-thinking = Der Computer denkt nach.
nothing-to-undo = In dieser Reihe gibt es nichts zurückzunehmen, und eine bewertete Reihe bleibt stehen.
nothing-to-redo = Es gibt nichts zu wiederholen.
no-repeats = Diese Regeln erlauben keine doppelten Farben.
nothing-to-hold = Wähle zum Festhalten ein Loch mit einem Stift.
review-too-early = Die Analyse gibt es nach der Partie.
no-guess = Es gab keinen Versuch.
nothing-marked = Du hast noch keinen Versuch bewertet.
review-is-open = Schließe zuerst die Analyse.
row-not-full = { $empty ->
    [one] Fülle erst die Reihe: Ein Loch ist noch leer.
   *[other] Fülle erst die Reihe: { $empty } Löcher sind noch leer.
}
no-such-colour = Diese Partie hat nur die Farben 1 bis { $colours }.
too-many-marks = Eine Reihe hat nur { $pegs } Stifte zu bewerten.
bad-number = „{ $text }“ ist keine Partienummer wie 2718 oder 4x6-yes-10-2718.

guess = Versuch
guess-of = { $row } von { $rows }
guesses = Versuche
time = Zeit
best = Rekord { $best }
codes-left = Codes übrig
strategy = Strategie
result = Ergebnis
assisted = Mit Hilfe
optimal = Optimal
entropy = Entropie
within = höchstens { $limit }
sampled = geschätzt
optimal-play = Optimalspiel
brief-thousands = { $number }k
brief-millions = { $number }M

paused-sign = Pause
the-code = Der Code
your-code = Dein Code
legend-exact = richtiger Platz
legend-near = falscher Platz
keypad-exact = Platz richtig
keypad-near = Platz falsch

paused = Die Partie ist pausiert. Klicke aufs Brett oder drücke P, um weiterzuspielen.
first-row = Wähle eine Farbe und klicke auf ein Loch, zieh einen Stift oder tippe seine Ziffer.
row-ready = Drücke OK oder Enter, um diese Reihe bewerten zu lassen.
row-marked = Reihe { $row } hat { $exact } am richtigen und { $near } am falschen Platz.
marks-caveat = Welche Stifte, verraten die Marken nicht.
contradiction = Das kann nicht der Code sein: Es widerspricht Reihe { $row }. Spielen darfst du es trotzdem.
seeking-hint = Tipp wird gesucht…
play-hint = Drücke OK, um den Versuch zu spielen.
reviewing = Partie wird analysiert…
hide-code = Setze deinen Code in die oberste Reihe und drücke OK. Der Computer schaut nicht hin.
watching = Der Computer knackt deinen Code.
think-of-code = Denk dir einen Code aus.
think-of-plain-code = Denk dir einen Code ohne doppelte Farben aus.
mark-first = Zähle die Stifte dieses Versuchs am richtigen und am falschen Platz und drücke OK.
mark-next = Bewerte diesen Versuch und drücke OK. Klicke eine frühere Reihe an, um sie zu korrigieren.
correct-row = Korrigiere die Marken von Reihe { $row } und drücke OK.
conflict-row = Kein Code passt zu den Marken von Reihe { $row }.
conflict-rows = Kein Code passt zugleich zu den Marken der Reihen { $rows }.
correct-conflict = Klicke eine hervorgehobene Reihe an, um sie zu korrigieren.
marks-right = Für { $code } stimmen alle Marken.
mark-wrong = Für { $code } müsste Reihe { $row } so lauten: { $exact } am richtigen und { $near } am falschen Platz. OK korrigiert das.
copied = { $number } kopiert. Wer die Nummer eingibt, bekommt diesen Code.
played-before = Du kennst diesen Code schon, daher zählt die Partie als mit Hilfe gespielt.
won = { $guesses ->
    [one] Geknackt in { $guesses } Versuch!
   *[other] Geknackt in { $guesses } Versuchen!
}
won-with-help = { $guesses ->
    [one] Geknackt in { $guesses } Versuch, mit Hilfe!
   *[other] Geknackt in { $guesses } Versuchen, mit Hilfe!
}
gave-up = Du hast aufgegeben. Hier ist der Code.
lost = Keine Reihe ist mehr übrig. Hier ist der Code.
computer-won = { $guesses ->
    [one] Der Computer hat deinen Code in { $guesses } Versuch geknackt.
   *[other] Der Computer hat deinen Code in { $guesses } Versuchen geknackt.
}
computer-lost = Dein Code hat gehalten: Dem Computer sind die Reihen ausgegangen.

list-next = { $list }, { $item }
list-last = { $list } und { $item }

colour = { $colour ->
   *[red] Rot
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [white] Weiß
    [orange] Orange
    [turquoise] Türkis
    [pink] Rosa
    [brown] Braun
}
colour-subject = { $colour ->
   *[red] Rot
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [white] Weiß
    [orange] Orange
    [turquoise] Türkis
    [pink] Rosa
    [brown] Braun
}
colour-among = { $colour ->
   *[red] Rot
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [white] Weiß
    [orange] Orange
    [turquoise] Türkis
    [pink] Rosa
    [brown] Braun
}

fact-row = Reihe { $row } zeigt, dass { $claim }.
fact-row-because = Reihe { $row } zeigt, dass { $claim }: { $reason }.
fact-rows = Die Reihen { $rows } zeigen zusammen, dass { $claim }.
claim-out = { $count ->
    [one] { $colours } nicht im Code ist
   *[other] { $colours } nicht im Code sind
}
claim-in = { $count ->
    [one] { $colours } im Code ist
   *[other] { $colours } im Code sind
}
claim-among = { $bound ->
   *[exactly] genau
    [at-least] mindestens
} { $count ->
    [one] { $count } der Farben { $colours } im Code ist
   *[other] { $count } der Farben { $colours } im Code sind
}
claim-pegs = der Code { $bound ->
   *[exactly] genau
    [at-least] mindestens
} { $count } { $count ->
    [one] Stift
   *[other] Stifte
} in { $colour ->
   *[red] Rot
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [white] Weiß
    [orange] Orange
    [turquoise] Türkis
    [pink] Rosa
    [brown] Braun
} hat
claim-in-hole = { $colour } im { $hole ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
    [5] fünften
    [6] sechsten
    [7] siebten
   *[8] achten
} Loch steckt
claim-not-in-hole = { $colour } nicht im { $hole ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
    [5] fünften
    [6] sechsten
    [7] siebten
   *[8] achten
} Loch steckt
claim-placed = { $count ->
    [one] genau { $count } Stift dieser Reihe am richtigen Platz ist
   *[other] genau { $count } Stifte dieser Reihe am richtigen Platz sind
}
reason-none-placed = Kein Stift dieser Reihe ist am richtigen Platz
reason-colour-lacking = Der Code muss eine Farbe haben, die der Reihe fehlt
reason-none-marked = Kein Stift dieser Reihe hat eine Marke bekommen
reason-all-marked = Jeder Stift dieser Reihe hat eine Marke bekommen
reason-some-marked = Für { $count } der Stifte dieser Reihe gab es eine Marke

advice-opening = Noch gibt es keine Marken, aus denen sich lernen ließe, also fang hiermit an.
advice-leaves = { $bound ->
   *[exact] Die Marken dafür lassen höchstens { $worst } der { $codes } möglichen Codes übrig.
    [about] Die Marken dafür lassen schlimmstenfalls etwa { $worst } der { $codes } möglichen Codes übrig.
}
advice-only = Nur dieser Code passt zu allen Marken.
advice-possible = { $bound ->
   *[exact] Das könnte der Code sein. Wenn nicht, lassen die Marken höchstens { $worst } der { $codes } möglichen Codes übrig.
    [about] Das könnte der Code sein. Wenn nicht, lassen die Marken schlimmstenfalls etwa { $worst } der { $codes } möglichen Codes übrig.
}
advice-test = { $bound ->
   *[exact] Das kann nicht der Code sein, ist aber ein guter Test: Die Marken lassen höchstens { $worst } der { $codes } möglichen Codes übrig.
    [about] Das kann nicht der Code sein, ist aber ein guter Test: Die Marken lassen schlimmstenfalls etwa { $worst } der { $codes } möglichen Codes übrig.
}
advice-rival = Ein Versuch mit Gewinnchance kann { $worst } übrig lassen.

story-narrowed = Die Partie entschied sich in Reihe { $row }: Ihre Marken ließen nur einen möglichen Code übrig.
story-picked = { $codes ->
    [one] Die Partie entschied sich in Reihe { $row }: ein Glücksgriff bei { $codes } möglichen Code.
   *[other] Die Partie entschied sich in Reihe { $row }: ein Glücksgriff unter { $codes } möglichen Codes.
}
story-slip = { $fault ->
    [nothing] Reihe { $row } hat am meisten gekostet: Sie verriet nichts Neues.
   *[little] Reihe { $row } hat am meisten gekostet: Sie schloss zu wenige Codes aus.
}
story-saved-by-luck = Glück hat schwache Versuche wettgemacht.
story-no-waste = Kein Versuch war verschenkt.
story-missed = Die Partie ging in Reihe { $row } verloren: Die Marken ließen schon nur einen Code zu, und dieser war es nicht.
story-lost-ground = { $fault ->
    [nothing] Der größte Rückschlag war Reihe { $row }: Sie verriet nichts Neues.
   *[little] Der größte Rückschlag war Reihe { $row }: Sie schloss zu wenige Codes aus.
}
story-unlucky = Kein Versuch war verschenkt, aber mit den Marken hattest du Pech.
story-gave-up = { $codes ->
    [one] Als du aufgabst, war noch { $codes } Code möglich.
   *[other] Als du aufgabst, waren noch { $codes } Codes möglich.
}
story-ran-out = { $codes ->
    [one] Als die Reihen ausgingen, war noch { $codes } Code möglich.
   *[other] Als die Reihen ausgingen, waren noch { $codes } Codes möglich.
}
review-totals = { $rows ->
    [one] Am stärksten in { $sharp } von { $rows } Reihe; insgesamt { $luck }.
   *[other] Am stärksten in { $sharp } von { $rows } Reihen; insgesamt { $luck }.
}

better-guess = Besser wäre
sharpest = Am stärksten
review-this-one = dieser
review-won = Sieg
review-key = Codes übrig: wie viele noch zu allen Marken passten.
review-key-figures = Balken: Codes vorher und nachher, logarithmisch. Strich: erwartet.
remark-only-code = der einzige übrige Code
remark-chance = Chance 1 von { $codes }
remark-nothing-new = nichts Neues
remark-weak = schwacher Versuch
remark-good = guter Versuch
remark-lucky = Glück gehabt
remark-unlucky = Pech gehabt
review-expected = { $codes } erwartet
luck-good = Glück ×{ $factor }
luck-bad = Pech ×{ $factor }
luck-even = ausgeglichen

spoken-empty = leer
spoken-hole = { $peg }, Loch { $hole } in Reihe { $row }
spoken-secret-hole = { $peg }, Loch { $hole } deines Codes
spoken-held = festgehalten
spoken-swatch = { $peg }, Taste { $key }
spoken-chosen = gewählt
spoken-exact = { $count } am richtigen Platz
spoken-near = { $count } am falschen Platz
spoken-secret = { $whose }: { $pegs }.
spoken-hidden = { $whose }: verborgen.
spoken-row = Reihe { $row }: { $pegs }.
spoken-marks = { $exact } am richtigen und { $near } am falschen Platz.
spoken-marking = Wird bewertet.
spoken-flagged = Hervorgehoben.
spoken-codes-left = Codes übrig: { $codes }.
spoken-better-guess = Besser wäre: { $pegs }.
spoken-sharpest = Am stärksten: { $pegs }; { $expected }.
spoken-was-sharpest = Dieser Versuch war der stärkste.
spoken-placed = Gesetzt: { $peg }.
spoken-removed = Entfernt: { $peg }.
spoken-picked = Gewählt: { $peg }.
spoken-draft = Die Reihe ist jetzt: { $pegs }.
spoken-cleared = Die Reihe ist leer.

damaged = der Spielstand ist beschädigt: { $cause }
damaged-number = die Partienummer ist keine Zahl
damaged-secret = der Geheimcode fehlt
damaged-extra-row = Reihe { $row } kommt nach dem Ende der Partie
damaged-marks = die Marken von Reihe { $row } passen nicht zum Geheimcode
damaged-draft = die Reihe { $pegs } passt nicht zu dieser Partie
