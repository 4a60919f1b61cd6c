# Model-made from en.ftl.

intro = Abre todas las casillas sin mina. Cada número cuenta las minas que lo tocan. Nunca hace falta adivinar.
numbers-title = Números
numbers-help = Un número cuenta las minas de las casillas que lo tocan, por un lado o una esquina: hasta 8 con cuadrados, 6 con hexágonos y 12 con triángulos. Haz clic en una casilla para abrirla. Ganas al abrir todas las casillas seguras.
flags-title = Banderas
flags-help = Haz clic derecho en una casilla para señalarla como mina con una bandera. Cuando un número toque tantas banderas como indica, haz clic en él para abrir sus demás casillas. Si toca demasiadas, aparece sobre un disco rojo.
no-guess-title = Sin adivinar
no-guess-help = Siempre hay una casilla que puedes deducir: por un número, por dos que comparten casillas o por las minas que quedan. Una pista te muestra cuál y por qué.
first-cell-title = La primera casilla
first-cell-help = La primera casilla siempre es segura. Empieza en el punto para jugar el mismo campo que todos los que usen este número de partida. Cualquier otro inicio tiene su propio campo.
key-arrows = Flechas
key-shift-arrows = Mayús+flechas
key-choose = Elegir una casilla
key-choose-several = Elegir varias casillas
key-open = Abrirla, o abrir las que rodean su número
key-flag = Ponerle o quitarle una bandera

grid = Casillas
squares = Cuadrados
hexagons = Hexágonos
triangles = Triángulos
width = Ancho
height = Alto
mines = Minas
mines-help = Como máximo, 3 por cada 10 casillas.
small-squares = Cuadrados, pequeño
medium-squares = Cuadrados, mediano
large-squares = Cuadrados, grande
small-hexagons = Hexágonos, pequeño
medium-hexagons = Hexágonos, mediano
large-hexagons = Hexágonos, grande
small-triangles = Triángulos, pequeño
medium-triangles = Triángulos, mediano
large-triangles = Triángulos, grande
bad-grid = No hay casillas del tipo { $name }.
bad-size = Ningún campo mide { $width } por { $height }.
too-few-mines = Un campo necesita al menos una mina.
too-many-mines = Un campo de { $width } por { $height } admite { $most } minas como máximo, no { $mines }.

mines-left = Quedan
mines-left-meaning = Las minas del campo, menos las banderas que has puesto, acertadas o no.
of-mines = de { $mines }
prompt = Abre las casillas seguras. Pon banderas con clic derecho o Espacio.
prompt-first = La primera casilla siempre es segura. El punto abre el mismo campo para todos.
has-flag = Esa casilla tiene una bandera. Quítala para abrirla.
already-open = Esa casilla ya está abierta.
no-number = Esa casilla no muestra ningún número.
open-first = Abre antes una casilla. La primera siempre es segura.
open-takes-no-flag = Una casilla abierta no admite bandera.
wrong-flag-count = { $number ->
    [one] Este { $number } abre sus casillas cuando toca { $number } bandera. Ahora toca { $flags }.
   *[other] Este { $number } abre sus casillas cuando toca { $number } banderas. Ahora toca { $flags }.
}

cell-covered = Tapada
cell-start = Tapada, con el punto
cell-flag = Bandera
cell-mine = Mina
cell-empty = Vacía
cell-crowded = { $number }, demasiadas banderas
cells-circled = Con círculo
cells-dotted = Punteadas

hint-first = La primera casilla que abres siempre es segura. Empieza por esta.
hint-unproved = Las banderas sin demostrar no cuentan.
hint-satisfied = { $number ->
    [1] Este 1 ya toca su mina
    [2] Este 2 ya toca sus dos minas
   *[other] Este { $number } ya toca todas sus minas
}, así que { $verdict ->
    [flag] la bandera marcada sobra
    [flags] las banderas marcadas sobran
    [cell] la casilla marcada es segura
   *[cells] las casillas marcadas son seguras
}.
hint-full = { $number ->
    [1] Este 1 solo toca una casilla tapada, así que es una mina.
    [2] Este 2 solo toca dos casillas tapadas, así que ambas son minas.
   *[other] Este { $number } solo toca { $spelt } casillas tapadas, así que todas son minas.
}
hint-within = El { $side ->
    [left] { $number } izquierdo
    [right] { $number } derecho
    [upper] { $number } de arriba
    [lower] { $number } de abajo
   *[none] { $number }
} pide { $spelt } { $count ->
    [one] mina
   *[other] minas
} { $more ->
    [yes] más en
   *[no] en
} la zona punteada. Eso completa el { $other_side ->
    [left] { $other } izquierdo
    [right] { $other } derecho
    [upper] { $other } de arriba
    [lower] { $other } de abajo
   *[none] { $other }
}: { $verdict ->
    [flag] la bandera marcada sobra
    [flags] las banderas marcadas sobran
    [cell] la casilla marcada es segura
   *[cells] las casillas marcadas son seguras
}.
hint-overlap = El { $side ->
    [left] { $number } izquierdo
    [right] { $number } derecho
    [upper] { $number } de arriba
    [lower] { $number } de abajo
   *[none] { $number }
} pide { $spelt } { $count ->
    [one] mina
   *[other] minas
}{ $more ->
    [yes] { " " }más, pero
   *[no] , pero
} el { $other_side ->
    [left] { $other } izquierdo
    [right] { $other } derecho
    [upper] { $other } de arriba
    [lower] { $other } de abajo
   *[none] { $other }
} solo admite { $other_count ->
    [one] una
   *[other] { $other_spelt }
} en la zona punteada.
hint-all-found = Ya se han encontrado todas las minas, así que { $verdict ->
    [flag] la bandera marcada sobra
    [flags] las banderas marcadas sobran
    [cell] la casilla marcada es segura
   *[cells] las casillas marcadas son seguras
}.
hint-count = { $count ->
    [one] Solo queda una mina, y debe estar en la zona punteada para completar este { $number }.
   *[other] Solo quedan { $spelt } minas, y deben estar en la zona punteada para completar este { $number }.
}
hint-count-circled = { $count ->
    [one] Solo queda una mina, y debe estar en la zona punteada para completar los números con círculo.
   *[other] Solo quedan { $spelt } minas, y deben estar en la zona punteada para completar los números con círculo.
}
hint-so = { $verdict ->
    [mine] Así que la casilla marcada es una mina.
    [mines] Así que las casillas marcadas son minas.
    [flag] Así que la bandera marcada sobra.
    [flags] Así que las banderas marcadas sobran.
    [cell] Así que la casilla marcada es segura.
   *[cells] Así que las casillas marcadas son seguras.
}
spelt = { $count ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
   *[other] { $count }
}

already-begun = La partida ya ha empezado.
other-kind = Su campo no es del tipo que se generó.
not-at-start = Un campo se abre por su casilla inicial.
no-such-cell = Su campo no tiene la casilla { $cell }.
bad-letter = Su campo contiene { $letter }, pero una casilla es '*' o '.'.
bad-rows = Su campo no tiene { $height } filas de { $width } casillas.
bad-mine-count = { $laid ->
    [one] Su campo tiene { $laid } mina, no { $mines }.
   *[other] Su campo tiene { $laid } minas, no { $mines }.
}
start-outside = Su casilla inicial está fuera del campo.
start-on-mine = Su casilla inicial tiene una mina.
needs-guess = Su campo no se puede despejar sin adivinar.
