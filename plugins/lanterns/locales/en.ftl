## Help

# To flip a lantern is to light it if it is dark, and to put it out if it is lit.
intro = Light every lantern. Touching one flips it, and each that shares an edge with it.
# The sequence of touches.
order-title = Order
order-help = The order of touches does not matter, and touching a lantern twice undoes it.
# The arrow keys, as a key cap in the help. Short.
key-arrows = Arrows
key-choose = Choose a lantern
key-touch = Touch it

## Settings

# The shape of the cells: one of the next three.
pattern = Pattern
squares = Squares
hexagons = Hexagons
triangles = Triangles
side = Lanterns to a side

## Figures, whose labels must be short

touches = Touches
touches-meaning = How often you have touched a lantern. Par is the fewest that solve the deal.
# As in golf: the fewest touches that solve the puzzle.
par = par { $par }
over-par = Over par
over-par-meaning = The touches beyond the fewest that solve the deal.
# How many lanterns are dark.
dark = Dark
dark-meaning = How many lanterns are still to be lit.

## Play

prompt = Touch a lantern to flip it and its neighbours.
hint = { $touches ->
    [one] The shortest way from here is { $touches } touch, and includes the ringed lantern.
   *[other] The shortest way from here is { $touches } touches, and includes the ringed lantern.
}
# What a screen reader calls one lantern, before its row and column.
cell-lit = Lit
cell-dark = Dark

## A damaged save, which is "it"

bad-side = No board has { $side } lanterns to a side.
unsolvable = Its lanterns cannot all be lit.
no-such-lantern = Its board has no lantern { $cell }.
