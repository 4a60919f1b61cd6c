# Model-made from en.ftl.

bad-pegs = una partida tiene de 2 a 8 fichas, no { $pegs }
bad-colours = una partida tiene de 2 a 10 colores, no { $colours }
bad-repeats = las repeticiones se indican con yes, guesses o no; { $text } no es válido
too-few-colours = un código de { $pegs } fichas sin repeticiones necesita al menos { $pegs } colores, no { $colours }

bad-digit = { $text } no es un color: escribe un dígito por ficha, del 1 al 9 y luego el 0
bad-size = un código tiene de 2 a 8 fichas, no { $pegs }
wrong-size = { $code } tiene { $found } fichas, pero esta partida usa { $pegs }
wrong-colour = { $code } usa el color { $colour }, pero esta partida solo tiene { $colours } colores
repeated-colour = { $code } repite el color { $colour }, y estas reglas no lo permiten

bad-mark = { $text } no es una marca: escribe EN_SU_SITIO,EN_OTRO, como 1,2
bad-clue = { $text } no es un intento marcado: escribe INTENTO=EN_SU_SITIO,EN_OTRO, como 1123=1,2
too-many-marks = { $marks } marcas son demasiadas para { $pegs } fichas
lone-near = si todas las demás fichas están en su sitio, la última no puede estar en otro

stopped = se detuvo la búsqueda
no-code = ningún código encaja con todas estas marcas
