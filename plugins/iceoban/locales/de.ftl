# Model-made from en.ftl.

rules = Eine Kiste rutscht auf Eis, bis sie trockenen Boden erreicht oder etwas sie aufhält. Du rutschst nie.
ice = Eis
collection = Winter
author = Pegboard-Projekt
collection-note = Die ersten 4 Level sind von Hand gebaut, die übrigen erzeugt.
first-frost = Erster Frost
first-frost-note = Eine Kiste rutscht auf Eis, bis sie trockenen Boden erreicht.
against-the-wall = Gegen die Wand
against-the-wall-note = Eine Wand stoppt die Kiste. Du rutschst nie, also lauf herum und schiebe weiter.
a-backstop = Ein Prellbock
a-backstop-note = Eine Kiste stoppt die andere. Welche muss zuerst los?
an-island = Eine Insel
an-island-note = Auf trockenem Boden im Eis kann eine Kiste halten und abbiegen.
the-rink = Die Eisbahn
thin-ice = Dünnes Eis
black-ice = Glatteis
puddles = Pfützen
cold-store = Kühlhaus
long-way-round = Großer Umweg
three-in-the-snow = Drei im Schnee
midwinter = Tiefer Winter
