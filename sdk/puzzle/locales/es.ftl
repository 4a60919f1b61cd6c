# Model-made from en.ftl.

group-moves = Movimientos
group-game = Partida
new-game = Nueva partida
restart = Reiniciar
undo = Deshacer
redo = Rehacer
hint = Pista
daily = Reto del día
by-number = Partida por número…
copy-number = Copiar el número de partida
stop-dealing = Dejar de generar
look = Mirar alrededor del cursor
erase = Borrar
play-hint = Jugar la pista
no-undo = No hay movimientos que deshacer.
no-redo = No hay movimientos que rehacer.
game-over = La partida ha terminado.
no-hint = Desde aquí no hay pistas. Si deshaces, quizá vuelva a haberlas.
at-stake = Se perderá y no quedará registrada.

subtitle-daily = Reto del día · { $number }
subtitle = Partida { $number }
time = Tiempo
best-time = récord { $time }
paused = En pausa
solved = Resuelto.
solved-with-help = Resuelto, con ayuda.
solved-in = Resuelto en { $time }.
solved-in-with-help = Resuelto en { $time }, con ayuda.
solved-after-loss = Resuelto, aunque la partida cuenta como perdida.
lost = Partida perdida. Puedes deshacer y seguir, sin puntuar.
too-many-moves = Una partida tiene { $most } movimientos como máximo.

none-found = No se encontró ningún rompecabezas con estos ajustes. Prueba con otros.
dealing = Generando…
no-puzzle = Sin rompecabezas
deal-again = Empieza otra partida o cambia los ajustes.

results-title = Partidas y resultados
results-help = Cada partida tiene un solo resultado: el de la primera vez que termina. Cuenta como jugada con ayuda tras una pista, o si ya la habías terminado antes. El reloj empieza cuando empiezas tú, y se detiene mientras no estás, con el tablero oculto.
time-meaning = Cuánto llevas con un rompecabezas, desde tu primera acción. El tiempo lejos del tablero no cuenta.
assisted = Con ayuda
assisted-meaning = Jugada con una pista, o en un rompecabezas que ya habías terminado o en el que ya tuviste una pista. Cuenta como partida, pero no como victoria ni para los récords.
daily-meaning = El rompecabezas que reciben hoy todos los que usan los mismos ajustes. Cambia a medianoche UTC.

game-number = Número de partida
game-number-meaning = El nombre de un rompecabezas y de sus reglas. Da a todos el mismo rompecabezas.
number-copied = El número de partida está en el portapapeles.
no-number = Esta partida no tiene número.
number-title = Partida por número
number-accept = Jugar
number-text = El mismo número da a todos el mismo rompecabezas.
number-text-at-stake = El mismo número da a todos el mismo rompecabezas. La partida en curso se perderá.
number-bad-end = Un número de partida termina en un número entero, no en `{ $typed }`.
number-lacks = Ese número no indica `{ $key }`.
number-too-long = Ese número tiene demasiadas partes para este juego.
rule = { $setting } { $value }

bad-move = No se puede hacer su movimiento { $number }. { $cause }
bad-undone = Tiene más movimientos deshechos que hechos.
bad-seal = Se ha modificado su rompecabezas, su semilla o sus ajustes.
bad-seed = Su semilla no es un número entero.
bad-deal = Su rompecabezas está dañado: { $cause }.
bad-moves = Sus movimientos están dañados: { $cause }.

cell = { $name }, fila { $row }, columna { $column }
cells-changed = { $count ->
    [one] Ha cambiado { $count } casilla
   *[other] Han cambiado { $count } casillas
}
cell-list = { $title }: { $cells }
more-cells = y { $count } más
cells-at-sides = A los lados
cells-at-corners = En las esquinas
cells-marked = Marcadas
cells-tinted = Sombreadas
