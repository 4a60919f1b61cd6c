# Model-made from en.ftl.

blocked-wall = una pared cierra el paso
blocked-no-way = esta casilla no tiene lado en esa dirección
blocked-crate = una caja cierra el paso
blocked-player = otro jugador cierra el paso
blocked-wall-behind = la caja tiene una pared detrás
blocked-crate-behind = la caja tiene otra caja detrás
blocked-player-behind = la caja tiene a otro jugador detrás
blocked-no-crate = no hay ninguna caja que mover
blocked-endless = ese movimiento no acabaría nunca
blocked-nobody = el cambio de jugador no encuentra a nadie en { $spot }
blocked-too-many = una partida tiene como máximo { $most } movimientos, que es el límite

reverse-only-pulls = una caja cierra el paso: al jugar al revés, se tira de las cajas
reverse-nothing-to-pull = no hay ninguna caja detrás del jugador de la que tirar
reverse-on-crate = el jugador empieza sobre una caja, y debe saltar fuera antes de tirar
reverse-late-jump = al jugar al revés, los saltos van antes del primer tirón
reverse-impossible = solo se puede jugar al revés un nivel con un jugador y empujes normales
reverse-no-landing = el salto no cae en suelo libre, sino en { $spot }

illegal-move = el movimiento { $number } ({ $letter }) no es válido: { $fault }
letter-unknown = ninguna dirección tiene esa letra
letter-no-push = una mayúscula empuja, y no hay caja que empujar
letter-unclosed = nunca se cierra
moves-malformed = los movimientos tienen un número de repetición o un paréntesis suelto
moves-too-large = los movimientos superan el límite de { $most } movimientos y { $depth } grupos anidados
moves-several-places = los movimientos marcan la posición actual con * más de una vez

level-line = línea { $line }: { $flaw }
level-other-game = es un nivel de { $game }: ábrelo en ese juego
level-too-large = el tablero supera el límite de { $side } filas, { $side } columnas y { $depth } grupos anidados
level-malformed = el tablero tiene un número de repetición o un paréntesis suelto
level-not-a-number = su { $key } contiene { $word }, que no es un número
level-two-orders = tiene dos líneas { $key } distintas
level-spare-numbers = { $key } tiene { $numbers } números, pero solo hay { $pieces } que numerar
level-spare-crate = los números no coinciden: no queda meta para la caja { $number } en { $spot }
level-spare-goal = los números no coinciden: no queda caja para la meta { $number } en { $spot }
level-no-player = no hay jugador
level-no-crates = no hay cajas
level-apart = ningún cambio de jugador llega al que está en { $spot }
level-between-cells = el símbolo en { $spot } queda entre dos casillas
level-not-enclosed = no está cerrado: el jugador puede salir por { $spot }
level-misjoined = sus bordes no encajan en { $spot }: añade una fila o una columna
level-unequal = no hay tantas cajas como metas: { $crates } frente a { $goals }
level-bad-symbol = { $symbol } no es un símbolo de nivel

file-no-levels = no contiene ningún nivel
file-not-text = no es texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
file-sokosave = es una partida .sokosave, cuyo formato se documenta en el código de SokoSave, que no tenemos; abre su nivel en su lugar
file-nested = es un archivo comprimido dentro de otro; descomprime primero el exterior
file-tar = es un archivo tar; extráelo primero
file-other-xml = es XML, pero no .slc: contiene <{ $root }> en vez de <SokobanLevels>
file-member = { $name }: { $cause }
file-xml = línea { $line }: el XML está dañado: { $cause }
xml-stops-short = termina antes de tiempo
xml-nested-level = un nivel empieza dentro de otro
file-archive = no se puede descomprimir: { $cause }
archive-cut-short = falta su lista de archivos, así que puede estar incompleto
limit-bytes = supera el límite de { $most } bytes
limit-unpacked = descomprimido, supera el límite de { $most } bytes
limit-credit = supera el límite de { $most } bytes de nombres de autores entre todos sus niveles
limit-entries = supera el límite de { $most } archivos y carpetas
limit-lines = supera el límite de { $most } líneas
limit-tabs = supera el límite de { $most } tabulaciones
limit-levels = supera el límite de { $most } niveles
limit-tiles = supera el límite de { $most } casillas entre todos sus tableros
