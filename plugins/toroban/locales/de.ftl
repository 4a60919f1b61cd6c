# Model-made from en.ftl.

rules = Der Boden geht am anderen Rand weiter: Du und die Kisten verlassen ihn auf einer Seite und kommen gegenüber zurück.
collection = Horizonte
author = Pegboard-Projekt
collection-note = Die ersten 4 Level sind von Hand gebaut, die übrigen erzeugt.
out-and-in = Raus und rein
out-and-in-note = Lauf über einen Rand hinaus, und du kommst am anderen zurück.
after-you = Nach dir
after-you-note = Auch Kisten kommen am anderen Rand zurück.
top-and-bottom = Oben und unten
top-and-bottom-note = Auch oben und unten sind verbunden.
no-corners = Keine Ecken
no-corners-note = Ein Rand ist keine Wand: Von der anderen Seite kommst du hinter eine Kiste.
open-country = Freies Land
a-hook = Ein Haken
both-ways = In beide Richtungen
two-laps = Zwei Runden
antipodes = Antipoden
the-ring-road = Die Ringstraße
far-and-wide = Weit und breit
round-the-world = Um die Welt
