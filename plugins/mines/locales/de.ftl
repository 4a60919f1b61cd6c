# Model-made from en.ftl.

intro = Öffne jedes Feld ohne Mine. Eine Zahl zählt die Minen, die sie berühren. Raten musst du nie.
numbers-title = Zahlen
numbers-help = Eine Zahl zählt die Minen in den Feldern, die sie an einer Kante oder Ecke berühren: bis zu 8 bei Quadraten, 6 bei Sechsecken und 12 bei Dreiecken. Klicke auf ein Feld, um es zu öffnen. Du gewinnst, wenn alle sicheren Felder offen sind.
flags-title = Flaggen
flags-help = Ein Rechtsklick setzt eine Flagge auf ein Feld mit Mine. Berührt eine Zahl so viele Flaggen, wie sie zeigt, klicke sie an, um ihre übrigen Felder zu öffnen. Eine Zahl, die zu viele berührt, bekommt eine rote Scheibe.
no-guess-title = Niemals raten
no-guess-help = Es gibt immer ein Feld, bei dem du sicher sein kannst: durch eine Zahl, durch zwei mit gemeinsamen Feldern oder durch die Zahl der übrigen Minen. Ein Tipp zeigt, welches und warum.
first-cell-title = Das erste Feld
first-cell-help = Das erste Feld ist immer sicher. Beginne auf dem Punkt, um dasselbe Minenfeld zu spielen wie alle mit dieser Partienummer. Jeder andere Start hat sein eigenes Minenfeld.
key-arrows = Pfeile
key-shift-arrows = Umschalt+Pfeile
key-choose = Feld wählen
key-choose-several = Mehrere Felder wählen
key-open = Feld öffnen, oder die Felder um seine Zahl
key-flag = Flagge setzen oder entfernen

grid = Raster
squares = Quadrate
hexagons = Sechsecke
triangles = Dreiecke
width = Breite
height = Höhe
mines = Minen
mines-help = Höchstens 3 je 10 Felder.
small-squares = Quadrate, klein
medium-squares = Quadrate, mittel
large-squares = Quadrate, groß
small-hexagons = Sechsecke, klein
medium-hexagons = Sechsecke, mittel
large-hexagons = Sechsecke, groß
small-triangles = Dreiecke, klein
medium-triangles = Dreiecke, mittel
large-triangles = Dreiecke, groß
bad-grid = Es gibt kein Raster namens { $name }.
bad-size = Kein Minenfeld misst { $width } mal { $height }.
too-few-mines = Ein Minenfeld braucht mindestens eine Mine.
too-many-mines = Ein Minenfeld von { $width } mal { $height } fasst höchstens { $most } Minen, nicht { $mines }.

mines-left = Minen übrig
mines-left-meaning = Alle Minen abzüglich der Flaggen, die du gesetzt hast, ob richtig oder falsch.
of-mines = von { $mines }
prompt = Öffne alle sicheren Felder. Rechtsklick oder Leertaste setzt eine Flagge.
prompt-first = Jedes erste Feld ist sicher. Der Punkt öffnet für alle dasselbe Minenfeld.
has-flag = Dieses Feld hat eine Flagge. Entferne sie, um es zu öffnen.
already-open = Dieses Feld ist schon offen.
no-number = Dieses Feld zeigt keine Zahl.
open-first = Öffne zuerst ein Feld. Das erste ist immer sicher.
open-takes-no-flag = Auf ein offenes Feld passt keine Flagge.
wrong-flag-count = { $number ->
    [one] Diese { $number } öffnet ihre Felder, sobald sie { $number } Flagge berührt. Sie berührt { $flags }.
   *[other] Diese { $number } öffnet ihre Felder, sobald sie { $number } Flaggen berührt. Sie berührt { $flags }.
}

cell-covered = Verdeckt
cell-start = Verdeckt, mit dem Punkt
cell-flag = Flagge
cell-mine = Mine
cell-empty = Leer
cell-crowded = { $number }, zu viele Flaggen
cells-circled = Umkreist
cells-dotted = Gepunktet

hint-first = Das erste Feld, das du öffnest, ist immer sicher. Beginne mit diesem.
hint-unproved = Unbewiesene Flaggen zählen nicht.
hint-satisfied = { $number ->
    [1] Diese 1 berührt schon ihre Mine
    [2] Diese 2 berührt schon ihre beiden Minen
   *[other] Diese { $number } berührt schon all ihre Minen
}, also { $verdict ->
    [flag] ist die markierte Flagge falsch
    [flags] sind die markierten Flaggen falsch
    [cell] ist das markierte Feld sicher
   *[cells] sind die markierten Felder sicher
}.
hint-full = { $number ->
    [1] Diese 1 berührt nur ein verdecktes Feld, also ist das eine Mine.
    [2] Diese 2 berührt nur zwei verdeckte Felder, also sind beide Minen.
   *[other] Diese { $number } berührt nur { $spelt } verdeckte Felder, also sind alle Minen.
}
hint-within = Die { $side ->
    [left] linke { $number }
    [right] rechte { $number }
    [upper] obere { $number }
    [lower] untere { $number }
   *[none] { $number }
} braucht { $more ->
    [yes] noch { $spelt }
   *[no] { $spelt }
} { $count ->
    [one] Mine
   *[other] Minen
} im Gepunkteten. Das genügt der { $other_side ->
    [left] linken { $other }
    [right] rechten { $other }
    [upper] oberen { $other }
    [lower] unteren { $other }
   *[none] { $other }
}, also { $verdict ->
    [flag] ist die markierte Flagge falsch
    [flags] sind die markierten Flaggen falsch
    [cell] ist das markierte Feld sicher
   *[cells] sind die markierten Felder sicher
}.
hint-overlap = Die { $side ->
    [left] linke { $number }
    [right] rechte { $number }
    [upper] obere { $number }
    [lower] untere { $number }
   *[none] { $number }
} braucht { $more ->
    [yes] noch { $spelt }
   *[no] { $spelt }
} { $count ->
    [one] Mine
   *[other] Minen
}, doch die { $other_side ->
    [left] linke { $other }
    [right] rechte { $other }
    [upper] obere { $other }
    [lower] untere { $other }
   *[none] { $other }
} erlaubt nur { $other_count ->
    [one] eine
   *[other] { $other_spelt }
} im Gepunkteten.
hint-all-found = Alle Minen sind gefunden, also { $verdict ->
    [flag] ist die markierte Flagge falsch
    [flags] sind die markierten Flaggen falsch
    [cell] ist das markierte Feld sicher
   *[cells] sind die markierten Felder sicher
}.
hint-count = { $count ->
    [one] Nur eine Mine ist übrig, und diese { $number } braucht sie im Gepunkteten.
   *[other] Nur { $spelt } Minen sind übrig, und diese { $number } braucht sie im Gepunkteten.
}
hint-count-circled = { $count ->
    [one] Nur eine Mine ist übrig, und die umkreisten Zahlen brauchen sie im Gepunkteten.
   *[other] Nur { $spelt } Minen sind übrig, und die umkreisten Zahlen brauchen sie im Gepunkteten.
}
hint-so = { $verdict ->
    [mine] Also ist das markierte Feld eine Mine.
    [mines] Also sind die markierten Felder Minen.
    [flag] Also ist die markierte Flagge falsch.
    [flags] Also sind die markierten Flaggen falsch.
    [cell] Also ist das markierte Feld sicher.
   *[cells] Also sind die markierten Felder sicher.
}
spelt = { $count ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { $count }
}

already-begun = Die Partie hat schon begonnen.
other-kind = Das Minenfeld ist nicht von der Art, die erstellt wurde.
not-at-start = Ein Minenfeld wird an seinem Start geöffnet.
no-such-cell = Das Minenfeld hat kein Feld { $cell }.
bad-letter = Das Minenfeld enthält { $letter }, doch ein Feld ist „*“ oder „.“.
bad-rows = Das Minenfeld hat nicht { $height } Zeilen zu je { $width } Feldern.
bad-mine-count = { $laid ->
    [one] Das Minenfeld hat { $laid } Mine, nicht { $mines }.
   *[other] Das Minenfeld hat { $laid } Minen, nicht { $mines }.
}
start-outside = Der Start liegt außerhalb des Minenfelds.
start-on-mine = Der Start liegt auf einer Mine.
needs-guess = Das Minenfeld lässt sich nicht ohne Raten räumen.
