# Model-made from en.ftl.

intro = Enciende todos los farolillos. Al tocar uno, cambian él y los que comparten un lado con él.
order-title = Orden
order-help = El orden de los toques no importa, y tocar dos veces un farolillo lo deja todo como estaba.
key-arrows = Flechas
key-choose = Elegir un farolillo
key-touch = Tocarlo

pattern = Patrón
squares = Cuadrados
hexagons = Hexágonos
triangles = Triángulos
side = Farolillos por lado

touches = Toques
touches-meaning = Cuántas veces has tocado un farolillo. El par es el mínimo que resuelve la partida.
par = par { $par }
over-par = Sobre par
over-par-meaning = Los toques por encima del mínimo que resuelve la partida.
dark = Apagados
dark-meaning = Cuántos farolillos faltan por encender.

prompt = Toca un farolillo para cambiarlo junto con sus vecinos.
hint = { $touches ->
    [one] El camino más corto desde aquí es de { $touches } toque, e incluye el farolillo del anillo.
   *[other] El camino más corto desde aquí es de { $touches } toques, e incluye el farolillo del anillo.
}
cell-lit = Encendido
cell-dark = Apagado

bad-side = Ningún tablero tiene { $side } farolillos por lado.
unsolvable = No se pueden encender todos sus farolillos.
no-such-lantern = Su tablero no tiene el farolillo { $cell }.
