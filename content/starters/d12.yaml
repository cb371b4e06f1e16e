# Rooms and corridors on graph paper, rolled one door at a time with a d12.
# Print it with:  delvepress build FILE

theme: dungeon
system: d12
rooms: 12-16        # a number or a range; it is met exactly

# title: The Twelve Doors
# seed: 7           # any number or phrase; set it to keep a result that you like
# levels: 2
# angles: true      # corridors may also turn by 45 and 135 degrees
# edition: original # more stairs and dead ends than the revised tables
# exits: relative   # ahead, left and right, in place of compass points

# Any table can be replaced, with any die.
# rules:
#   A: {1-2: 20 ft, 3-5: 30 ft, 6: 50 ft}

# The dice only draw the map. These fill it, and editing them never moves a room.
# stock: [lists, cards]
# encounters: [None, None, Rats, The surveyor (U), Special, Random]

# Each part of the quest comes from the theme if it is left out.
# quest:
#   hook: The surveyor's map came back without her.
#   villain: The Doorkeeper
#   goal: The twelfth key

book:
  paper: a5         # a5, half-letter, a4 or letter
