# Model-made from en.ftl.

open-other-save = Das ist ein Spielstand von `{ $game }`.
open-folder = { $folder } ist ein Ordner. Starte ein Spiel und öffne ihn dort.
open-no-game = Kein Spiel hier öffnet { $file }.

source-command-line = Befehlszeile
source-folder = Ordner
source-installed = installiert
source-system = System
source-bundled = mitgeliefert
game-disabled = Es ist ausgeschaltet.
game-hidden = Es wird von { $path } verdeckt.
game-waiting = Es ist neu oder hat sich geändert, seit sein Ordner hinzugefügt wurde, und läuft erst, wenn du zustimmst.
game-unusable = { $path } ist nicht verwendbar. { $why }
game-unknown = Es gibt kein Spiel `{ $id }`. Es gibt: { $ids }.
game-unplayable = { $name } ist nicht spielbar. { $why }
game-unagreed = { $name } ist nicht spielbar. { $why } Zum Zustimmen: { $command }
folder-missing = { $path } ist kein Ordner.
folder-not-utf8 = { $path } lässt sich nicht hinzufügen, weil der Pfad kein UTF-8 ist.
game-stopped = { $name } läuft nicht mehr. { $why }
game-no-process = Sein Prozess kann nicht starten: { $cause }.
game-changed = Seine Bibliothek hat sich seit deiner Zustimmung geändert.

package-no-manifest = Es hat keine { $manifest } und ist daher kein Pegboard-Paket.
package-manifest = Seine { $manifest } ist fehlerhaft: { $cause }.
package-newer = Es braucht ein neueres Pegboard: { $cause }.
package-platform = Es ist für eine andere Plattform: Es enthält { $theirs }, hier läuft { $ours }.
package-libraries = Es sollte in { $folder } genau eine .{ $extension }-Datei haben, hat aber { $count }.
package-not-built = Es wurde noch nicht gebaut: Führe `cargo build` in seinem Ordner aus.
package-archive = Es ist unvollständig, beschädigt oder keine Zip-Datei: { $cause }.
package-link = Es enthält einen Link, `{ $path }`, was Pakete nicht dürfen.
package-escape = Es enthält einen Pfad, der aus seinem Ordner hinausführt: `{ $path }`.
package-oversized = Es ist zu groß: Ein Paket darf entpackt { $size } MB in { $files } Dateien haben.
package-source = Das ist der Quellcode eines Plugins: Mach mit `pegboard plugin pack` ein Paket daraus.
package-not-installed = Es wurde kein Plugin `{ $id }` installiert.
package-not-a-file = das ist keine gewöhnliche Datei
manifest-newer = sein Manifest hat das Format { $format }
manifest-protocol = es spricht Protokoll { $theirs }, dieses Pegboard { $ours }
manifest-format = dort sollte `format = { $format }` stehen
manifest-name = `name` ist leer
manifest-extensions = es gibt mehr als { $most } `extensions`
id-reserved = die ID `{ $id }` ist reserviert
id-malformed = `{ $id }` ist keine ID: erlaubt sind bis zu 64 Kleinbuchstaben, Ziffern, - und _, mit einem Buchstaben am Anfang

fact-id = ID
fact-version = Version
fact-author = Autor
fact-licence = Lizenz
fact-files = Dateien
fact-clipboard = Ablage
fact-new = Neu
fact-found-at = Fundort
fact-from = Quelle
offer-not-stated = nicht angegeben
offer-replaces = { $new }, ersetzt { $old } ({ $source }) und übernimmt die Spielstände
offer-replaces-newer = { $new }, ersetzt die NEUERE Version { $old } ({ $source }) und übernimmt die Spielstände
offer-claims-none = Es beansprucht keine und bekommt nur die, die du damit öffnest.
offer-claims = Es sieht jede Datei vom Typ { $extensions }, die du öffnest.
offer-claims-more = Dateien vom Typ { $extensions } hat es bisher nicht beansprucht.
offer-clipboard = Es kann auf Klick oder Tastendruck in die Zwischenablage kopieren. Ihren Inhalt bekommt es, wenn du das Kürzel zum Einfügen drückst; sonst fragt Pegboard dich vorher.
guard-engine-brief = Läuft abgeschottet als portables WebAssembly.
guard-sandbox-brief = Läuft als nativer Code in einer Sandbox.
guard-files-brief = Läuft als nativer Code und kann deine Dateien lesen.
guard-nothing-brief = Läuft als nativer Code, ohne jede Abschottung.
guard-engine = Es läuft abgeschottet als portables WebAssembly: Es kann weder deine Dateien lesen oder schreiben noch das Netzwerk nutzen oder Programme starten.
guard-sandbox = Es läuft als nativer Code in einer Sandbox: Es kann weder deine Dateien lesen oder schreiben noch das Netzwerk nutzen, Programme starten oder anderen Prozessen Signale senden.
guard-files = Es ist nativer Code, und dieses System kann nicht verhindern, dass es DEINE DATEIEN LIEST. Es kann weder sie schreiben noch das Netzwerk nutzen oder Programme starten. Stimme nur zu, wenn du dem Autor vertraust.
guard-nothing = Es ist nativer Code, und dieses System kann es NICHT ABSCHOTTEN: Wie jedes Programm kann es auf deine Dateien und das Netzwerk zugreifen. Stimme nur zu, wenn du dem Autor vertraust.

game-recovered = Die laufende Partie war beschädigt und wurde als { $path } beiseitegelegt. Sie geht an einer etwas früheren Stelle weiter.
game-not-resumed = Die laufende Partie ließ sich nicht fortsetzen. { $why }
set-aside = { $news } Die Datei wurde als { $path } beiseitegelegt.
game-protected = { $news } Damit die alte Partie nicht überschrieben wird, wird diese nicht automatisch gespeichert.
unsaved = Nicht gespeichert: { $why }
unsaved-yet = Nicht gespeichert: { $why } Du kannst weiterspielen; Pegboard versucht es erneut, bis du das Spiel verlässt.
unsaved-lost = Was sich von der Partie des vorigen Spielers nicht speichern ließ, ist verloren.
game-given-up = Die alte Partie wurde aufgegeben.

player-what-goes = Ergebnisse, Lösungen, Fortschritt und laufende Partien dieses Spielers werden in allen Spielen endgültig gelöscht. Levelsammlungen, Optionen und als Datei gespeicherte Partien bleiben.
player-taken = Es gibt schon einen Spieler namens { $name }.
player-unknown = Es gibt keinen Spieler namens { $name }.
player-playing = { $name } spielt in einem anderen Fenster oder Befehl. Beende das zuerst.
player-remains = { $name } ist entfernt, aber noch nicht alle Daten: { $why } Pegboard versucht es beim Start erneut.
name-empty = Ein Spielername darf nicht leer sein.
name-control = Ein Spielername darf keine Steuerzeichen enthalten, und dieser enthält { $code }.
name-long = Ein Spielername darf höchstens { $most } Zeichen haben.
class-line = { $path }, Zeile { $line }: { $why }
class-empty = { $path } enthält keine Namen. Schreib einen in jede Zeile.
class-not-text = { $path } ist kein reiner Text. Speichere die Liste als Text in UTF-8, mit einem Namen pro Zeile.
roster-spare = Die Spieler wurden aus der Sicherungskopie übernommen.
roster-lost = Die Spieler fangen neu an; ihre alten Daten werden aufbewahrt, bis diese Datei wieder da ist.
roster-number = { $name } kann nicht die Nummer { $number } haben
roster-signatures = { $name } braucht Signaturen, die sonst niemand hat
roster-twins = zwei Spieler heißen { $name }
roster-next = `next` ist zu groß

results-newer = Ergebnisse aus einem neueren Pegboard werden nicht gezeigt: { $count } in { $path }.
results-damaged = Beschädigte Ergebnisse werden nicht gezeigt: { $count } in { $path }.

settings-mistake = In { $path }: { $why }
settings-mistakes = { $path } hat insgesamt { $count } Fehler.
settings-wrong = `{ $key }` ist falsch: { $cause }.
settings-hopeless = Es sind zu viele Fehler, um ab Zeile { $line } weiterzulesen.
settings-bad-key = `{ $key }` in Zeile { $line } ist nicht lesbar: { $cause }.
settings-bad-line = Zeile { $line } ist nicht lesbar: { $cause }.

store-backlog = Nicht gespeichert: { $limit } GB an Änderungen des Spiels müssen noch geschrieben werden; bis dahin werden keine weiteren angenommen.
store-salvaged = { $damage } Die Datei wurde als { $file } beiseitegelegt. Daraus gerettete Einträge: { $count }.
store-mended = { $damage } Ein anderes Fenster hat die Datei beiseitegelegt.
store-displaced = Ein anderes Fenster hatte `{ $key }` anders gespeichert; auch das bleibt erhalten. Zum Ansehen: { $command }

file-unread = { $path } lässt sich nicht lesen: { $cause }.
file-unwritten = { $path } lässt sich nicht schreiben: { $cause }.
file-too-large = { $path } ist größer als { $limit } MB.
file-damaged = { $path } ist beschädigt: { $cause }.
file-newer = { $path } stammt aus einem neueren Pegboard und blieb unverändert.
folder-no-files = { $path } enthält keine Datei, die auf { $extensions } endet.
either = { $one } oder { $other }

cause-link-circle = die Links führen im Kreis
cause-not-text = die Datei ist kein Text oder UTF-16 ohne Byte-Order-Mark
cause-on-line = Zeile { $line }: { $cause }
cause-too-large = die Datei wäre größer als { $limit } MB
cause-no-locks = das Dateisystem kennt keine Sperren
cause-read-only = die Datei ist schreibgeschützt
cause-in-use = ein anderes Programm hat die Datei geöffnet
cause-empty = die Datei ist leer
cause-disk-full = der Datenträger ist voll
cause-disk-faulty = der Datenträger ist voll oder defekt
cause-denied = ein anderes Programm hat die Datei geöffnet, oder der Zugriff wird verweigert
cause-locked = ein anderes Programm hat die Datei gesperrt
cause-no-database = die Datei ist keine Datenbank
cause-nonsense = ein Teil ergibt keinen Sinn
cause-set-aside = die Datei ist kein Text und wurde als { $file } beiseitegelegt
cause-no-store = die Datei ist nicht der Speicher eines Spiels
cause-disorder = die Schlüssel sind durcheinander
cause-store-full = die Datei ist voll, denn der Speicher eines Spiels fasst höchstens { $limit } GB
