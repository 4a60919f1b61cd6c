# Model-made from en.ftl.

no-key = Der öffentliche Schlüssel fehlt. Er hat 56 Zeichen und beginnt mit RW.
no-folder = Diesen Ordner gibt es nicht. Eine Webadresse beginnt mit https://.
not-added = { $address } gehört nicht zu den Indizes.
address-missing = Die Adresse des Index fehlt.
address-unfit = `{ $typed }` ist keine Index-Adresse: { $why }.
address-scheme = gib eine https- oder http-URL oder einen Ordner an
address-query = die URL eines Ordners enthält weder ? noch #
address-not-url = das ist keine URL
address-password = sie darf weder Benutzername noch Passwort enthalten, denn beides würde gespeichert und angezeigt
address-not-path = das ist kein Pfad
address-share = gib den Pfad an, unter dem diese Freigabe eingebunden ist
address-no-host = sie nennt keinen Server
address-not-utf8 = ihr Pfad ist kein UTF-8

trouble = { $address }: { $why }
trouble-kept = { $address }: { $why } Die letzte Liste bleibt erhalten.
listing-other-key = Die Liste ist mit einem anderen Schlüssel signiert. Hat der Herausgeber einen neuen, füge den Index damit hinzu.
listing-signature = Die Liste passt nicht zu ihrer Signatur: Eine von beiden wurde verändert oder beschädigt.
listing-older = Die Liste ist älter als die zuletzt gesehene und könnte ein Update verbergen. Der Herausgeber kann sie neu erstellen.
listing-newer = Die Liste braucht ein neueres Pegboard.
listing-wrong = Die Liste ist fehlerhaft: { $why }.
listing-too-long = sie hat mehr als { $most } Pakete
entry-version = die Version von `{ $id }` hat über 100 Zeichen
entry-outside = `{ $id }` verweist aus dem Index hinaus oder auf einen Namen, den manches System so verstünde: { $file }
entry-too-large = `{ $id }` hat eine Datei von über { $limit } MB: { $file }

unfetched = { $file } lässt sich nicht abrufen: { $why }.
fetch-stalled = die Übertragung stockte { $seconds } Sekunden lang
fetch-cut-short = die Übertragung riss nach { $length } Bytes ab
fetch-too-large = die Datei ist größer als die erlaubten { $size } Bytes
fetch-cancelled = der Abruf wurde abgebrochen
fetch-not-a-file = das ist keine gewöhnliche Datei
fetch-not-found = der Server hat diese Datei nicht
fetch-status = der Server antwortet mit Status { $code }
differs = { $file } entspricht nicht der Liste: { $how }.
differs-longer = die Datei ist größer als die angegebenen { $size } Bytes
differs-shorter = die Datei endet nach { $length } von { $size } Bytes
differs-hash = der Hash weicht ab
differs-id = die ID ist `{ $found }`, nicht `{ $listed }`
differs-version = die Version ist { $found }, nicht { $listed }
