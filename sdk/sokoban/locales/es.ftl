# Model-made from en.ftl.

group-levels = Niveles
group-more-levels = Más niveles
group-ways-to-play = Formas de jugar
group-history = Historial
group-help = Ayuda
group-lines-and-solutions = Líneas y soluciones
group-clipboard = Portapapeles
group-view = Vista
group-editor = Editor
group-try = Probar
group-level = Nivel
group-paint = Pintar
group-tools = Herramientas
command-levels = Niveles
command-previous = Nivel anterior
command-next = Nivel siguiente
command-next-unsolved = Siguiente sin resolver
command-flip = Invertir las casillas de la colección
command-random = Nivel al azar
command-daily = Nivel del día
command-cancel-dealing = Dejar de generar el nivel
command-editor = Editor de niveles…
command-reverse = Jugar al revés
command-plain = Ignorar los números
command-as-plain = Jugarlo sin números
command-next-player = Otro jugador
command-previous-player = Jugador anterior
command-restart = Reiniciar
command-undo = Deshacer
command-redo = Rehacer
command-undo-push = Deshacer empuje
command-redo-push = Rehacer empuje
command-undo-move = Deshacer un movimiento
command-redo-move = Rehacer un movimiento
command-start = Deshacer todo
command-end = Rehacer todo
command-play = Reproducir
command-stop = Detener
command-animate = Animar la barra
command-hint = Pista
command-solve = Resolver
command-optimize-pushes = Optimizar empujes
command-optimize-moves = Optimizar movimientos
command-dead-cells = Ver casillas muertas
command-retreat = Volver atrás
command-cancel = Detener la búsqueda
command-lines = Todas las líneas del nivel…
command-snapshot = Guardar instantánea…
command-watch = Ver una solución…
command-take-rest = Tomar el resto
command-take-solutions = Adoptar sus soluciones
command-optimize-collection = Optimizar esta colección…
command-export-solutions = Exportar mis soluciones…
command-stop-chore = Detener
command-copy-level = Copiar nivel
command-copy-solved = Copiar nivel con solución
command-copy-moves = Copiar movimientos
command-cut = Cortar bloque
command-paste = Pegar nivel o movimientos
command-paste-from-start = Jugarlos desde el inicio
command-turn = Girar el tablero
command-mirror = Reflejar el tablero
command-skin = Abrir un aspecto…
command-no-skin = Dejar de usar el aspecto
command-close-editor = Cerrar el editor
command-test = Probar nivel
command-check = Ver si tiene solución
command-name = Título y autor…
command-keep = Guardar en Mis niveles
command-export-level = Exportar a un archivo…
command-floor = Suelo
command-wall = Pared
command-goal = Meta
command-crate = Caja
command-player = Jugador
command-teammate = Otro jugador
command-number = Numerar cajas y metas…
command-erase = Borrar
command-line = Rectas
command-rectangle = Rectángulos
command-select = Elegir bloque
command-back-to-editor = Volver al editor
command-open = Abrir archivo…
command-open-folder = Abrir carpeta…
command-edit = Editar
command-remove = Eliminar…
command-rename = Renombrar
command-copy-line = Copiar
command-delete = Borrar
way-up = Arriba
way-up-right = Arriba a la derecha
way-right = Derecha
way-down-right = Abajo a la derecha
way-down = Abajo
way-down-left = Abajo a la izquierda
way-left = Izquierda
way-up-left = Arriba a la izquierda

moves = Movimientos
pushes = Empujes
pulls = Tirones
runs = Tramos
focus = Cambios
par = Par
placed = Colocadas
crates = Cajas
goals = Metas
number = Número

intro = Empuja cada caja hasta una meta azul. Camina con las flechas, o haz clic en una caja y luego en su destino.
keys-arrows = Flechas, Num 1 a 9
keys-arrows-do = Caminar y empujar
keys-letters-do = Las mismas ocho direcciones
keys-escape = Esc
keys-escape-does = Detenerse o soltar la caja
help-rules-title = La regla de este juego
help-goal-title = El objetivo
help-goal = Empuja cada caja hasta una meta azul. Solo puedes empujar una caja a la vez y nunca tirar de ella, así que una caja en una esquina se queda ahí. Puedes deshacer sin límite.
help-walking-title = Caminar
help-walking = Usa las flechas, el teclado numérico o los botones bajo el tablero. Haz clic en una casilla para ir por el camino más corto, o arrastra al jugador. Donde el suelo no permite subir o bajar en línea recta, esas teclas se desvían hacia el último lado al que fuiste. Si vuelves sobre tus últimos pasos, esos movimientos se deshacen.
help-pushing-title = Empujar
help-pushing = Camina hacia una caja para empujarla. O haz clic en una caja y luego en una casilla, o arrástrala hasta allí: los puntos muestran adónde puede ir. Para empujar en línea recta, colócate detrás de la caja y haz clic en la casilla con el otro botón, o manteniendo Mayús, Ctrl o Alt.
help-teams-title = Números y equipos
help-teams = Si las cajas tienen números, cada meta necesita una caja con el suyo. Con «Ignorar los números», en el menú, juegas el nivel sin ellos. Si hay varios jugadores, se mueve uno a la vez y los demás cierran el paso: haz clic en uno, o pulsa O, para cambiar.
help-back-title = Volver atrás
help-back = «Deshacer» anula una tecla o una acción del ratón, y la coma, un movimiento. «Deshacer empuje» anula todo un tramo recto de empujes, o todo un recorrido a pie. La barra lleva a cualquier movimiento, paso a paso si activas «Animar la barra». Los movimientos deshechos se pueden rehacer hasta que hagas otro distinto; entonces se guardan como una línea.
help-lines = El panel lateral muestra lo que se guarda de este nivel: todas las soluciones, tus instantáneas y las líneas que dejaste. Haz clic en una para cargarla. Solo estas últimas se van descartando, y nunca la más avanzada. Si das nombre a una línea, se conserva.
help-improving-title = Mejorar una solución
help-improving = Carga una solución, vuelve atrás y prueba otro camino. Cuando enlaces con una de sus posiciones, verás cuánto has ahorrado o perdido, y con J tomas el resto.
help-reverse-title = Al revés
help-reverse = Con V empiezas con las cajas en las metas, y tiras de ellas hasta su posición inicial. Al alejarte un paso de una caja tiras de ella, salvo que mantengas Mayús; también puedes hacer clic en la caja y luego en una casilla. Antes del primer tirón puedes saltar a cualquier sitio. Ganas si además puedes caminar hasta el anillo, o en cuanto enlaces con una posición que alcanzaste jugando hacia delante.
help-stuck-title = Si te atascas
help-stuck = Un aviso marca las cajas que han hecho perder la partida, y nunca se equivoca; que no haya aviso no significa que todo vaya bien. «Pista» muestra qué caja mover y adónde, y la mueve si vuelves a pedirla. «Resolver» pone una solución completa en la barra. Con cualquiera de las dos, la victoria cuenta como lograda con ayuda y no fija récords. Eso solo afecta a la línea que tuvo la ayuda, y se anula al reiniciar.
help-levels = Abre o suelta un archivo de niveles o una carpeta, o pega un nivel. Se añade a la biblioteca, en Niveles, donde basta escribir para buscar. Puedes adoptar como tuyas las soluciones de un archivo. Si pegas letras de movimientos, se juegan desde donde estás. Los niveles al azar tienen la dificultad que indiquen los ajustes, y el nivel del día es el mismo para todos.
help-editor-title = El editor
help-editor = Elige qué pintar y haz clic o arrastra; el otro botón borra. Con el teclado, las teclas de dirección mueven el marco, Espacio pinta en él, y Mayús con una dirección pinta al avanzar. El suelo levanta sus propias paredes. Escribe un dígito para numerar las cajas y metas que pintes después, o 0 para no numerarlas. «Rectas» y «Rectángulos» pintan desde donde pulsas hasta donde sueltas. Un bloque seleccionado se puede arrastrar, cortar, copiar, girar y reflejar. Tu borrador se guarda con cada trazo.

term-moves = Cada paso que das, empujes incluidos. En todas las puntuaciones, menos es mejor.
term-pushes = Los pasos que mueven una caja.
term-pulls = Los pasos que mueven una caja, al jugar al revés.
term-runs = Series de empujes en línea recta. Empieza otra cuando cambia la caja o la dirección.
term-focus = Cuántas veces pasas a una caja distinta de la última que empujaste.
term-par = Los movimientos, y luego los empujes, de la mejor solución que trae el nivel.
term-placed = Cuántas metas tienen su caja.
term-lines = Una línea es una serie de movimientos desde el inicio. Se guardan las que ganan y las que dejas.
term-crates = Cuántas cajas tiene el nivel. Necesita otras tantas metas.
term-goals = Cuántas metas tiene el nivel.
term-number = El número que reciben las cajas y metas al pintarlas. Pulsa 0 para no numerarlas.
term-reverse = Juega hacia atrás: las cajas empiezan en las metas y tú tiras de ellas.
term-turn = Gira la vista. Las teclas siguen a la pantalla, y el nivel no cambia.
term-mirror = Invierte la vista de izquierda a derecha.
term-dead-cells = Tacha las casillas donde cualquier caja queda bloqueada: no puede llegar a ninguna meta.
term-optimize-pushes = El optimizador busca una solución cercana a la tuya con menos empujes.
term-optimize-moves = El optimizador busca una solución cercana a la tuya con menos movimientos.
term-play = Reproduce los movimientos de la barra.
term-copy-moves = Los copia como texto LURD: una letra por paso, en mayúscula si es un empuje.
term-all-lines = Carga una solución, una instantánea o una línea que dejaste.

setting-difficulty = Niveles al azar
easy = Fácil
medium = Medio
hard = Difícil
group-moving = Movimiento
setting-routes = Llevar las cajas con
fewest-pushes = Menos empujes
fewest-moves = Menos movimientos
setting-routes-help = Al hacer clic en una caja o arrastrarla. La otra puntuación desempata.
setting-reach = Mostrar adónde puede ir una caja
group-playback = Reproducción
setting-animate-help = Muestra cada movimiento del camino, en vez de saltar.
setting-speed = Movimientos por segundo
setting-warnings = Avisar si la posición está perdida
setting-dead-cells-help = Las cruces marcan las casillas desde las que ninguna caja puede llegar a una meta.
setting-meetings = Avisar al enlazar con una solución
setting-hints = Ofrecer pistas
setting-solver = Ofrecer solucionador y optimizador
setting-think = Segundos por búsqueda

my-levels = Mis niveles
played-levels = Niveles jugados
pasted-levels = Niveles pegados
pasted-level = Pegado: { $title }
unreadable-collection = Colección ilegible
dealt-easy = Nivel al azar, fácil
dealt-medium = Nivel al azar, medio
dealt-hard = Nivel al azar, difícil
generated-by = Generado por el proyecto Pegboard
untitled-level = Nivel sin título
level-number = Nivel { $number }
solution = Solución
given-solution = la solución del nivel
snapshot-number = Instantánea { $number }
snapshot = Instantánea
line-left = Donde lo dejaste
line-reverse = Línea al revés
line-earlier = Línea anterior

count-moves = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}
count-pushes = { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}
count-pulls = { $pulls ->
    [one] { $pulls } tirón
   *[other] { $pulls } tirones
}
count-runs = { $runs ->
    [one] { $runs } tramo
   *[other] { $runs } tramos
}
count-focus = { $focus ->
    [one] { $focus } cambio
   *[other] { $focus } cambios
}
origin-played = jugada
origin-imported = importada
origin-solver = solucionador
origin-optimised = optimizada
origin-helped = con ayuda
line-gone = Esa línea ya no existe.
all-lines = Todas ({ $count })…
also-named = También llamada { $name }
copied-moves = { $moves ->
    [one] Se copió { $moves } movimiento.
   *[other] Se copiaron { $moves } movimientos.
}
delete-line = ¿Borrar «{ $title }»?
delete-line-text = { $summary }. Se borrará para siempre.
no-lines = Aún no hay líneas guardadas de este nivel.
no-moves = Aún no hay movimientos.
line-name = Nombre
snapshot-title = Guardar una instantánea
snapshot-accept = Guardar
snapshot-text = Guarda tus movimientos y el punto en el que estás.
not-resumed = No se puede reanudar la partida que quedó en este nivel. { $cause }
no-team-reverse = Un nivel con varios jugadores no se puede jugar al revés.
pasted-from-start = Los movimientos pegados resuelven este nivel desde el inicio, no desde aquí.

met-start = Resuelto al revés. Esta es la solución, hacia delante.
met-forward = Has enlazado con tu línea hacia delante. Esta es la solución completa.
met-reverse = Has enlazado con tu línea al revés, que gana desde aquí.
met-even = Has enlazado con «{ $title }», sin ahorrar ni perder nada.
met-moves = Has enlazado con «{ $title }»: { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} { $moves_are ->
    [saved] menos
   *[lost] más
}.
met-pushes = Has enlazado con «{ $title }»: { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
} { $pushes_are ->
    [saved] menos
   *[lost] más
}.
met-both = Has enlazado con «{ $title }»: { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} { $moves_are ->
    [saved] menos
   *[lost] más
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
} { $pushes_are ->
    [saved] menos
   *[lost] más
}.
met-helped = Tomar el resto contaría como ayuda.

best = récord { $best }
of-goals = de { $goals }
solved = Resuelto en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}.
solved-with-help = Resuelto en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}, con ayuda.
par-beaten = ¡Mejor que el par!
par-met = Igualas el par.
par-pushes = Igualas el par en empujes.
playing-back = Reproduciendo.
task-send = Haz clic donde debe ir la caja.
task-jump = Al revés: tira de cada caja hasta su posición inicial. Antes de tirar, un clic te lleva a cualquier sitio.
task-shut-out = Las cajas están en su sitio, pero no puedes llegar al anillo de salida.
task-pull = Al revés: al alejarte un paso de una caja tiras de ella, salvo que mantengas Mayús.
task-unsolve = Todas las cajas empiezan en una meta: saca una y vuelve a colocarlas todas.
task-numbered = Empuja cada caja hasta la meta de su número.
task = Empuja cada caja hasta una meta.
no-move-to-undo = No hay movimientos que deshacer.
no-move-to-redo = No hay movimientos que rehacer.
undo-restart = Deshacer reinicio
task-team = Haz clic en otro jugador para cambiar.
no-straight-push = Desde aquí no se puede empujar ninguna caja hasta allí en línea recta.
crate-unpullable = No puedes tirar de esa caja: necesitas a su lado dos casillas libres en línea, a tu alcance.
crate-unmovable = Esa caja no se puede mover desde aquí.
no-walk-or-jump = No hay camino hasta allí, y tras el primer tirón no se puede saltar.
no-walk-without-push = No se puede llegar allí sin empujar una caja.
no-walk = No hay camino libre hasta allí.
no-pull-there = No se puede tirar de esa caja hasta allí.
no-push-there = No se puede empujar esa caja hasta allí.
floor-unturnable = Este suelo no se puede girar: con ningún giro coincide consigo mismo.
floor-unmirrorable = Este suelo no se puede reflejar: no es simétrico de izquierda a derecha.
floor-wrong-angle = Este suelo no se puede girar { $degrees } grados, solo múltiplos de { $least }.

solver-forwards = El solucionador solo juega hacia delante.
search-busy = Espera a que termine la búsqueda, o detenla.
already-solved = El nivel está resuelto.
play-hint = Jugar la pista
hint-walk = Esta posición tiene solución. Camina hasta la marca.
hint-change = Esta posición tiene solución. Cambia de jugador para mover la caja marcada según la flecha.
hint-past = Esta posición tiene solución. Aparta la caja marcada y devuélvela a su sitio para pasar.
hint-move = Esta posición tiene solución. Mueve la caja marcada según la flecha.
search-stopped = Búsqueda detenida. Aún no se sabe si esta posición tiene solución.
solution-found = Hay una solución en la barra: { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
} desde aquí.
shortened = En la barra hay { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}, en vez de { $old_moves ->
    [one] { $old_moves } movimiento
   *[other] { $old_moves } movimientos
} y { $old_pushes ->
    [one] { $old_pushes } empuje
   *[other] { $old_pushes } empujes
}.
not-shortened = No se encontró nada mejor que { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}.
floor-too-large = Este suelo es demasiado grande para la memoria del solucionador.
count-positions = { $positions ->
    [one] { $positions } posición
   *[other] { $positions } posiciones
}
searching = Buscando una solución…
shortening = Acortando la solución…
nothing-to-optimise = Aún no hay solución que optimizar: resuelve primero el nivel.
search-timeout = Aún no se sabe si tiene solución. En los ajustes puedes dar más tiempo a la búsqueda.
gain-on-level = Nivel { $number }: { $gain }
gain-pushes = de { $old } a { $new ->
    [one] { $new } empuje
   *[other] { $new } empujes
}
gain-moves = de { $old } a { $new ->
    [one] { $new } movimiento
   *[other] { $new } movimientos
}
gain-no-pushes = { $new ->
    [one] { $new } empuje
   *[other] { $new } empujes
}
gain-no-moves = { $new ->
    [one] { $new } movimiento
   *[other] { $new } movimientos
}

no-solution = Este nivel no tiene solución.
lost-searched = Esta posición está perdida: desde aquí no hay forma de ganar.
lost-dead-numbered = Desde ahí, lo marcado nunca podrá llegar a una meta de su número.
lost-dead-one = Desde ahí, la caja marcada nunca podrá llegar a una meta.
lost-dead-many = Desde ahí, las cajas marcadas nunca podrán llegar a una meta.
lost-frozen-one = La caja marcada ya no podrá moverse.
lost-frozen-many = Las cajas marcadas se bloquean entre sí y ya no podrán moverse.
lost-few-goals = Las cajas marcadas no alcanzan suficientes metas para todas.
lost-cut-off-one = La caja marcada está atascada en su meta y cierra el paso a las demás.
lost-cut-off-many = Las cajas marcadas están atascadas en sus metas y cierran el paso a las demás.
lost-corral = Lo marcado te deja fuera, y con cualquier forma de entrar pierdes.
lost = Esta posición está perdida a causa de lo marcado.

random-easy = Nivel fácil al azar
random-medium = Nivel medio al azar
random-hard = Nivel difícil al azar
dealing = Generando un nivel…
deal-cancelled = No se generó ningún nivel: se canceló.
deal-failed = No se generó ningún nivel: no se encontró ninguno de esa dificultad en este tipo de suelo.
no-previous = No hay ningún nivel antes de este.
no-next = No hay ningún nivel después de este.
no-collection = Este nivel no está en ninguna colección.
flip-only-opened = Solo se puede invertir una colección que hayas abierto tú.
all-solved = Los demás niveles de esta colección están resueltos.
now-in-played = El nivel anterior está ahora en Niveles, en «Niveles jugados».
no-level-here = Aquí no hay ningún nivel.
save-other-game = Es una partida de { $game }: ábrela allí.
save-unplayable = Su nivel no se puede jugar: { $cause }.
save-too-large = Su tablero es demasiado grande.
save-damaged = Su tablero está dañado: { $cause }.

filter-all = Todos
filter-unsolved = Sin resolver
filter-begun = En curso
filter-solved = Resueltos
search-prompt = Título, autor o número
take-its-solutions = Adoptar soluciones
collection-first = Ve primero a la colección.
all-found = Todo lo encontrado
collection-damaged = Dañada
none-to-take = No tiene ninguna que adoptar.
count-levels = { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
}
solved-of = Resueltos: { $solved } de { $levels }
by-author = Autor: { $author }
card-size = { $columns } por { $rows }
card-crates = { $crates ->
    [one] { $crates } caja
   *[other] { $crates } cajas
}
card-best = Récord { $moves }/{ $pushes }
card-draft = Borrador
card-helped = Resuelto con ayuda
card-begun = En curso
no-solutions-to-take = Esta colección no tiene soluciones que adoptar.
chore-busy = Espera a que termine la tarea en curso, o detenla.
list-closed = La lista se ha cerrado.
built-in = Los niveles que trae el juego no se pueden eliminar.
remove-own = Este nivel se eliminará para siempre, para todos los jugadores.
remove-played = Tus resultados y soluciones se conservan.
remove-collection = Se elimina para todos los jugadores. Se conservan los resultados, las soluciones y el archivo del que procede.
remove-accept = Eliminar
remove-title = ¿Eliminar «{ $name }»?
levels-not-shown = { $levels ->
    [one] No se muestra { $levels } nivel, dañado
   *[other] No se muestran { $levels } niveles, dañados
} o de una versión más reciente.
collection-gone = Esa colección ya no existe.
no-such-level = No existe el nivel { $number }: la colección tiene { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
}.
level-unplayable = El nivel { $number } no se puede jugar: { $cause }.
label-unreadable = Está dañada o es de una versión más reciente.
copy-cut-short = La copia guardada de { $name } está dañada: está incompleta. Vuelve a abrir el archivo.
set-aside = El dato guardado `{ $key }` se apartó como `damaged/{ $key }`. { $cause }

opened = { $collections ->
    [one] Se abrió { $collections } colección
   *[other] Se abrieron { $collections } colecciones
} en Niveles.
left-out-collections = { $collections ->
    [one] Se omitió { $collections } colección sin niveles válidos para este juego: { $title }.
   *[other] Se omitieron { $collections } colecciones sin niveles válidos para este juego, empezando por { $title }.
}
cells-flipped = Se invirtieron las casillas, porque ningún nivel de este archivo se puede jugar tal como está dibujado.
file-has-records = { $records ->
    [1] Este archivo tiene una solución o una partida guardada.
   *[other] Este archivo tiene { $records } soluciones o partidas guardadas.
}
left-out-files = { $files ->
    [one] Se omitió { $files } archivo, { $first }
   *[other] Se omitieron { $files } archivos, empezando por { $first }
}
opening-folder = Abriendo la carpeta…

checking-solutions = Comprobando las soluciones…
optimise-title = Optimizar esta colección
start = Empezar
optimise-text = Tu mejor solución de cada nivel se acorta mientras sigues jugando. Las anteriores se conservan.
optimise-fewest = Reducir
optimising = Optimizando…
none-to-optimise = Aún no tienes soluciones en esta colección.
optimised-pushes = Soluciones acortadas: { $shortened } de { $tried }. En total, de { $before } a { $after } empujes.
optimised-moves = Soluciones acortadas: { $shortened } de { $tried }. En total, de { $before } a { $after } movimientos.
took-nothing = No había soluciones nuevas que adoptar.
took-solutions = Has adoptado { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
}.
took-games = Has adoptado { $games ->
    [one] { $games } partida guardada
   *[other] { $games } partidas guardadas
}.
took-both = Has adoptado { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
} y { $games ->
    [one] { $games } partida guardada
   *[other] { $games } partidas guardadas
}.
took-repeated = { $count ->
    [one] { $count } tenía los mismos movimientos que otra.
   *[other] { $count } tenían los mismos movimientos que otra.
}
took-refused = { $count ->
    [one] { $count } no se pudo reproducir.
   *[other] { $count } no se pudieron reproducir.
}
refused-level = nivel { $number }
refused-unplayable = el nivel no se puede jugar: { $cause }
refused-too-many = su archivo supera el límite de { $moves } movimientos

no-stored-solution = No hay ninguna solución guardada de este nivel.
no-moves-to-copy = No hay movimientos que copiar.
copied-solved = El nivel y su solución están en el portapapeles.
copied-level = El nivel está en el portapapeles.
watch-title = Ver una solución
watch-accept = Ver
watch-text = Tus movimientos se guardan como una línea. Ver una solución no cuenta como victoria.
solution-gone = Esa solución ya no existe.
clipboard-empty = No hay texto en el portapapeles.
still-counting = Aún se está haciendo el recuento de esta colección. Vuelve a intentarlo desde Niveles.
nothing-to-export = Aún no tienes soluciones ni otras líneas en esta colección.
too-many-to-export = Son demasiadas para la ventana. Usa la herramienta `export`.
untitled-moves = Movimientos { $number }

no-skin = { $name } no es un aspecto: { $cause }.
skin-too-heavy = supera el límite de { $mebibytes } MiB
skin-damaged = está dañado: { $cause }
skin-no-picture = no es una imagen PNG ni BMP
skin-too-large = mide { $width } por { $height } píxeles, y un lado puede tener { $most } como máximo
skin-no-tiles = sus { $width } por { $height } píxeles no forman 4, 6, 8 o 10 filas de cuatro o más casillas cuadradas
skin-all-alike = su suelo se ve igual que su meta, su jugador o su caja

editor-title = Editor de niveles
editor-source = Partir de
source-draft = Mi último borrador
source-nothing = Cero
source-current = Este nivel
source-clipboard = Lo copiado
clipboard-uneditable = No se puede editar lo que hay en el portapapeles: { $cause }
level-uneditable = No se puede editar ese nivel: { $cause }.
draft-rescued = Tu último borrador está ahora en Mis niveles.
naming-title = Título y autor
set = Aceptar
level-title = Título
level-author = Autor
numbering-title = Numerar cajas y metas
numbering-text = Las que pintes a continuación llevarán este número, o ninguno si es 0. En el tablero, las teclas de dígitos hacen lo mismo.
kept-as-copy = Guardado en Mis niveles como un nivel nuevo, porque el anterior ha cambiado.
kept-as-draft = Guardado en Mis niveles, como borrador.
kept = Guardado en Mis niveles.
copied-block = El bloque está en el portapapeles.
solvable = Se puede resolver en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
} y { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}.
block-wrong-way = En este suelo, un bloque no puede moverse en esa dirección.
block-no-fit = En este suelo, el bloque no encaja ahí.
block-too-far = El nivel quedaría demasiado grande para el editor.
editor-limit = El editor admite niveles de hasta { $most } filas y columnas.
clipboard-no-level = En el portapapeles no hay un nivel ni filas de uno.
clipboard-too-large = Eso es demasiado grande para el editor.
group-block = Bloque
copy-block = Copiar bloque
paste-block = Pegar bloque
turn-block = Girar bloque
turn-level = Girar nivel
mirror-block = Reflejar bloque
mirror-level = Reflejar nivel
block-held = Arrastra el bloque, o muévelo con Mayús y las flechas. Esc lo suelta.
nothing-drawn = Aún no hay nada dibujado.
no-block = Selecciona primero un bloque.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
nothing-to-save = Aún no hay nada que guardar.
editor-begin = Arrastra para poner suelo: las paredes se levantan solas. El otro botón borra.
editor-ready = Ya puedes probar el nivel.
unready-open = Aún no se puede jugar: el jugador puede salir por la marca.
unready-no-crate = Aún no se puede jugar: no hay cajas en el recinto del jugador.
editor-solved = El nivel se resuelve en { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}.
unready-unequal = Aún no se puede jugar: el jugador alcanza { $crates ->
    [one] { $crates } caja
   *[other] { $crates } cajas
}, pero { $goals ->
    [one] { $goals } meta
   *[other] { $goals } metas
}.
unready-spare-crate = Aún no se puede jugar: la caja marcada necesita una meta con el número { $number }.
unready-spare-goal = Aún no se puede jugar: la meta marcada necesita una caja con el número { $number }.
unready = Aún no se puede jugar: { $cause }.

command-look = Mirar alrededor
spoken-cell = { $what }, fila { $row }, columna { $column }
spoken-wall = pared
spoken-floor = suelo
spoken-outside = exterior
spoken-player = jugador
spoken-other-player = otro jugador
spoken-crate = caja
spoken-numbered-crate = caja { $number }
spoken-goal = meta
spoken-numbered-goal = meta { $number }
spoken-on-goal = en una meta
spoken-on-numbered-goal = en la meta { $number }
spoken-ring = anillo
spoken-dead = casilla muerta
spoken-marked = con marca
spoken-selected = en la selección
spoken-hint-end = final de la pista
spoken-reached = la caja puede llegar aquí
spoken-size = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}.
spoken-left = { $crates ->
    [one] Falta { $crates } caja.
   *[other] Faltan { $crates } cajas.
}
spoken-you = Estás en la fila { $row }, columna { $column }.
spoken-way = { $way }: { $things }.
spoken-stretch = { $what } ({ $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
})
spoken-stepped = { $way }.
spoken-pushed = { $way }: empujas una caja.
spoken-pulled = { $way }: tiras de una caja.
spoken-made = { $moves ->
    [one] { $moves } movimiento hecho.
   *[other] { $moves } movimientos hechos.
}
spoken-undone = { $moves ->
    [one] { $moves } movimiento deshecho.
   *[other] { $moves } movimientos deshechos.
}
spoken-crate-at = La caja queda en la fila { $row }, columna { $column }.
spoken-crate-gone = La caja ya no está.
spoken-crates-moved = { $crates ->
    [one] Se movió { $crates } caja.
   *[other] Se movieron { $crates } cajas.
}
spoken-onto-goal = Está en una meta.
spoken-wrong-goal = Está en la meta de otro número.
spoken-off-goal = Ha salido de su meta.
spoken-culprit = Marcada: fila { $row }, columna { $column }.
spoken-hint = Lleva la caja de la fila { $row }, columna { $column }, a la fila { $to_row }, columna { $to_column }.
spoken-hint-walk = Ve a la fila { $row }, columna { $column }.
spoken-leg-walk = { $way }: { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
spoken-leg-push = { $way }: { $pushes ->
    [one] { $pushes } empuje
   *[other] { $pushes } empujes
}.
spoken-leg-change = Cambia al jugador de la fila { $row }, columna { $column }.
spoken-drawn = { $crates ->
    [one] { $crates } caja
   *[other] { $crates } cajas
} y { $goals ->
    [one] { $goals } meta
   *[other] { $goals } metas
}.
spoken-frame = El marco está en la fila { $row }, columna { $column }.
spoken-changed = { $cells ->
    [one] Ha cambiado { $cells } casilla.
   *[other] Han cambiado { $cells } casillas.
}
spoken-held = En la mano: { $held }.
