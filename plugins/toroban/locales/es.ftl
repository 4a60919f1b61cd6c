# Model-made from en.ftl.

rules = El suelo continúa por el borde opuesto: lo que sale por un lado, seas tú o una caja, vuelve por el otro.
collection = Horizontes
author = El proyecto Pegboard
collection-note = Los 4 primeros niveles son diseñados; el resto, generados.
out-and-in = Salir y entrar
out-and-in-note = Sal por un borde y volverás por el opuesto.
after-you = Tú primero
after-you-note = Las cajas también pasan al otro lado.
top-and-bottom = Arriba y abajo
top-and-bottom-note = El borde de arriba también se une con el de abajo.
no-corners = Sin esquinas
no-corners-note = Un borde no es una pared: puedes ponerte detrás de una caja desde el otro lado.
open-country = Campo abierto
a-hook = Un gancho
both-ways = En ambos sentidos
two-laps = Dos vueltas
antipodes = Antípodas
the-ring-road = La circunvalación
far-and-wide = A lo largo y ancho
round-the-world = La vuelta al mundo
