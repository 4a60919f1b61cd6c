# Model-made from en.ftl.

intro = Zünde alle Laternen an. Berührst du eine, schaltet sie um, und jede, die eine Kante mit ihr teilt.
order-title = Reihenfolge
order-help = Die Reihenfolge der Züge spielt keine Rolle, und eine Laterne zweimal zu berühren hebt sich auf.
key-arrows = Pfeile
key-choose = Laterne wählen
key-touch = Sie berühren

pattern = Muster
squares = Quadrate
hexagons = Sechsecke
triangles = Dreiecke
side = Laternen pro Seite

touches = Züge
touches-meaning = Wie oft du eine Laterne berührt hast. Par ist die kleinste Zahl, die das Rätsel löst.
par = Par { $par }
over-par = Über Par
over-par-meaning = Die Züge über die kleinste Zahl hinaus, die das Rätsel löst.
dark = Dunkel
dark-meaning = Wie viele Laternen noch anzuzünden sind.

prompt = Berühre eine Laterne, um sie und ihre Nachbarn umzuschalten.
hint = { $touches ->
    [one] Der kürzeste Weg von hier braucht { $touches } Zug, und zwar die umkreiste Laterne.
   *[other] Der kürzeste Weg von hier braucht { $touches } Züge, darunter die umkreiste Laterne.
}
cell-lit = Hell
cell-dark = Dunkel

bad-side = Kein Brett hat { $side } Laternen pro Seite.
unsolvable = Die Laternen lassen sich nicht alle anzünden.
no-such-lantern = Das Brett hat keine Laterne { $cell }.
