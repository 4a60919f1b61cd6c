# Each is found by its English text, which must be the same as in the levels or the rules.

rules = The floor wraps round: you and the crates leave at one edge, and come back at the other.
open-floor = Open floor
collection = Horizons
author = The Pegboard project
collection-note = The first 4 levels were composed, and the rest generated.
out-and-in = Out and in
out-and-in-note = Walk off one edge, and you come back at the other.
after-you = After you
after-you-note = Crates wrap round too.
top-and-bottom = Top and bottom
top-and-bottom-note = The top is joined to the bottom as well.
no-corners = No corners
no-corners-note = An edge is no wall: you can get behind a crate from the other side.
open-country = Open country
a-hook = A hook
both-ways = Both ways
two-laps = Two laps
antipodes = Antipodes
the-ring-road = The ring road
far-and-wide = Far and wide
round-the-world = Round the world
