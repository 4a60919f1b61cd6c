# Model-made from en.ftl.

rules = Una caja se desliza por el hielo hasta que llega a suelo seco o algo la detiene. Tú nunca resbalas.
ice = Hielo
collection = Invierno
author = El proyecto Pegboard
collection-note = Los 4 primeros niveles son diseñados; el resto, generados.
first-frost = Primera helada
first-frost-note = Una caja se desliza por el hielo hasta llegar a suelo seco.
against-the-wall = Contra la pared
against-the-wall-note = Una pared detiene la caja. Tú nunca resbalas, así que rodéala y vuelve a empujar.
a-backstop = Un tope
a-backstop-note = Una caja detiene a otra. ¿Cuál debe ir primero?
an-island = Una isla
an-island-note = El suelo seco entre el hielo sirve para parar y girar.
the-rink = Pista de patinaje
thin-ice = Hielo fino
black-ice = Hielo negro
puddles = Charcos
cold-store = Cámara frigorífica
long-way-round = Un largo rodeo
three-in-the-snow = Tres en la nieve
midwinter = Pleno invierno
