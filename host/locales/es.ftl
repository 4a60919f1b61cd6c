# Model-made from en.ftl.

language-name = Español
preferences-language = Idioma
language-system = El del sistema

add = Añadir
back-to-game = Volver al juego
cancel = Cancelar
choose = Elegir
close = Cerrar
delete = Borrar
install = Instalar
more = Más
remove = Eliminar
remove-ask = Eliminar…
replace = Reemplazar
save = Guardar
try-again = Reintentar

key-ctrl = Ctrl
key-alt = Alt
key-shift = Mayús
key-left = Izquierda
key-right = Derecha
key-up = Arriba
key-down = Abajo
key-enter = Intro
key-space = Espacio
key-escape = Esc
key-backspace = Retroceso
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-tab = Tab
key-keypad = Num{ $key }
key-ctrl-arrows = Ctrl+flechas
key-alt-arrows = Alt+flechas
key-wheel = Rueda
key-alt-wheel = Alt+rueda

action-launcher = Todos los juegos
action-open = Abrir…
action-save-as = Guardar como…
action-zoom-in = Acercar
action-zoom-out = Alejar
action-zoom-fit = Zoom al 100 %
action-full-screen = Pantalla completa
action-scoreboard = Marcador
action-results = Resultados
action-settings = Ajustes del juego
action-players = Jugadores
action-next-player = Siguiente jugador
action-preferences = Preferencias
action-plugins = Plugins
action-help = Cómo se juega
action-shortcuts = Atajos
action-menu = Menú
action-quit = Salir

group-file = Archivo
group-view = Vista
menu-prompt = Escribe para buscar un comando
menu-nothing = Ningún comando coincide.
menu-unavailable = Eso no se puede hacer ahora.

launcher-title = Elige un rompecabezas
launcher-hint = O suelta en esta ventana un archivo de niveles, una partida guardada o un plugin.
launcher-empty = Aún no hay juegos
launcher-empty-hint = Instala uno en Plugins.
launcher-broken = { $count ->
    [one] { $count } plugin no se puede usar.
   *[other] { $count } plugins no se pueden usar.
}
launcher-see-why = Ver por qué
launcher-continue = Seguir
launcher-play = Jugar
launcher-progress = { $games ->
    [one] { $wins } de { $games } ganada
   *[other] { $wins } de { $games } ganadas
}

preferences-theme = Tema
theme-system = El del sistema
theme-light = Claro
theme-dark = Oscuro
preferences-motion = Reducir animaciones
preferences-motion-help = Las piezas saltan a su sitio y no hay confeti al ganar.
preferences-wheel = La rueda deshace y rehace
preferences-wheel-help = Sobre el tablero. La vista se mueve entonces con Alt y la rueda.

notice-dismiss = Cerrar
notice-saved = Se guardó como { $file }.
notice-exported = Se exportó { $file }.

chooser-open-file = Abrir un archivo
chooser-open-folder = Abrir una carpeta
chooser-open = Abrir
chooser-pick = Elegir un archivo
chooser-install = Instalar un plugin
chooser-continue = Continuar
chooser-plugin-folder = Añadir una carpeta de plugins
chooser-save = Guardar la partida
chooser-export = Exportar
chooser-busy = Ya hay un selector de archivos abierto.
chooser-too-late = El juego que pidió { $file } ya está cerrado.
path-label = Ruta
path-help = No respondió ningún selector de archivos: escribe o pega la ruta.
path-empty = Escribe una ruta o pulsa Cancelar.
path-is-folder = Eso es una carpeta. Añade un nombre para el archivo.
replace-title = ¿Reemplazar { $name }?
replace-text = { $path } ya existe.

players-add = Añadir…
players-rename = Renombrar…
players-playing = Jugando
player-name = Nombre
player-add-title = Añadir un jugador
player-add-help = Cada jugador tiene su propio progreso, sus soluciones y sus resultados.
player-rename-title = Renombrar a { $name }
player-rename = Renombrar
player-rename-help = Lo conserva todo.
player-remove-title = ¿Eliminar a { $name }?
player-remove-word = eliminar
player-remove-label = Escribe «{ $word }» para continuar
player-remove-refusal = Escribe «{ $word }» para continuar.
player-guest = { $name } juega en modo invitado, y no se le guarda nada: { $why }

class-title = ¿Quién juega?
class-choose = Elige tu nombre.
class-progress = Elige tu nombre. Turnos jugados: { $played } de { $all }.
turn-end-title = ¿Terminar este turno?
turn-end-text = { $name } no ha terminado. La partida se registrará como abandonada.
kiosk-leave-title = ¿Salir del quiosco?
kiosk-leave-in-turn = Pegboard se cierra para todos. Si hay una partida en curso, se registra como abandonada.
kiosk-leave-text = Pegboard se cierra para todos. Los resultados se conservan.

browse = Explorar
plugins-install = Instalar…
plugins-hint = Para buscar juegos y actualizaciones, elige Explorar. O suelta un archivo .pegboard en esta ventana.
plugins-folders = Carpetas
plugins-forget-folder = No buscar más aquí
plugins-add-folder = Añadir carpeta…
plugins-installed-in = Los plugins se instalan en { $folder }.
plugin-origin = De { $index }
plugin-review = Revisar…
plugin-settings = Ajustes…
plugin-switch-on = Activar
plugin-switch-off = Desactivar
plugin-remove-title = ¿Eliminar { $name }?
plugin-remove-text = Sus partidas, ajustes y resultados se conservan, por si vuelves a instalarlo.
plugin-ready = Ya puedes jugar a { $name }.
plugin-unplayable = No se puede jugar a { $name }. { $why }
plugin-uninstallable = No se puede instalar { $name }. { $why }
plugin-count = { $count ->
    [one] { $count } plugin
   *[other] { $count } plugins
}

consent-allow-title = ¿Permitir { $name }?
consent-allow = Permitir
consent-install-title = ¿Instalar { $name }?
consent-unchecked = Nadie ha comprobado lo que dice de sí mismo.
consent-needless = No necesita permiso.

browse-back = Volver a Plugins
browse-search = Buscar
browse-indexes = Índices…
browse-update-all = Actualizar todo ({ $count })
browse-waiting = Buscando novedades…
browse-unread = No se pudieron leer { $count } índices. El motivo está en «Índices…».
browse-foreign = { $version }; tienes la { $yours }, de otro origen
browse-megabytes = { $size } MB
browse-no-index = Aún no hay índices
browse-no-index-advice = Un índice es una lista firmada de plugins, que cualquiera puede publicar. Pegboard no trae ninguno.
browse-add-index = Añadir un índice…
browse-no-plugin = No hay plugins para este sistema
browse-update = Actualizar
browse-replace = Reemplazar…
browse-installing = Instalando…
browse-installed = Instalado
indexes-title = Índices
indexes-add = Añadir un índice
indexes-add-help = Pega la línea que da su editor, con la dirección y la clave.
indexes-checking = Comprobando su catálogo…

search-nothing = Sin resultados
search-clear-advice = Esc borra la búsqueda.
search-filter-advice = Puede haber más con otro filtro.
search-waiting = Buscando…
list-empty = Aquí no hay nada
list-hint = Haz clic para elegir, o clic derecho para seleccionar.
row-fewer = Menos

settings-title = Ajustes de { $game }
settings-none = { $game } no tiene ajustes.
settings-presets = Predefinidos
settings-defaults = Restablecer
settings-defaults-tip = Nada cambia hasta que apliques o guardes.
settings-apply = Aplicar
settings-not-in-play = La partida en curso mantiene las reglas con que empezó.
settings-restart = Esto inicia otra partida.
settings-apply-or-save = Aplicar dura hasta salir del juego. Guardar también lo conserva.
number-less = Menos
number-more = Más
color-red = Rojo
color-orange = Naranja
color-yellow = Amarillo
color-green = Verde
color-teal = Turquesa
color-blue = Azul
color-purple = Morado
color-grey = Gris
color-ink = Tinta
color-own = A tu gusto

intro-dismiss = Entendido
paste-title = ¿Pegar en { $game }?
paste-text = El juego verá lo último que copiaste. Ctrl+V pega sin preguntar.
paste = Pegar
upgrade-installed = Se instaló la versión { $version }.
upgrade-reopen = Reabrir el juego
upgrade-gone = Este juego se ha eliminado o desactivado. Puedes seguir jugando hasta que salgas de él.
failure-unloadable = No se puede cargar { $game }
failure-stopped = { $game } se ha detenido
failure-restart = Seguir desde el último movimiento
failure-new-game = Empezar otra partida
failure-log = Sus mensajes están en { $file }

help-title = Cómo se juega a { $game }
help-terms = Glosario
shortcut-pan = Mover la vista
shortcut-next-button = Siguiente botón
shortcut-history = Recorrer el historial
shortcut-explore = Explorar el tablero
shortcut-explore-in-order = Explorarlo en orden
shortcut-explore-click = Hacer clic donde estás

reader-board = Tablero
reader-board-undescribed = Este juego no describe su tablero.
reader-nothing-that-way = No hay nada por ahí.
reader-history = Historial
reader-sections = Secciones
reader-entry-broken = no se puede jugar
reader-entry-begun = en curso
reader-entry-done = completado
reader-had-turn = Ya jugó su turno.

term-games = Partidas
term-games-meaning = Todas las partidas terminadas: ganadas, perdidas o abandonadas, con o sin ayuda.
term-wins = Victorias
term-wins-meaning = Las partidas ganadas sin ayuda.
term-assisted = Con ayuda
term-assisted-meaning = Jugada con alguna ayuda, como una pista. Cuenta como partida, pero no como victoria ni para los récords.
term-best = Mejor
term-best-meaning = La mejor cifra de las victorias sin ayuda.
term-average = Media
term-average-meaning = El promedio de las victorias sin ayuda.
term-worst = Peor
term-worst-meaning = La peor cifra de las victorias sin ayuda.
term-total = Total
term-total-meaning = La suma de las cifras de las victorias sin ayuda.
term-explained = { $term }: { $meaning }
scoreboard-player = Jugador
scoreboard-change-player = Cambiar de jugador
scoreboard-previous = Tabla anterior
scoreboard-next = Tabla siguiente
scoreboard-assisted = Con ayuda, y por eso no cuentan como victorias: { $count }.
scoreboard-chart = { $metric } por victoria
scoreboard-thousands = { $count }k
scoreboard-millions = { $count }M

results-each-game = Por partida
results-each-player = Por jugador
results-empty = Aún no hay resultados.
results-averages = Las medias son de las victorias sin ayuda.
results-latest = Los últimos { $shown } de { $count }.
results-all = { $count } en total, lo más reciente primero.
results-delete = Borrar…
results-unselected = Selecciona un resultado en «Por partida».
results-export = Exportar a CSV…
results-delete-title = ¿Borrar este resultado?
results-delete-text = No se podrá recuperar.
results-date = { $day }/{ $month }/{ $year } { $time }
results-game-number = Partida { $number }
results-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
results-won = { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
}
results-assisted = { $count } con ayuda
results-lost = { $count ->
    [one] { $count } perdida
   *[other] { $count } perdidas
}
results-gave-up = { $count ->
    [one] { $count } abandono
   *[other] { $count } abandonos
}
outcome-won = Ganada
outcome-lost = Perdida
outcome-gave-up = Abandonada
outcome-finished = Terminada
outcome-assisted = { $outcome }, con ayuda
