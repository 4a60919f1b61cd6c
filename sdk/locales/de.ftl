# Model-made from en.ftl.

full-stop = .

leave-title = Diese Partie verlassen?
leave-accept = Verlassen
leave-gives-up = Sie wird als aufgegeben gewertet.

kiosk-rules = Im Kioskmodus sind die Regeln gesperrt.
kiosk-files = Im Kioskmodus sind Dateien und Zwischenablage gesperrt.

no-folders = Dieses Spiel öffnet keine Ordner.
no-files = Dieses Spiel hat keine Dateien zum Öffnen.
no-levels = Dieses Spiel hat keine Level zum Öffnen.
unopened = { $name } lässt sich nicht öffnen. { $why }
not-saved = Die Partie konnte nicht gespeichert werden: { $cause }
save-newer = Der Spielstand stammt aus einer neueren Version dieses Spiels.
save-damaged = Der Spielstand ist beschädigt: { $cause }.

store-inherited = Nicht gespeichert: Der Eintrag `{ $key }` des Spiels ist geerbt und kann nur entfernt werden.
store-full = Nicht gespeichert: Der Speicher des Spiels ist voll, er fasst { $limit } MB.
store-long-key = Nicht gespeichert: Der Schlüssel `{ $key }` des Spiels ist länger als { $limit } Bytes.

setting-unused = Die Option `{ $key }` wird nicht verwendet. { $why }
setting-none = Es gibt keine Option `{ $key }`: Dieses Spiel hat keine.
setting-unknown = Es gibt keine Option `{ $key }`. Es gibt: { $keys }.
must-be-toggle = `{ $key }` muss true oder false sein, nicht `{ $value }`.
must-be-integer = `{ $key }` muss eine ganze Zahl von { $min } bis { $max } sein, nicht `{ $value }`.
must-be-choice = `{ $key }` muss einer der Werte { $values } sein, nicht `{ $value }`.
must-be-fraction = `{ $key }` muss eine Zahl von { $min } bis { $max } sein, nicht `{ $value }`.
must-be-color = `{ $key }` muss eine Farbe wie #3584e4 sein, nicht `{ $value }`.
must-be-text = `{ $key }` muss Text sein, nicht `{ $value }`.
must-be-newer = `{ $key }` lässt sich nur in einem neueren Pegboard setzen, hier nicht auf `{ $value }`.

exited = Es hat sich mit Status { $status } beendet.
crashed = Es ist abgestürzt ({ $cause }).
hung = Es hat { $seconds } Sekunden lang nicht geantwortet.
nonsense = Es hat etwas Unverständliches gesendet: { $why }.
newer-protocol = Es braucht ein neueres Pegboard: Es spricht Protokoll { $theirs }, dieses Pegboard { $ours }.
newer-feature = Es braucht ein neueres Pegboard: Es verwendet `{ $need }`.
other-id = Sein Manifest hat die ID `{ $id }`, seine Bibliothek aber `{ $theirs }`.
