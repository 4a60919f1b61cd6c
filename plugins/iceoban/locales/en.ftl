# Each is found by its English text, which must be the same as in the levels or the rules.

rules = A crate slides on ice until it reaches dry floor or something stops it. You never slip.
ice = Ice
collection = Winter
author = The Pegboard project
collection-note = The first 4 levels were composed, and the rest generated.
first-frost = First frost
first-frost-note = A crate slides on ice until it reaches dry floor.
against-the-wall = Against the wall
against-the-wall-note = A wall stops a slide. You never slip, so walk round and push again.
a-backstop = A backstop
a-backstop-note = A crate stops another. Which must go first?
an-island = An island
an-island-note = Dry floor in the ice is a place to stop and turn.
the-rink = The rink
thin-ice = Thin ice
black-ice = Black ice
puddles = Puddles
cold-store = Cold store
long-way-round = Long way round
three-in-the-snow = Three in the snow
midwinter = Midwinter
