# Model-made from en.ftl.

intro = Die Zahlen nennen die Längen der gefüllten Blöcke jeder Zeile und Spalte. Zieh mit der Maus zum Füllen, mit der rechten Taste zum Auskreuzen.
clues-title = Vorgaben
clues-help = Ein Block ist eine Folge gefüllter Felder. Die Zahlen neben einer Zeile oder über einer Spalte sind die Längen ihrer Blöcke, der Reihe nach, mit mindestens einem leeren Feld dazwischen. Erfülle alle Vorgaben, um zu gewinnen. Es gibt genau eine Lösung, und raten musst du nie.
marking-title = Markieren
marking-help = Klicke oder zieh, um Felder zu füllen. Mit der rechten Maustaste oder mit Umschalt kreuzt du die aus, die leer bleiben müssen; Kreuze sind nur Notizen. Gezogen wird in gerader Linie, und andere Markierungen bleiben stehen. Beginnst du aber auf einer Markierung, wird gelöscht.
board-title = Was das Brett zeigt
board-help = Eine Zahl verblasst, wenn ihr Block gefüllt ist und deine Markierungen ihm keinen anderen Platz lassen. Eine Zeile oder Spalte, deren Vorgabe nicht mehr erfüllbar ist, bekommt einen Rahmen und ein Ausrufezeichen. Beides geschieht ohne Blick auf die Lösung.
start-title = Wo du anfängst
start-help = Such nach langen Blöcken. Ein 7er-Block in 10 Feldern bedeckt die mittleren 4, wo er auch beginnt. Jedes markierte Feld verrät dir dann etwas über die Zeile oder Spalte, die dort kreuzt. Ein Tipp zeigt den leichtesten solchen Schritt und sagt, warum er gilt.
key-arrows = Pfeile
key-shift-arrows = Umschalt+Pfeile
key-choose = Feld wählen
key-choose-line = Felder in einer Linie wählen
key-fill = Füllen oder Markierung löschen
key-cross = Auskreuzen oder Markierung löschen
key-clear = Löschen
key-drop = Ziehen oder Auswahl abbrechen

width = Breite
height = Höhe

filled = Gefüllt
filled-meaning = Wie viele Felder du gefüllt hast, von allen, die die Vorgaben verlangen.
of-cells = von { $cells }
prompt = Zieh mit der Maus, um Felder zu füllen. Die rechte Taste kreuzt sie aus.
does-not-fit = { $line ->
    [row] Die Markierungen in Zeile { $number } passen nicht zur Vorgabe.
   *[column] Die Markierungen in Spalte { $number } passen nicht zur Vorgabe.
}

cell-blank = Leer
cell-filled = Gefüllt
cell-crossed = Kreuz
cells-tinted = Getönt
clue = { $line ->
    [row] Zeile { $number }: { $runs }
   *[column] Spalte { $number }: { $runs }
}
clue-met = erfüllt
clue-broken = passt nicht

wrong-fill = Das gefüllte Feld in Zeile { $row }, Spalte { $column } ist falsch. Nimm es zurück.
wrong-cross = Das Kreuz in Zeile { $row }, Spalte { $column } ist falsch. Nimm es zurück.
wrong-marks = Diese { $cells } Markierungen sind falsch. Nimm sie zurück.
hint-finished = { $line ->
    [row] Zeile { $number } hat alles, was ihre Vorgabe verlangt. Kreuze den Rest aus.
   *[column] Spalte { $number } hat alles, was ihre Vorgabe verlangt. Kreuze den Rest aus.
}
hint-packed = { $line ->
    [row] Zeile { $number } ist gerade lang genug für ihre Vorgabe, lässt sich also nur auf eine Art füllen.
   *[column] Spalte { $number } ist gerade lang genug für ihre Vorgabe, lässt sich also nur auf eine Art füllen.
}
hint-middle = { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } hat einen { $run }er-Block in { $length } Feldern. Wo er auch beginnt, er bedeckt { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
}.
hint-enough = { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } braucht { $needed ->
    [one] { $needed } gefülltes Feld
   *[other] { $needed } gefüllte Felder
} und hat nur { $needed } ohne Kreuz.
hint-overlap = Die Blöcke in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } haben nur { $spare ->
    [one] { $spare } Feld
   *[other] { $spare } Felder
} Spielraum. Wo die { $run } auch beginnt, sie bedeckt { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
}.
hint-longest = Kein Block in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } ist länger als { $run }, also ist der getönte fertig. Kreuze { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
} aus.
hint-edge = Der { $which ->
    [first] erste
   *[next] nächste
} Block von { $end ->
    [left] links
    [right] rechts
    [top] oben
   *[bottom] unten
} in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } ist { $run } lang. Er enthält das getönte Feld, also auch { $cells ->
    [1] dieses
   *[other] diese { $cells }
}.
hint-gap = { $line ->
    [row] Der kürzeste übrige Block in Zeile { $number } ist { $shortest } lang. Diese Lücke ist zu klein dafür, also kreuze sie aus.
   *[column] Der kürzeste übrige Block in Spalte { $number } ist { $shortest } lang. Diese Lücke ist zu klein dafür, also kreuze sie aus.
}
hint-reach = Der einzige übrige Block in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } ist { $run } lang. Er enthält das Getönte, erreicht also { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
} nicht.
hint-join = { $line ->
    [row] Gefüllt ergäbe dieses Feld einen { $joined }er-Block, doch in Zeile { $number } ist keiner länger als { $longest }. Kreuze es aus.
   *[column] Gefüllt ergäbe dieses Feld einen { $joined }er-Block, doch in Spalte { $number } ist keiner länger als { $longest }. Kreuze es aus.
}
hint-complete = In { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } passt kein längerer Block als { $run } auf den getönten, er ist also fertig. Kreuze { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
} aus.
hint-placed = { $line ->
    [row] Die anderen Blöcke und die Markierungen in Zeile { $number } lassen diesem { $run }er-Block nur einen Platz.
   *[column] Die anderen Blöcke und die Markierungen in Spalte { $number } lassen diesem { $run }er-Block nur einen Platz.
}
hint-confined = Ein { $run }er-Block in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } passt nur in die getönten Felder. Wo er auch beginnt, er bedeckt { $cells ->
    [1] dieses Feld
   *[other] diese { $cells }
}.
hint-always = Wie die Blöcke in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } auch um die Markierungen liegen, sie bedecken { $cells ->
    [1] dieses Feld. Fülle es.
   *[other] diese { $cells } Felder. Fülle sie.
}
hint-never = Wie die Blöcke in { $line ->
    [row] Zeile
   *[column] Spalte
} { $number } auch um die Markierungen liegen, keiner bedeckt { $cells ->
    [1] dieses Feld. Kreuze es aus.
   *[other] diese { $cells } Felder. Kreuze sie aus.
}

no-such-cell = Das Brett hat kein Feld { $cell }.
bad-size = Das Brett misst { $width } mal { $height }. Eine Seite hat { $least } bis { $most } Felder.
bad-letter = Die Lösung enthält { $letter }, was weder „#“ noch „.“ ist.
bad-solution = Die Lösung misst nicht { $width } mal { $height } wie die Vorgaben.
bad-clue = { $line ->
    [row] Die Vorgabe für Zeile { $number } passt nicht zur Lösung.
   *[column] Die Vorgabe für Spalte { $number } passt nicht zur Lösung.
}
needs-guess = Die Vorgaben lassen sich nicht ohne Raten lösen.
