# Model-made from en.ftl.

bad-pegs = eine Partie hat 2 bis 8 Stifte, nicht { $pegs }
bad-colours = eine Partie hat 2 bis 10 Farben, nicht { $colours }
bad-repeats = für doppelte Farben gilt yes, guesses oder no, nicht { $text }
too-few-colours = ein Code aus { $pegs } Stiften ohne doppelte Farben braucht mindestens { $pegs } Farben, nicht { $colours }

bad-digit = { $text } ist keine Farbe: schreib eine Ziffer pro Stift, 1 bis 9 und dann 0
bad-size = ein Code hat 2 bis 8 Stifte, nicht { $pegs }
wrong-size = { $code } hat { $found } Stifte, diese Partie aber { $pegs }
wrong-colour = { $code } enthält Farbe { $colour }, diese Partie hat aber nur { $colours } Farben
repeated-colour = { $code } wiederholt Farbe { $colour }, was diese Regeln nicht erlauben

bad-mark = { $text } ist keine Bewertung: schreib RICHTIG,VERSETZT, etwa 1,2
bad-clue = { $text } ist kein bewerteter Versuch: schreib VERSUCH=RICHTIG,VERSETZT, etwa 1123=1,2
too-many-marks = { $marks } Marken sind zu viele für { $pegs } Stifte
lone-near = wenn alle anderen Stifte an ihrem Platz sind, kann der letzte nicht am falschen sein

stopped = die Suche wurde gestoppt
no-code = kein Code passt zu all diesen Marken
