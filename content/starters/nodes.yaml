# A grid of nodes, stocked from rosters: tables that change as they are used.
# Build it with: delvepress build THIS-FILE

theme: dungeon
system: nodes
seed: 1                   # Change it, or take it out, for another adventure.

# Take the picture out, and say `rooms: 16`, to have a grid made up.
# o is a blank node and a Roman numeral a place of its own; * is a set encounter and ! a lair.
# Passages are - and |, or ~ and : if they are secret. I is the way in.
grid: |
  o - * - III
  |       |
  ! ~ o - o - o
  |   |       |
  o - II  o - *
      |   :
  * - o - I

# places:
#   I: The toll gate
#   II: {name: The sluice, glance: Three **wheels** stand in a row., details: ["**Wheels:** Only the left one turns."]}

# live: true              # Print the blank nodes blank, to be rolled at the table.

# The theme supplies any of the three rosters that you leave out.
# rosters:
#   places:
#     1: Bare brick (Empty)
#     2: Scalded bones (Clue)
#     3: A full cistern (Secret)
#     4: [A winch (Secret), "Go to #5"]
#     5: [A steam vent (Trap), A slick ramp (Trap), "Go to #6"]
#     6: A silt bank (Empty)

book:
  paper: a5               # a5, half-letter, a4 or letter
