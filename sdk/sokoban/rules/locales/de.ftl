# Model-made from en.ftl.

blocked-wall = eine Wand ist im Weg
blocked-no-way = dieses Feld hat keine Seite in dieser Richtung
blocked-crate = eine Kiste ist im Weg
blocked-player = eine andere Figur ist im Weg
blocked-wall-behind = hinter der Kiste ist eine Wand
blocked-crate-behind = hinter der Kiste steht eine andere Kiste
blocked-player-behind = hinter der Kiste steht eine andere Figur
blocked-no-crate = da ist keine Kiste zu bewegen
blocked-endless = dieser Zug würde nie enden
blocked-nobody = der Figurenwechsel trifft bei { $spot } auf niemanden
blocked-too-many = eine Partie darf höchstens { $most } Züge haben

reverse-only-pulls = eine Kiste ist im Weg: rückwärts werden Kisten gezogen
reverse-nothing-to-pull = hinter der Figur ist keine Kiste zum Ziehen
reverse-on-crate = die Figur beginnt auf einer Kiste und muss vor dem Ziehen herunterspringen
reverse-late-jump = im Rückwärtsspiel ist ein Sprung nur vor dem ersten Ziehen erlaubt
reverse-impossible = nur ein Level mit einer Figur und gewöhnlichen Schüben lässt sich rückwärts spielen
reverse-no-landing = der Sprung endet nicht auf freiem Boden, sondern bei { $spot }

illegal-move = Zug { $number } ({ $letter }) ist ungültig: { $fault }
letter-unknown = keine Richtung hat diesen Buchstaben
letter-no-push = ein Großbuchstabe schiebt, doch da ist keine Kiste
letter-unclosed = die Klammer wird nie geschlossen
moves-malformed = in den Zügen steht eine Anzahl oder Klammer ohne Gegenstück
moves-too-large = die Züge überschreiten die Grenze von { $most } Zügen und { $depth } verschachtelten Gruppen
moves-several-places = die Züge markieren die aktuelle Stelle mehrmals mit *

level-line = Zeile { $line }: { $flaw }
level-other-game = es ist ein Level für { $game }: öffne es in diesem Spiel
level-too-large = das Brett überschreitet die Grenze von { $side } Zeilen, { $side } Spalten und { $depth } verschachtelten Gruppen
level-malformed = im Brett steht eine Anzahl oder Klammer ohne Gegenstück
level-not-a-number = in { $key } steht { $word }, und das ist keine Zahl
level-two-orders = es hat zwei verschiedene { $key }-Zeilen
level-spare-numbers = { $key } hat { $numbers } Nummern, doch zu nummerieren gibt es nur { $pieces }
level-spare-crate = die Nummern passen nicht: für Kiste { $number } bei { $spot } bleibt kein Ziel
level-spare-goal = die Nummern passen nicht: für Ziel { $number } bei { $spot } bleibt keine Kiste
level-no-player = es gibt keine Figur
level-no-crates = es gibt keine Kisten
level-apart = kein Wechsel erreicht die Figur bei { $spot }
level-between-cells = das Zeichen bei { $spot } steht zwischen zwei Feldern
level-not-enclosed = es ist nicht geschlossen: die Figur kann bei { $spot } hinauslaufen
level-misjoined = die Ränder passen bei { $spot } nicht zusammen: ergänze eine Zeile oder Spalte
level-unequal = es gibt nicht gleich viele Kisten und Ziele: { $crates } zu { $goals }
level-bad-symbol = { $symbol } ist kein Levelzeichen

file-no-levels = die Datei enthält kein Level
file-not-text = die Datei ist kein Text oder UTF-16 ohne Byte-Order-Mark; speichere sie als UTF-8
file-sokosave = das ist eine .sokosave-Partie, deren Format im Quellcode von SokoSave steht, der uns fehlt; öffne stattdessen ihr Rätsel
file-nested = das ist ein Archiv in einem Archiv; entpacke zuerst das äußere
file-tar = das ist ein tar-Archiv; entpacke es zuerst
file-other-xml = die Datei ist XML, aber kein .slc: sie enthält <{ $root }> statt <SokobanLevels>
file-member = { $name }: { $cause }
file-xml = Zeile { $line }: das XML ist beschädigt: { $cause }
xml-stops-short = es bricht vorzeitig ab
xml-nested-level = ein Level beginnt in einem anderen
file-archive = die Datei lässt sich nicht entpacken: { $cause }
archive-cut-short = ihr Inhaltsverzeichnis fehlt, sie ist also vielleicht unvollständig
limit-bytes = die Datei hat mehr als die erlaubten { $most } Bytes
limit-unpacked = die Datei hat entpackt mehr als die erlaubten { $most } Bytes
limit-credit = die Autorennamen aller Level haben zusammen mehr als die erlaubten { $most } Bytes
limit-entries = das Archiv hat mehr als die erlaubten { $most } Dateien und Ordner
limit-lines = die Datei hat mehr als die erlaubten { $most } Zeilen
limit-tabs = die Datei hat mehr als die erlaubten { $most } Tabulatoren
limit-levels = die Datei hat mehr als die erlaubten { $most } Level
limit-tiles = alle Bretter haben zusammen mehr als die erlaubten { $most } Felder
