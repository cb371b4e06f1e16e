# An underworld seen from the side, with eleven ages of history.
# Print it with:  delvepress build FILE

theme: dungeon
system: ages

# title: The Deeps of Marlpit
# seed: 7           # any number or phrase; set it to keep a world that you like
# size: large       # normal (12x8 thumbs), large, vast, or a size such as 16x10
# present: 8        # the age at whose end the players arrive

# A cavern can open into a dungeon, which inherits its occupants and relics.
# delves:
#   - {name: The Undercroft, region: {system: d12, rooms: 8}}

# Rename any force, or change its numbers.
# forces:
#   dragon: {name: Coin serpent, hp: 5}

book:
  paper: a5         # a5, half-letter, a4 or letter
