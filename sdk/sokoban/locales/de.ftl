# Model-made from en.ftl.

group-levels = Level
group-more-levels = Weitere Level
group-ways-to-play = Spielarten
group-history = Verlauf
group-help = Hilfe
group-lines-and-solutions = Zugfolgen und Lösungen
group-clipboard = Zwischenablage
group-view = Ansicht
group-editor = Editor
group-try = Testen
group-level = Dieses Level
group-paint = Malen
group-tools = Werkzeuge
command-levels = Level
command-previous = Voriges Level
command-next = Nächstes Level
command-next-unsolved = Nächstes ungelöstes Level
command-flip = Felder dieser Sammlung umkehren
command-random = Zufallslevel
command-daily = Level des Tages
command-cancel-dealing = Erstellen abbrechen
command-editor = Leveleditor…
command-reverse = Rückwärts spielen
command-plain = Nummern ignorieren
command-as-plain = Ohne Nummern spielen
command-next-player = Andere Figur
command-previous-player = Vorige Figur
command-restart = Neustart
command-undo = Rückgängig
command-redo = Wiederholen
command-undo-push = Schub zurück
command-redo-push = Schub vor
command-undo-move = Einen Zug zurück
command-redo-move = Einen Zug vor
command-start = Alles rückgängig
command-end = Alles wiederholen
command-play = Züge abspielen
command-stop = Stopp
command-animate = Regler animieren
command-hint = Tipp
command-solve = Lösen
command-optimize-pushes = Schübe optimieren
command-optimize-moves = Züge optimieren
command-dead-cells = Tote Felder zeigen
command-retreat = Zurückgehen
command-cancel = Suche stoppen
command-lines = Alle Zugfolgen des Levels…
command-snapshot = Zwischenstand merken…
command-watch = Lösung ansehen…
command-take-rest = Rest übernehmen
command-take-solutions = Lösungen als meine übernehmen
command-optimize-collection = Sammlung optimieren…
command-export-solutions = Meine Lösungen exportieren…
command-stop-chore = Stopp
command-copy-level = Level kopieren
command-copy-solved = Level mit Lösung kopieren
command-copy-moves = Züge kopieren
command-cut = Block ausschneiden
command-paste = Level oder Züge einfügen
command-paste-from-start = Von Anfang an spielen
command-turn = Brett drehen
command-mirror = Brett spiegeln
command-skin = Skin öffnen…
command-no-skin = Skin ablegen
command-close-editor = Editor schließen
command-test = Probespiel
command-check = Löser fragen
command-name = Titel und Autor…
command-keep = In „Meine Level“ speichern
command-export-level = Als Datei exportieren…
command-floor = Boden
command-wall = Wand
command-goal = Ziel
command-crate = Kiste
command-player = Figur
command-teammate = Weitere Figur
command-number = Kisten und Ziele nummerieren…
command-erase = Radieren
command-line = Linien
command-rectangle = Rechtecke
command-select = Block wählen
command-back-to-editor = Zurück zum Editor
command-open = Datei öffnen…
command-open-folder = Ordner öffnen…
command-edit = Bearbeiten
command-remove = Entfernen…
command-rename = Umbenennen
command-copy-line = Kopieren
command-delete = Löschen
way-up = Oben
way-up-right = Rechts oben
way-right = Rechts
way-down-right = Rechts unten
way-down = Unten
way-down-left = Links unten
way-left = Links
way-up-left = Links oben

moves = Züge
pushes = Schübe
pulls = Ziehzüge
runs = Geraden
focus = Wechsel
par = Par
placed = Am Ziel
crates = Kisten
goals = Ziele
number = Nummer

intro = Schiebe jede Kiste auf ein blaues Ziel. Lauf mit den Pfeiltasten, oder klicke auf eine Kiste und dann dorthin, wo sie hinsoll.
keys-arrows = Pfeile, Num 1 bis 9
keys-arrows-do = Laufen und schieben
keys-letters-do = Dieselben acht Richtungen
keys-escape = Esc
keys-escape-does = Anhalten oder die Kiste loslassen
help-rules-title = Die Regel dieses Spiels
help-goal-title = Worum es geht
help-goal = Schiebe jede Kiste auf ein blaues Ziel. Du kannst immer nur eine Kiste schieben und nie ziehen; eine Kiste in der Ecke bleibt also dort. Zurücknehmen kannst du beliebig viel.
help-walking-title = Laufen
help-walking = Nimm die Pfeiltasten, den Ziffernblock oder die Schaltflächen unter dem Brett. Klicke auf ein Feld, um auf dem kürzesten Weg hinzulaufen, oder zieh die Figur mit der Maus. Wo es nicht gerade nach oben oder unten geht, weichen diese Tasten zu der Seite aus, zu der du zuletzt gegangen bist. Gehst du deinen letzten Weg zurück, werden diese Züge zurückgenommen.
help-pushing-title = Schieben
help-pushing = Lauf gegen eine Kiste, um sie zu schieben. Oder klicke auf eine Kiste und dann auf ein Feld, oder zieh sie mit der Maus dorthin: Punkte zeigen, wohin sie kann. Um geradeaus zu schieben, stell dich hinter die Kiste und klicke das Feld mit der anderen Maustaste an, oder halte dabei Umschalt, Strg oder Alt.
help-teams-title = Nummern und Teams
help-teams = Haben Kisten Nummern, braucht jedes Ziel eine Kiste mit seiner Nummer. Mit „Nummern ignorieren“ im Menü spielst du das Level ohne sie. Gibt es mehrere Figuren, bewegt sich immer nur eine, und die anderen stehen im Weg: Zum Wechseln klicke eine an oder drücke O.
help-back-title = Zurückgehen
help-back = „Rückgängig“ nimmt einen Tastendruck oder eine Mausaktion zurück, die Kommataste einen Zug. „Schub zurück“ nimmt eine ganze Gerade von Schüben oder einen ganzen Weg zurück. Der Regler führt zu jedem Zug, mit „Regler animieren“ Schritt für Schritt. Zurückgenommene Züge kannst du wiederholen, bis du einen anderen machst; dann werden sie als Zugfolge aufbewahrt.
help-lines = Die Seitenleiste zeigt, was von diesem Level aufbewahrt ist: alle Lösungen, deine Zwischenstände und die Zugfolgen, die du verlassen hast. Ein Klick lädt sie. Nur die letzte Sorte wird je aufgeräumt, die am weitesten gediehene nie. Gib einer Zugfolge einen Namen, dann bleibt sie.
help-improving-title = Eine Lösung verbessern
help-improving = Lade eine Lösung, geh zurück und probiere einen anderen Weg. Triffst du wieder auf eine ihrer Stellungen, erfährst du, was du gespart oder verloren hast, und J übernimmt ihren Rest.
help-reverse-title = Rückwärts
help-reverse = Mit V stehen die Kisten anfangs auf den Zielen, und du ziehst sie an ihre Startplätze zurück. Ein Schritt von einer Kiste weg zieht sie mit, außer du hältst Umschalt; oder klicke auf die Kiste und dann auf ein Feld. Bis zum ersten Ziehen darfst du überallhin springen. Du gewinnst, wenn du am Ende auch zum Ring laufen kannst, oder sobald du auf eine Stellung triffst, die du vorwärts erreicht hast.
help-stuck-title = Wenn du feststeckst
help-stuck = Eine Warnung markiert die Kisten, durch die die Partie verloren ist, und irrt nie; bleibt sie aus, heißt das nicht, dass alles gut ist. „Tipp“ zeigt, welche Kiste wohin soll, und führt es aus, wenn du noch einmal fragst. „Lösen“ legt eine ganze Lösung auf den Regler. Ein Sieg mit einem von beiden zählt als mit Hilfe gespielt und ist kein Rekord. Das gilt nur für die Zugfolge, bei der geholfen wurde, und ein Neustart hebt es auf.
help-levels = Öffne eine Leveldatei oder einen Ordner, zieh sie aufs Fenster oder füge ein Level ein. Alles kommt in die Bibliothek unter „Level“, wo du zum Suchen einfach lostippst. Die Lösungen einer Datei kannst du als deine übernehmen. Eingefügte Zugbuchstaben werden von deiner Stellung aus gespielt. Zufallslevel sind so schwer, wie es die Optionen sagen, und das Level des Tages ist für alle gleich.
help-editor-title = Der Editor
help-editor = Wähle, was du malen willst, und klicke oder zieh; die andere Maustaste radiert. Auf der Tastatur bewegen die Richtungstasten den Rahmen, die Leertaste malt dort, und Umschalt mit einer Richtung malt unterwegs. Boden baut seine Wände selbst. Tippe eine Ziffer, um die Kisten und Ziele zu nummerieren, die du danach malst, oder 0 für keine Nummer. „Linien“ und „Rechtecke“ malen vom Drücken bis zum Loslassen. Einen gewählten Block kannst du verschieben, ausschneiden, kopieren, drehen und spiegeln. Dein Entwurf wird bei jedem Strich gesichert.

term-moves = Jeder Schritt, den du machst, Schübe eingeschlossen. Bei allen Werten ist weniger besser.
term-pushes = Die Schritte, die eine Kiste bewegen.
term-pulls = Die Schritte, die im Rückwärtsspiel eine Kiste bewegen.
term-runs = Schübe in gerader Linie. Eine neue Gerade beginnt, wenn Kiste oder Richtung wechselt.
term-focus = Wie oft du dich einer anderen Kiste zuwendest als der zuletzt geschobenen.
term-par = Die Züge und dann die Schübe der besten Lösung, die das Level mitbringt.
term-placed = Wie viele Ziele ihre Kiste haben.
term-lines = Eine Zugfolge ist eine Reihe von Zügen ab dem Start. Aufbewahrt werden die, mit denen du gewinnst oder die du verlässt.
term-crates = Wie viele Kisten das Level hat. Es braucht ebenso viele Ziele.
term-goals = Wie viele Ziele das Level hat.
term-number = Die Nummer, die Kisten und Ziele beim Malen bekommen. Drücke 0 für keine.
term-reverse = Spiele umgekehrt: Die Kisten beginnen auf den Zielen, und du ziehst sie.
term-turn = Dreht die Ansicht. Die Tasten folgen dem Bildschirm, und das Level bleibt gleich.
term-mirror = Vertauscht in der Ansicht links und rechts.
term-dead-cells = Kreuzt die Felder aus, auf denen jede Kiste festsitzt: Sie erreicht kein Ziel mehr.
term-optimize-pushes = Der Optimierer sucht nahe deiner Lösung nach einer mit weniger Schüben.
term-optimize-moves = Der Optimierer sucht nahe deiner Lösung nach einer mit weniger Zügen.
term-play = Spielt die Züge auf dem Regler ab.
term-copy-moves = Kopiert sie als LURD-Text: ein Buchstabe pro Schritt, ein großer für einen Schub.
term-all-lines = Lade eine Lösung, einen Zwischenstand oder eine Zugfolge, die du verlassen hast.

setting-difficulty = Zufallslevel
easy = Leicht
medium = Mittel
hard = Schwer
group-moving = Bewegen
setting-routes = Weg einer Kiste
fewest-pushes = Wenigste Schübe
fewest-moves = Wenigste Züge
setting-routes-help = Wenn du eine Kiste mit der Maus bewegst. Bei Gleichstand entscheidet der andere Wert.
setting-reach = Zeigen, wohin eine Kiste kann
group-playback = Wiedergabe
setting-animate-help = Jeden Zug unterwegs abspielen, statt zu springen.
setting-speed = Züge pro Sekunde
setting-warnings = Bei verlorener Stellung warnen
setting-dead-cells-help = Kreuze markieren die Felder, von denen keine Kiste ein Ziel erreicht.
setting-meetings = Melden, wenn ein Umweg eine Lösung trifft
setting-hints = Tipps anbieten
setting-solver = Löser und Optimierer anbieten
setting-think = Sekunden pro Suche

my-levels = Meine Level
played-levels = Gespielte Level
pasted-levels = Eingefügte Level
pasted-level = Eingefügt: { $title }
unreadable-collection = Unlesbare Sammlung
dealt-easy = Zufallslevel, leicht
dealt-medium = Zufallslevel, mittel
dealt-hard = Zufallslevel, schwer
generated-by = Erzeugt vom Pegboard-Projekt
untitled-level = Level ohne Titel
level-number = Level { $number }
solution = Lösung
given-solution = Lösung des Levels
snapshot-number = Zwischenstand { $number }
snapshot = Zwischenstand
line-left = Wo du aufgehört hast
line-reverse = Rückwärtsfolge
line-earlier = Frühere Zugfolge

count-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
count-pushes = { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
}
count-pulls = { $pulls ->
    [one] { $pulls } Ziehzug
   *[other] { $pulls } Ziehzüge
}
count-runs = { $runs ->
    [one] { $runs } Gerade
   *[other] { $runs } Geraden
}
count-focus = { $focus } Wechsel
origin-played = gespielt
origin-imported = importiert
origin-solver = Löser
origin-optimised = optimiert
origin-helped = mit Hilfe
line-gone = Diese Zugfolge gibt es nicht mehr.
all-lines = Alle { $count }…
also-named = Heißt auch { $name }
copied-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} kopiert.
delete-line = { $title } löschen?
delete-line-text = { $summary }. Das Löschen ist endgültig.
no-lines = Für dieses Level ist noch keine Zugfolge aufbewahrt.
no-moves = Es gibt noch keine Züge.
line-name = Name
snapshot-title = Zwischenstand merken
snapshot-accept = Merken
snapshot-text = Er enthält deine Züge und deine Stelle darin.
not-resumed = Die in diesem Level begonnene Partie lässt sich nicht fortsetzen. { $cause }
no-team-reverse = Ein Level mit mehreren Figuren lässt sich nicht rückwärts spielen.
pasted-from-start = Die eingefügten Züge lösen dieses Level vom Start aus, nicht von hier.

met-start = Rückwärts gelöst. Hier ist die Lösung, vorwärts.
met-forward = Du bist auf deine Vorwärtsfolge getroffen. Hier ist die ganze Lösung.
met-reverse = Du bist auf deine Rückwärtsfolge getroffen, die von hier aus gewinnt.
met-even = Du bist auf „{ $title }“ getroffen: nichts gespart, nichts verloren.
met-moves = Du bist auf „{ $title }“ getroffen: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} { $moves_are ->
    [saved] gespart
   *[lost] verloren
}.
met-pushes = Du bist auf „{ $title }“ getroffen: { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
} { $pushes_are ->
    [saved] gespart
   *[lost] verloren
}.
met-both = Du bist auf „{ $title }“ getroffen: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} { $moves_are ->
    [saved] gespart
   *[lost] verloren
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
} { $pushes_are ->
    [saved] gespart
   *[lost] verloren
}.
met-helped = Der Rest würde als Hilfe zählen.

best = Rekord { $best }
of-goals = von { $goals }
solved = Gelöst in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schüben
}.
solved-with-help = Gelöst in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schüben
}, mit Hilfe.
par-beaten = Das ist besser als Par!
par-met = Das ist Par.
par-pushes = Das ist Par bei den Schüben.
playing-back = Wiedergabe läuft.
task-send = Klicke dorthin, wo die Kiste hinsoll.
task-jump = Rückwärts: Zieh jede Kiste an ihren Start zurück. Bis du ziehst, springst du per Klick überallhin.
task-shut-out = Die Kisten sind zurück, aber du kommst nicht zum Ring, an dem du startest.
task-pull = Rückwärts: Ein Schritt von einer Kiste weg zieht sie mit, außer du hältst Umschalt.
task-unsolve = Alle Kisten beginnen auf Zielen: Schiebe eine weg und bring dann alle zurück.
task-numbered = Schiebe jede Kiste auf das Ziel mit ihrer Nummer.
task = Schiebe jede Kiste auf ein Ziel.
no-move-to-undo = Es gibt keinen Zug zum Zurücknehmen.
no-move-to-redo = Es gibt keinen Zug zum Wiederholen.
undo-restart = Neustart rückgängig
task-team = Klicke zum Wechseln auf eine andere Figur.
no-straight-push = Von hier lässt sich keine Kiste geradeaus dorthin schieben.
crate-unpullable = Diese Kiste lässt sich nicht ziehen: Neben ihr müssen zwei erreichbare Felder in einer Linie frei sein.
crate-unmovable = Diese Kiste lässt sich von hier nicht bewegen.
no-walk-or-jump = Dorthin führt kein Weg, und nach dem ersten Ziehen darfst du nicht mehr springen.
no-walk-without-push = Dorthin kommst du nicht, ohne eine Kiste zu schieben.
no-walk = Dorthin führt kein freier Weg.
no-pull-there = Diese Kiste lässt sich nicht dorthin ziehen.
no-push-there = Diese Kiste lässt sich nicht dorthin schieben.
floor-unturnable = Dieser Boden lässt sich nicht drehen: Keine Drehung passt auf sein Muster.
floor-unmirrorable = Dieser Boden lässt sich nicht spiegeln: Sein Muster ist nicht symmetrisch.
floor-wrong-angle = Dieser Boden lässt sich nicht um { $degrees } Grad drehen, nur um Vielfache von { $least }.

solver-forwards = Der Löser spielt nur vorwärts.
search-busy = Warte die Suche ab oder stoppe sie.
already-solved = Das Level ist gelöst.
play-hint = Tipp ausführen
hint-walk = Diese Stellung ist lösbar. Lauf zur Markierung.
hint-change = Diese Stellung ist lösbar. Wechsle die Figur, um die markierte Kiste den Pfeil entlang zu bewegen.
hint-past = Diese Stellung ist lösbar. Schiebe die markierte Kiste hin und zurück, um an ihr vorbeizukommen.
hint-move = Diese Stellung ist lösbar. Bewege die markierte Kiste den Pfeil entlang.
search-stopped = Gestoppt. Ob diese Stellung lösbar ist, ist noch offen.
solution-found = Eine Lösung liegt auf dem Regler: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
} von hier aus.
shortened = Auf dem Regler liegen { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
}; vorher waren es { $old_moves ->
    [one] { $old_moves } Zug
   *[other] { $old_moves } Züge
} und { $old_pushes ->
    [one] { $old_pushes } Schub
   *[other] { $old_pushes } Schübe
}.
not-shortened = Es fand sich nichts Besseres als { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schübe
}.
floor-too-large = Dieser Boden ist zu groß für den Speicher des Lösers.
count-positions = { $positions ->
    [one] { $positions } Stellung
   *[other] { $positions } Stellungen
}
searching = Lösung wird gesucht…
shortening = Lösung wird gekürzt…
nothing-to-optimise = Es gibt noch keine Lösung zum Optimieren: Löse zuerst das Level.
search-timeout = Ob das lösbar ist, ist noch offen. In den Optionen kannst du der Suche mehr Zeit geben.
gain-on-level = Level { $number }: { $gain }
gain-pushes = Schübe von { $old } auf { $new }
gain-moves = Züge von { $old } auf { $new }
gain-no-pushes = { $new } Schübe
gain-no-moves = { $new } Züge

no-solution = Dieses Level hat keine Lösung.
lost-searched = Diese Stellung ist verloren: Von hier gewinnt keine Zugfolge.
lost-dead-numbered = Was markiert ist, erreicht von dort nie ein Ziel mit seiner Nummer.
lost-dead-one = Die markierte Kiste erreicht von dort nie ein Ziel.
lost-dead-many = Die markierten Kisten erreichen von dort nie ein Ziel.
lost-frozen-one = Die markierte Kiste lässt sich nie mehr bewegen.
lost-frozen-many = Die markierten Kisten blockieren einander und lassen sich nie mehr bewegen.
lost-few-goals = Die markierten Kisten erreichen zusammen zu wenige Ziele.
lost-cut-off-one = Die markierte Kiste sitzt auf ihrem Ziel fest und steht den anderen im Weg.
lost-cut-off-many = Die markierten Kisten sitzen auf ihren Zielen fest und stehen den anderen im Weg.
lost-corral = Was markiert ist, sperrt dich aus, und jeder Weg hinein verliert.
lost = Diese Stellung ist verloren; die Markierung zeigt, warum.

random-easy = Leichtes Zufallslevel
random-medium = Mittleres Zufallslevel
random-hard = Schweres Zufallslevel
dealing = Level wird erstellt…
deal-cancelled = Kein Level erstellt: abgebrochen.
deal-failed = Kein Level erstellt: Auf diesem Raster fand sich keines dieser Schwierigkeit.
no-previous = Vor diesem Level gibt es keines.
no-next = Nach diesem Level gibt es keines.
no-collection = Dieses Level gehört zu keiner Sammlung.
flip-only-opened = Umkehren lässt sich nur eine Sammlung, die du selbst geöffnet hast.
all-solved = Alle anderen Level dieser Sammlung sind gelöst.
now-in-played = Das letzte Level steht jetzt in „Level“ unter „Gespielte Level“.
no-level-here = Hier ist kein Level.
save-other-game = Das ist eine Partie { $game }: Öffne sie dort.
save-unplayable = Das gespeicherte Level ist nicht spielbar: { $cause }.
save-too-large = Das gespeicherte Brett ist zu groß.
save-damaged = Das gespeicherte Brett ist beschädigt: { $cause }.

filter-all = Alle
filter-unsolved = Ungelöst
filter-begun = Begonnen
filter-solved = Gelöst
search-prompt = Titel, Autor oder Nummer
take-its-solutions = Lösungen übernehmen
collection-first = Geh zuerst zur Sammlung.
all-found = Alle Treffer
collection-damaged = Beschädigt
none-to-take = Sie hat keine zum Übernehmen.
count-levels = { $levels } Level
solved-of = { $solved } von { $levels } gelöst
by-author = Von { $author }
card-size = { $columns } × { $rows }
card-crates = { $crates ->
    [one] { $crates } Kiste
   *[other] { $crates } Kisten
}
card-best = Rekord { $moves }/{ $pushes }
card-draft = Entwurf
card-helped = Mit Hilfe gelöst
card-begun = Begonnen
no-solutions-to-take = Diese Sammlung hat keine Lösungen zum Übernehmen.
chore-busy = Warte die laufende Arbeit ab oder stoppe sie.
list-closed = Die Liste wurde geschlossen.
built-in = Die mitgelieferten Level lassen sich nicht entfernen.
remove-own = Dieses Level wird endgültig entfernt, für alle Spieler.
remove-played = Deine Ergebnisse und Lösungen bleiben erhalten.
remove-collection = Die Sammlung wird für alle Spieler entfernt. Ergebnisse und Lösungen bleiben erhalten, ebenso die Datei, aus der sie stammt.
remove-accept = Entfernen
remove-title = { $name } entfernen?
levels-not-shown = Nicht gezeigt: { $levels } Level, beschädigt oder aus einer neueren Version.
collection-gone = Diese Sammlung gibt es nicht mehr.
no-such-level = Es gibt kein Level { $number }: Die Sammlung hat { $levels } Level.
level-unplayable = Level { $number } ist nicht spielbar: { $cause }.
label-unreadable = Sie ist beschädigt oder stammt aus einer neueren Version.
copy-cut-short = Die gespeicherte Kopie von { $name } ist beschädigt: Sie ist unvollständig. Öffne die Datei noch einmal.
set-aside = Der Eintrag `{ $key }` wurde als `damaged/{ $key }` beiseitegelegt. { $cause }

opened = { $collections ->
    [one] { $collections } Sammlung
   *[other] { $collections } Sammlungen
} in „Level“ aufgenommen.
left-out-collections = { $collections ->
    [one] { $collections } Sammlung ohne hier spielbares Level ausgelassen: { $title }.
   *[other] { $collections } Sammlungen ohne hier spielbares Level ausgelassen, zuerst { $title }.
}
cells-flipped = Die Felder wurden umgekehrt, weil kein Level dieser Datei so spielbar ist, wie es gezeichnet ist.
file-has-records = { $records ->
    [1] Diese Datei enthält eine Lösung oder einen Spielstand.
   *[other] Diese Datei enthält { $records } Lösungen oder Spielstände.
}
left-out-files = { $files } ausgelassen, zuerst { $first }
opening-folder = Ordner wird geöffnet…

checking-solutions = Lösungen werden geprüft…
optimise-title = Sammlung optimieren
start = Starten
optimise-text = Deine beste Lösung jedes Levels wird gekürzt, während du weiterspielst. Die alten bleiben.
optimise-fewest = Möglichst wenige
optimising = Wird optimiert…
none-to-optimise = Du hast in dieser Sammlung noch keine Lösung.
optimised-pushes = { $shortened } von { $tried ->
    [one] { $tried } Lösung
   *[other] { $tried } Lösungen
} gekürzt: Schübe insgesamt von { $before } auf { $after }.
optimised-moves = { $shortened } von { $tried ->
    [one] { $tried } Lösung
   *[other] { $tried } Lösungen
} gekürzt: Züge insgesamt von { $before } auf { $after }.
took-nothing = Es gab keine neue Lösung zum Übernehmen.
took-solutions = { $solutions ->
    [one] { $solutions } Lösung
   *[other] { $solutions } Lösungen
} übernommen.
took-games = { $games ->
    [one] { $games } Spielstand
   *[other] { $games } Spielstände
} übernommen.
took-both = { $solutions ->
    [one] { $solutions } Lösung
   *[other] { $solutions } Lösungen
} und { $games ->
    [one] { $games } Spielstand
   *[other] { $games } Spielstände
} übernommen.
took-repeated = Doppelt vorhanden: { $count }.
took-refused = Nicht nachspielbar: { $count }.
refused-level = Level { $number }
refused-unplayable = das Level ist nicht spielbar: { $cause }
refused-too-many = die Datei hat mehr als die erlaubten { $moves } Züge

no-stored-solution = Für dieses Level ist keine Lösung gespeichert.
no-moves-to-copy = Es gibt keine Züge zum Kopieren.
copied-solved = Das Level und seine Lösung sind in der Zwischenablage.
copied-level = Das Level ist in der Zwischenablage.
watch-title = Lösung ansehen
watch-accept = Ansehen
watch-text = Deine eigenen Züge bleiben als Zugfolge erhalten. Zusehen zählt nicht als Sieg.
solution-gone = Diese Lösung gibt es nicht mehr.
clipboard-empty = In der Zwischenablage ist kein Text.
still-counting = Diese Sammlung wird noch gezählt. Versuch es unter „Level“ noch einmal.
nothing-to-export = Du hast in dieser Sammlung noch keine Lösung oder andere Zugfolge.
too-many-to-export = Das sind zu viele für das Fenster. Nimm das Werkzeug `export`.
untitled-moves = Zugfolge { $number }

no-skin = { $name } ist kein Skin: { $cause }.
skin-too-heavy = die Datei hat mehr als die erlaubten { $mebibytes } MiB
skin-damaged = die Datei ist beschädigt: { $cause }
skin-no-picture = die Datei ist weder ein PNG- noch ein BMP-Bild
skin-too-large = das Bild hat { $width } mal { $height } Pixel, erlaubt sind höchstens { $most } pro Seite
skin-no-tiles = { $width } mal { $height } Pixel ergeben nicht 4, 6, 8 oder 10 Reihen aus mindestens vier quadratischen Kacheln
skin-all-alike = der Boden sieht aus wie das Ziel, die Figur oder die Kiste

editor-title = Leveleditor
editor-source = Grundlage
source-draft = Mein letzter Entwurf
source-nothing = Keine
source-current = Dieses Level
source-clipboard = Zwischenablage
clipboard-uneditable = Die Zwischenablage lässt sich nicht bearbeiten: { $cause }
level-uneditable = Dieses Level lässt sich nicht bearbeiten: { $cause }.
draft-rescued = Dein letzter Entwurf steht jetzt in „Meine Level“.
naming-title = Titel und Autor
set = Festlegen
level-title = Titel
level-author = Autor
numbering-title = Kisten und Ziele nummerieren
numbering-text = Die du als Nächstes malst, bekommen diese Nummer, bei 0 keine. Auf dem Brett geht das auch mit einer Zifferntaste.
kept-as-copy = Als neues Level in „Meine Level“ gespeichert, weil sich das alte geändert hat.
kept-as-draft = Als Entwurf in „Meine Level“ gespeichert.
kept = In „Meine Level“ gespeichert.
copied-block = Der Block ist in der Zwischenablage.
solvable = Es ist lösbar, in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} und { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schüben
}.
block-wrong-way = Auf diesem Boden kann ein Block nicht in diese Richtung.
block-no-fit = Auf diesem Boden passt der Block dort nicht hin.
block-too-far = Damit würde das Level zu groß für den Editor.
editor-limit = Der Editor fasst Level mit bis zu { $most } Zeilen und Spalten.
clipboard-no-level = Die Zwischenablage enthält weder ein Level noch Zeilen eines Levels.
clipboard-too-large = Das ist zu groß für den Editor.
group-block = Block
copy-block = Block kopieren
paste-block = Block einfügen
turn-block = Block drehen
turn-level = Level drehen
mirror-block = Block spiegeln
mirror-level = Level spiegeln
block-held = Bewege den Block mit der Maus oder mit Umschalt und den Pfeilen. Esc lässt ihn los.
nothing-drawn = Es ist noch nichts gezeichnet.
no-block = Wähle zuerst einen Block.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts zu wiederholen.
nothing-to-save = Es gibt noch nichts zu speichern.
editor-begin = Zieh mit der Maus, um Boden zu legen: Wände entstehen von selbst. Die andere Taste radiert.
editor-ready = Das Level ist bereit zum Testen.
unready-open = Noch nicht spielbar: Die Figur kann an der Markierung hinauslaufen.
unready-no-crate = Noch nicht spielbar: Im Raum der Figur steht keine Kiste.
editor-solved = Das Level ist in { $pushes ->
    [one] { $pushes } Schub
   *[other] { $pushes } Schüben
} gelöst.
unready-unequal = Noch nicht spielbar: Die Figur erreicht { $crates ->
    [one] { $crates } Kiste
   *[other] { $crates } Kisten
}, aber { $goals ->
    [one] { $goals } Ziel
   *[other] { $goals } Ziele
}.
unready-spare-crate = Noch nicht spielbar: Die markierte Kiste braucht ein Ziel mit der Nummer { $number }.
unready-spare-goal = Noch nicht spielbar: Das markierte Ziel braucht eine Kiste mit der Nummer { $number }.
unready = Noch nicht spielbar: { $cause }.

command-look = Umsehen
spoken-cell = { $what }, Zeile { $row }, Spalte { $column }
spoken-wall = Wand
spoken-floor = Boden
spoken-outside = außerhalb
spoken-player = Figur
spoken-other-player = andere Figur
spoken-crate = Kiste
spoken-numbered-crate = Kiste { $number }
spoken-goal = Ziel
spoken-numbered-goal = Ziel { $number }
spoken-on-goal = auf einem Ziel
spoken-on-numbered-goal = auf Ziel { $number }
spoken-ring = Ring
spoken-dead = totes Feld
spoken-marked = markiert
spoken-selected = gewählt
spoken-hint-end = Ende des Tipps
spoken-reached = die Kiste kann hierher
spoken-size = { $rows ->
    [one] Eine Zeile
   *[other] { $rows } Zeilen
} und { $columns ->
    [one] eine Spalte
   *[other] { $columns } Spalten
}.
spoken-left = Noch { $crates ->
    [one] eine Kiste
   *[other] { $crates } Kisten
}.
spoken-you = Du stehst in Zeile { $row }, Spalte { $column }.
spoken-way = { $way }: { $things }.
spoken-stretch = { $what } ({ $cells ->
    [one] ein Feld
   *[other] { $cells } Felder
})
spoken-stepped = { $way }.
spoken-pushed = { $way }: Kiste geschoben.
spoken-pulled = { $way }: Kiste gezogen.
spoken-made = { $moves ->
    [one] Einen Zug
   *[other] { $moves } Züge
} gemacht.
spoken-undone = { $moves ->
    [one] Einen Zug
   *[other] { $moves } Züge
} zurückgenommen.
spoken-crate-at = Die Kiste steht jetzt in Zeile { $row }, Spalte { $column }.
spoken-crate-gone = Die Kiste ist weg.
spoken-crates-moved = { $crates ->
    [one] Eine Kiste
   *[other] { $crates } Kisten
} bewegt.
spoken-onto-goal = Sie steht auf einem Ziel.
spoken-wrong-goal = Sie steht auf dem Ziel einer anderen Nummer.
spoken-off-goal = Sie hat ihr Ziel verlassen.
spoken-culprit = Markiert: Zeile { $row }, Spalte { $column }.
spoken-hint = Bewege die Kiste von Zeile { $row }, Spalte { $column } nach Zeile { $to_row }, Spalte { $to_column }.
spoken-hint-walk = Lauf zu Zeile { $row }, Spalte { $column }.
spoken-leg-walk = { $way }: { $steps ->
    [one] ein Schritt
   *[other] { $steps } Schritte
}.
spoken-leg-push = { $way }: { $pushes ->
    [one] ein Schub
   *[other] { $pushes } Schübe
}.
spoken-leg-change = Wechsle zur Figur in Zeile { $row }, Spalte { $column }.
spoken-drawn = { $crates ->
    [one] Eine Kiste
   *[other] { $crates } Kisten
} und { $goals ->
    [one] ein Ziel
   *[other] { $goals } Ziele
}.
spoken-frame = Der Rahmen steht in Zeile { $row }, Spalte { $column }.
spoken-changed = { $cells ->
    [one] Ein Feld
   *[other] { $cells } Felder
} geändert.
spoken-held = In der Hand: { $held }.
