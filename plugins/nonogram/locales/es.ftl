# Model-made from en.ftl.

intro = Los números son las longitudes de los bloques de casillas pintadas de cada línea. Arrastra para pintar; con el botón derecho, para tachar.
clues-title = Claves
clues-help = Un bloque es una serie de casillas pintadas seguidas. Los números junto a una fila o sobre una columna son su clave: las longitudes de sus bloques, en orden, con al menos una casilla vacía entre uno y otro. Cumple todas las claves para ganar. Hay una sola solución, y nunca hace falta adivinar.
marking-title = Marcar
marking-help = Haz clic o arrastra para pintar casillas. Usa el botón derecho, o mantén Mayús, para tachar las que deben quedar vacías; las cruces son solo notas. El arrastre va en línea recta y respeta las demás marcas, salvo que empiece sobre una: entonces borra.
board-title = Qué muestra el tablero
board-help = Un número se atenúa cuando su bloque está pintado y tus marcas no le dejan otro sitio. Una línea cuya clave ya no se puede cumplir recibe un marco y un signo de exclamación. En ningún caso se consulta la solución.
start-title = Por dónde empezar
start-help = Busca bloques largos. Un bloque de 7 en 10 casillas cubre las 4 centrales, empiece donde empiece. Cada casilla que marcas te dice algo de la línea que la cruza. Una pista muestra el más fácil de estos pasos y explica por qué es válido.
key-arrows = Flechas
key-shift-arrows = Mayús+flechas
key-choose = Elegir una casilla
key-choose-line = Elegir una línea de casillas
key-fill = Pintar, o borrar una marca
key-cross = Tachar, o borrar una marca
key-clear = Borrar
key-drop = Cancelar un arrastre o una selección

width = Ancho
height = Alto

filled = Pintadas
filled-meaning = Cuántas casillas has pintado, de las que piden las claves.
of-cells = de { $cells }
prompt = Arrastra para pintar casillas. Usa el botón derecho para tacharlas.
does-not-fit = { $line ->
    [row] Las marcas de la fila { $number } no encajan con su clave.
   *[column] Las marcas de la columna { $number } no encajan con su clave.
}

cell-blank = En blanco
cell-filled = Pintada
cell-crossed = Tachada
cells-tinted = Sombreadas
clue = { $line ->
    [row] Fila { $number }: { $runs }
   *[column] Columna { $number }: { $runs }
}
clue-met = completa
clue-broken = no encaja

wrong-fill = La casilla pintada de la fila { $row }, columna { $column }, es un error. Bórrala.
wrong-cross = La cruz de la fila { $row }, columna { $column }, es un error. Bórrala.
wrong-marks = Estas { $cells } marcas son errores. Bórralas.
hint-finished = { $line ->
    [row] La fila { $number } ya tiene todo lo que pide su clave. Tacha el resto.
   *[column] La columna { $number } ya tiene todo lo que pide su clave. Tacha el resto.
}
hint-packed = { $line ->
    [row] La fila { $number } mide justo lo que pide su clave, así que solo hay una forma de pintarla.
   *[column] La columna { $number } mide justo lo que pide su clave, así que solo hay una forma de pintarla.
}
hint-middle = La { $line ->
    [row] fila
   *[column] columna
} { $number } tiene un bloque de { $run } en { $length } casillas. Empiece donde empiece, cubre { $cells ->
    [1] esta casilla
   *[other] estas { $cells }
}.
hint-enough = La { $line ->
    [row] fila
   *[column] columna
} { $number } necesita { $needed ->
    [one] { $needed } casilla pintada
   *[other] { $needed } casillas pintadas
}, y solo tiene { $needed } sin tachar.
hint-overlap = En la { $line ->
    [row] fila
   *[column] columna
} { $number }, los bloques solo tienen { $spare ->
    [one] { $spare } casilla
   *[other] { $spare } casillas
} de margen. Empiece donde empiece, el { $run } cubre { $cells ->
    [1] esta casilla
   *[other] estas { $cells }
}.
hint-longest = Ningún bloque de la { $line ->
    [row] fila
   *[column] columna
} { $number } mide más de { $run }, así que el sombreado está completo. Tacha { $cells ->
    [1] esta casilla
   *[other] estas { $cells } casillas
}.
hint-edge = Desde { $end ->
    [left] la izquierda
    [right] la derecha
    [top] arriba
   *[bottom] abajo
}, el { $which ->
    [first] primer
   *[next] siguiente
} bloque de la { $line ->
    [row] fila
   *[column] columna
} { $number } mide { $run }. Incluye la casilla sombreada, así que cubre { $cells ->
    [1] esta
   *[other] estas { $cells }
}.
hint-gap = { $line ->
    [row] El bloque más corto que falta en la fila { $number } mide { $shortest }. No cabe en este hueco, así que tacha el hueco.
   *[column] El bloque más corto que falta en la columna { $number } mide { $shortest }. No cabe en este hueco, así que tacha el hueco.
}
hint-reach = El único bloque que falta en la { $line ->
    [row] fila
   *[column] columna
} { $number } mide { $run }. Incluye lo sombreado, así que no llega a { $cells ->
    [1] esta casilla
   *[other] estas { $cells } casillas
}.
hint-join = { $line ->
    [row] Pintar esta casilla formaría un bloque de { $joined }, pero en la fila { $number } ninguno mide más de { $longest }. Táchala.
   *[column] Pintar esta casilla formaría un bloque de { $joined }, pero en la columna { $number } ninguno mide más de { $longest }. Táchala.
}
hint-complete = En la { $line ->
    [row] fila
   *[column] columna
} { $number }, ningún bloque de más de { $run } puede ir sobre el sombreado: está completo. Tacha { $cells ->
    [1] esta casilla
   *[other] estas { $cells } casillas
}.
hint-placed = { $line ->
    [row] Con sus otros bloques y sus marcas, la fila { $number } solo deja un sitio para este bloque de { $run }.
   *[column] Con sus otros bloques y sus marcas, la columna { $number } solo deja un sitio para este bloque de { $run }.
}
hint-confined = Un bloque de { $run } de la { $line ->
    [row] fila
   *[column] columna
} { $number } solo cabe en lo sombreado. Empiece donde empiece, cubre { $cells ->
    [1] esta casilla
   *[other] estas { $cells } casillas
}.
hint-always = Con las marcas de la { $line ->
    [row] fila
   *[column] columna
} { $number }, sus bloques siempre cubren { $cells ->
    [1] esta casilla, vayan donde vayan. Píntala.
   *[other] estas { $cells } casillas, vayan donde vayan. Píntalas.
}
hint-never = Con las marcas de la { $line ->
    [row] fila
   *[column] columna
} { $number }, sus bloques nunca cubren { $cells ->
    [1] esta casilla, vayan donde vayan. Táchala.
   *[other] estas { $cells } casillas, vayan donde vayan. Táchalas.
}

no-such-cell = Su tablero no tiene la casilla { $cell }.
bad-size = Su tablero mide { $width } por { $height }. Un lado tiene de { $least } a { $most } casillas.
bad-letter = Su solución contiene { $letter }, que no es '#' ni '.'.
bad-solution = Su solución no mide { $width } por { $height }, como sus claves.
bad-clue = { $line ->
    [row] Su clave de la fila { $number } no coincide con su solución.
   *[column] Su clave de la columna { $number } no coincide con su solución.
}
needs-guess = Sus claves no se pueden resolver sin adivinar.
