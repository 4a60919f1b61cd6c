# Model-made from en.ftl.

intro = Descubre la fila oculta de colores. Elige un color, haz clic en un hueco y pulsa OK cuando la fila esté llena. Cada marca rellena es una ficha en su sitio; cada anillo, un color correcto en otro sitio. No dicen de qué ficha se trata.
help-breaking-title = Descifrar el código
help-breaking = Elige un color y haz clic en un hueco, o arrastra fichas desde la bandeja o desde filas anteriores. Arrastra una ficha fuera de la fila para quitarla. Haz clic derecho en una ficha para fijarla para la fila siguiente. Pulsa OK cuando la fila esté llena. Hasta entonces, puedes deshacer cualquier cambio.
help-marks-title = Marcas
help-marks = Una marca cian rellena es una ficha del color correcto en su sitio. Un anillo amarillo es un color correcto en otro sitio. Los puntos grises son el resto. Cada ficha recibe como mucho una marca, y el orden de las marcas no dice nada.
help-coach-title = El entrenador
help-coach = Pide una pista y el entrenador señalará algo que las marcas demuestran. Pide otra y te mostrará un intento. Desde los ajustes también puede contar los códigos que quedan y avisar si un intento contradice una fila anterior. Si usas algo de esto, la partida se registra como jugada con ayuda y no cuenta para los récords. El análisis, tras la partida, dice dónde se ganó o se perdió, y no cuenta como ayuda.
help-computer-title = Cuando descifra el ordenador
help-computer = Elige «{ mode-mark }» en el menú para pensar un código y marcar cada intento, o «{ mode-watch }» para introducir un código y mirar. Si ningún código encaja con tus marcas, se señalan las filas en conflicto: haz clic en una para corregirla.
help-numbers = Cada código que genera el ordenador tiene un número. Cópialo desde el menú y otra persona podrá jugar la misma partida. El código del día es el mismo para todos, y cambia a medianoche UTC.
keys-digits = 1 a 9, 0
key-digit = Poner una ficha, o indicar cuántas marcas
key-sideways = Elegir un hueco, o un tipo de marca
key-up-down = Cambiar el color de la ficha, o elegir una fila que corregir
key-backspace = Retirar una ficha
key-delete = Vaciar el hueco

meaning-guess = La fila en la que estás, de las que tienes para descubrir el código.
meaning-guesses = Cuántas filas hicieron falta para ganar, incluida la ganadora.
meaning-time = Cuánto llevas jugando desde tu primera ficha, sin las pausas.
meaning-codes-left = Cuántos códigos encajan aún con todas las marcas.
meaning-result = Cómo se registrará esta partida.
meaning-assisted = Tuviste ayuda o ya habías jugado este código, así que la partida no cuenta para los récords ni las medias.
meaning-strategy = Cómo elige el ordenador sus intentos.
meaning-optimal = Ninguna forma de jugar necesita menos intentos en promedio.
meaning-optimal-play = La media de intentos más baja que se puede lograr con estas reglas.
meaning-entropy = El intento cuyas marcas deberían informar más; se usa cuando hallar el mejor llevaría demasiado tiempo.
meaning-koyama-lai = La mejor forma de jugar al { name-classic } en cinco intentos como máximo, hallada por Koyama y Lai en 1993.
meaning-daily = Un código que es el mismo para todos hasta la medianoche UTC.
meaning-within-five = El ordenador nunca necesita más de cinco intentos.
meaning-sampled = Estimado con parte de los códigos, porque son demasiados para probarlos todos.
meaning-better-guess = Un intento que normalmente habría descartado muchos más códigos que el tuyo.
meaning-sharpest = El intento que deja menos códigos en promedio.
meaning-expected = Cuántos códigos deja un intento en promedio.
meaning-lucky = Las marcas dejaron menos códigos de lo previsto; ×2 significa cerca de la mitad.
meaning-unlucky = Las marcas dejaron más códigos de lo previsto; ×2 significa cerca del doble.
term-expected = Previsto
term-lucky = Suerte
term-unlucky = Mala suerte

group-game = Partida
group-row = Fila
group-coach = Entrenador
group-board = Tablero
group-computer = Ordenador
group-difficulty = Dificultad
group-ways = Formas de jugar
group-numbers = Números de partida

setting-pegs = Fichas
setting-colours = Colores
setting-rows = Filas
setting-repeats = Colores repetidos
repeats-yes = Siempre
repeats-guesses = Solo en intentos
repeats-no = Nunca
setting-mode = Tu papel
setting-remaining = Contar los códigos posibles
setting-remaining-help = Cuenta como ayuda.
setting-warnings = Avisar de contradicciones
setting-warnings-help = Indica a qué fila contradice un intento. Cuenta como ayuda.
setting-hints = Ofrecer pistas
setting-hints-help = Usar una cuenta como ayuda.
setting-review = Ofrecer un análisis al terminar
setting-symbols = Símbolos en las fichas
symbols-digits = Dígitos
symbols-shapes = Formas
symbols-none = Ninguno
setting-within-five = Nunca más de cinco intentos
setting-within-five-help = En el juego { name-classic }. Si lo desactivas, la media baja un poco, pero puede necesitar seis.
bad-rows = Una partida tiene de 1 a { $most } filas, no { $rows }.

mode-break = Descifrar el código
mode-mark = Evaluar al ordenador
mode-watch = Observar al ordenador
daily = Código del día
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-harder = Experto
level-hardest = Maestro
name-cracker = Espía
name-classic = Clásico
name-challenge = Desafío
name-bulls-and-cows = Toros y vacas
name-super = Súper
name-custom = Personalizado

rules = { $pegs } fichas, { $colours } colores, { $repeats ->
   *[yes] con repeticiones
    [guesses] sin repetir en el código
    [no] sin repeticiones
}
rules-rows = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
game-number = Partida { $number }

new = Nueva partida
pause = Pausa
reveal = Revelar el código
ok = OK
undo = Deshacer
redo = Rehacer
hold = Fijar la ficha
fill = Llenar de un color
clear = Vaciar la fila
hint = Pista
show-guess = Ver un intento
review = Análisis
close-review = Cerrar análisis
figures = Mostrar las cifras
check-marks = Revisar mis marcas…
change-symbols = Cambiar los símbolos
enter-number = Partida por número…
copy-number = Copiar el número

give-up-title = ¿Abandonar?
give-up-text = La partida se registra como abandonada.
number-title = Partida por número
number-text = Un número suelto se juega con las reglas de esta partida. Uno copiado trae las suyas.
number-field = Número de partida
number-accept = Jugar
check-title = Revisar mis marcas
check-text = Escribe tu código, un dígito por ficha. El ordenador no lo usará en sus intentos.
check-accept = Revisar
at-stake = La partida en curso ya tiene intentos. Se perderá y no quedará registrada.

game-over = Esta partida ha terminado. Pulsa N para empezar otra.
computer-playing = El ordenador está jugando.
computer-thinking = El ordenador está pensando.
nothing-to-undo = En esta fila no hay nada que deshacer, y una fila ya marcada no se puede retirar.
nothing-to-redo = No hay nada que rehacer.
no-repeats = Estas reglas no permiten repetir colores.
nothing-to-hold = Elige un hueco con una ficha para fijarla.
review-too-early = El análisis llega al terminar la partida.
no-guess = No se hizo ningún intento.
nothing-marked = Aún no has marcado ningún intento.
review-is-open = Cierra primero el análisis.
row-not-full = { $empty ->
    [one] Llena primero la fila: queda un hueco vacío.
   *[other] Llena primero la fila: quedan { $empty } huecos vacíos.
}
no-such-colour = Esta partida solo tiene los colores del 1 al { $colours }.
too-many-marks = Una fila solo tiene { $pegs } fichas que marcar.
bad-number = «{ $text }» no es un número de partida como 2718 o 4x6-yes-10-2718.

guess = Intento
guess-of = { $row } de { $rows }
guesses = Intentos
time = Tiempo
best = récord { $best }
codes-left = Posibles
strategy = Estrategia
result = Resultado
assisted = Con ayuda
optimal = Óptima
entropy = Entropía
within = máximo { $limit }
sampled = por muestreo
optimal-play = Juego óptimo
brief-thousands = { $number }k
brief-millions = { $number }M

paused-sign = En pausa
the-code = El código
your-code = Tu código
legend-exact = en su sitio
legend-near = en otro sitio
keypad-exact = su sitio
keypad-near = otro sitio

paused = La partida está en pausa. Haz clic en el tablero o pulsa P para seguir.
first-row = Elige un color y haz clic en un hueco, arrastra una ficha o escribe su dígito.
row-ready = Pulsa OK, o Intro, para ver las marcas de esta fila.
row-marked = La fila { $row } tiene { $exact } en su sitio y { $near } en otro sitio.
marks-caveat = Las marcas no dicen qué fichas son.
contradiction = Este no puede ser el código: contradice la fila { $row }. Aun así, puedes jugarlo.
seeking-hint = Buscando una pista…
play-hint = Pulsa OK para jugarlo.
reviewing = Analizando la partida…
hide-code = Pon tu código en la fila de arriba y pulsa OK. El ordenador no mirará.
watching = El ordenador está descifrando tu código.
think-of-code = Piensa un código.
think-of-plain-code = Piensa un código sin repeticiones.
mark-first = Cuenta las fichas de este intento que están en su sitio y en otro sitio, y pulsa OK.
mark-next = Marca este intento y pulsa OK. Haz clic en una fila anterior para corregirla.
correct-row = Corrige las marcas de la fila { $row } y pulsa OK.
conflict-row = Ningún código encaja con las marcas de la fila { $row }.
conflict-rows = Ningún código encaja a la vez con las marcas de las filas { $rows }.
correct-conflict = Haz clic en una fila señalada para corregirla.
marks-right = Todas las marcas son correctas para { $code }.
mark-wrong = Para { $code }, la fila { $row } debería tener { $exact } en su sitio y { $near } en otro sitio. Pulsa OK para corregirla.
copied = Se copió { $number }. Quien lo introduzca jugará este código.
played-before = Ya habías jugado este código, así que esta partida cuenta como jugada con ayuda.
won = { $guesses ->
    [one] ¡Lo descifraste en { $guesses } intento!
   *[other] ¡Lo descifraste en { $guesses } intentos!
}
won-with-help = { $guesses ->
    [one] ¡Lo descifraste en { $guesses } intento, con ayuda!
   *[other] ¡Lo descifraste en { $guesses } intentos, con ayuda!
}
gave-up = Has abandonado. Este es el código.
lost = No quedan filas. Este es el código.
computer-won = { $guesses ->
    [one] El ordenador descifró tu código en { $guesses } intento.
   *[other] El ordenador descifró tu código en { $guesses } intentos.
}
computer-lost = Tu código resistió: el ordenador se quedó sin filas.

list-next = { $list }, { $item }
list-last = { $list } y { $item }

colour = { $colour ->
   *[red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [purple] morado
    [white] blanco
    [orange] naranja
    [turquoise] turquesa
    [pink] rosa
    [brown] marrón
}
colour-subject = { $colour ->
   *[red] el rojo
    [blue] el azul
    [yellow] el amarillo
    [green] el verde
    [purple] el morado
    [white] el blanco
    [orange] el naranja
    [turquoise] el turquesa
    [pink] el rosa
    [brown] el marrón
}
colour-among = { $colour ->
   *[red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [purple] morado
    [white] blanco
    [orange] naranja
    [turquoise] turquesa
    [pink] rosa
    [brown] marrón
}

fact-row = La fila { $row } demuestra que { $claim }.
fact-row-because = La fila { $row } demuestra que { $claim }: { $reason }.
fact-rows = Juntas, las filas { $rows } demuestran que { $claim }.
claim-out = { $count ->
    [one] { $colours } no está en el código
   *[other] { $colours } no están en el código
}
claim-in = { $count ->
    [one] { $colours } está en el código
   *[other] { $colours } están en el código
}
claim-among = el código tiene { $bound ->
   *[exactly] exactamente
    [at-least] al menos
} { $count } de los colores { $colours }
claim-pegs = el código tiene { $bound ->
   *[exactly] exactamente
    [at-least] al menos
} { $count } { $count ->
    [one] ficha
   *[other] fichas
} de color { $colour ->
   *[red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [purple] morado
    [white] blanco
    [orange] naranja
    [turquoise] turquesa
    [pink] rosa
    [brown] marrón
}
claim-in-hole = { $colour } está en el { $hole ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
   *[8] octavo
} hueco
claim-not-in-hole = { $colour } no está en el { $hole ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
   *[8] octavo
} hueco
claim-placed = { $count ->
    [0] ninguna ficha de esa fila está en su sitio
    [one] exactamente { $count } ficha de esa fila está en su sitio
   *[other] exactamente { $count } fichas de esa fila están en su sitio
}
reason-none-placed = ninguna ficha de esa fila está en su sitio
reason-colour-lacking = el código debe tener un color que falta en la fila
reason-none-marked = ninguna ficha de esa fila recibió marca
reason-all-marked = todas las fichas de esa fila recibieron marca
reason-some-marked = { $count ->
    [one] { $count } ficha de esa fila recibió marca
   *[other] { $count } fichas de esa fila recibieron marca
}

advice-opening = Aún no hay marcas que te guíen, así que empieza con este intento.
advice-leaves = { $bound ->
   *[exact] Sus marcas dejarán como mucho { $worst } de los { $codes } códigos posibles.
    [about] En el peor caso, sus marcas dejarán cerca de { $worst } de los { $codes } códigos posibles.
}
advice-only = Solo este código encaja con todas las marcas.
advice-possible = { $bound ->
   *[exact] Podría ser el código. Si no, sus marcas dejarán como mucho { $worst } de los { $codes } códigos posibles.
    [about] Podría ser el código. Si no, en el peor caso sus marcas dejarán cerca de { $worst } de los { $codes } códigos posibles.
}
advice-test = { $bound ->
   *[exact] No puede ser el código, pero es una buena prueba: sus marcas dejarán como mucho { $worst } de los { $codes } códigos posibles.
    [about] No puede ser el código, pero es una buena prueba: en el peor caso, sus marcas dejarán cerca de { $worst } de los { $codes } códigos posibles.
}
advice-rival = Un intento que pueda ganar podría dejar { $worst }.

story-narrowed = La partida se decidió en la fila { $row }: sus marcas dejaron un solo código posible.
story-picked = { $codes ->
    [one] La partida se decidió en la fila { $row }: un acierto con { $codes } código posible.
   *[other] La partida se decidió en la fila { $row }: un golpe de suerte entre { $codes } códigos posibles.
}
story-slip = { $fault ->
    [nothing] La fila { $row } fue la más costosa: no aportó nada nuevo.
   *[little] La fila { $row } fue la más costosa: descartó muy pocos códigos.
}
story-saved-by-luck = La suerte compensó unos intentos flojos.
story-no-waste = No se desperdició ningún intento.
story-missed = La partida se perdió en la fila { $row }: las marcas ya dejaban un solo código posible, y no era este.
story-lost-ground = { $fault ->
    [nothing] Donde más terreno se perdió fue en la fila { $row }: no aportó nada nuevo.
   *[little] Donde más terreno se perdió fue en la fila { $row }: descartó muy pocos códigos.
}
story-unlucky = No se desperdició ningún intento, pero hubo mala suerte con las marcas.
story-gave-up = { $codes ->
    [one] Abandonaste cuando quedaba { $codes } código posible.
   *[other] Abandonaste cuando quedaban { $codes } códigos posibles.
}
story-ran-out = { $codes ->
    [one] Las filas se acabaron cuando quedaba { $codes } código posible.
   *[other] Las filas se acabaron cuando quedaban { $codes } códigos posibles.
}
review-totals = { $rows ->
    [one] El más eficaz en { $sharp } de { $rows } fila; en total, { $luck }.
   *[other] El más eficaz en { $sharp } de { $rows } filas; en total, { $luck }.
}

better-guess = Mejor opción
sharpest = Más eficaz
review-this-one = este
review-won = ¡bien!
review-key = Posibles: cuántos códigos encajaban aún con todas las marcas.
review-key-figures = Barras: códigos antes y después, en escala log. Raya: previsto.
remark-only-code = único código posible
remark-chance = 1 opción entre { $codes }
remark-nothing-new = no aportó nada
remark-weak = intento flojo
remark-good = buen intento
remark-lucky = con suerte
remark-unlucky = mala suerte
review-expected = previsto: { $codes }
luck-good = suerte ×{ $factor }
luck-bad = mala suerte ×{ $factor }
luck-even = suerte normal

spoken-empty = vacío
spoken-hole = { $peg }, hueco { $hole } de la fila { $row }
spoken-secret-hole = { $peg }, hueco { $hole } de tu código
spoken-held = ficha fijada
spoken-swatch = { $peg }, tecla { $key }
spoken-chosen = elegido
spoken-exact = { $count } en su sitio
spoken-near = { $count } en otro sitio
spoken-secret = { $whose }: { $pegs }.
spoken-hidden = { $whose }: oculto.
spoken-row = Fila { $row }: { $pegs }.
spoken-marks = { $exact } en su sitio y { $near } en otro sitio.
spoken-marking = Se está marcando.
spoken-flagged = Señalada.
spoken-codes-left = Códigos posibles: { $codes }.
spoken-better-guess = Mejor opción: { $pegs }.
spoken-sharpest = Más eficaz: { $pegs }; { $expected }.
spoken-was-sharpest = Este intento fue el más eficaz.
spoken-placed = Colocado: { $peg }.
spoken-removed = Quitado: { $peg }.
spoken-picked = Elegido: { $peg }.
spoken-draft = La fila queda así: { $pegs }.
spoken-cleared = La fila está vacía.

damaged = la partida está dañada: { $cause }
damaged-number = el número de partida no es un número
damaged-secret = falta el código secreto
damaged-extra-row = la fila { $row } va después del final de la partida
damaged-marks = las marcas de la fila { $row } no encajan con el código secreto
damaged-draft = la fila { $pegs } no encaja en esta partida
