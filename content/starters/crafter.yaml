# A location rolled scene by scene from three lists. Every key is optional.
# Build it with: delvepress build THIS-FILE

theme: dungeon
system: crafter
rooms: 12-16
seed: 1                   # Change it, or take it out, for another adventure.

# title: The Drowned Pumphouse

# The theme supplies whatever you leave out of the quest.
# quest:
#   hook: The town's wells have turned to brine.
#   villain: The Sluice Warden
#   goal: The master valve

# Your own list takes the place of the theme's. Put common things first and rare ones last.
# (U) comes up once at most. Expected is anything ordinary for the theme.
# locations:
#   - Expected
#   - Expected
#   - Pump room (U)
#   - name: Flooded gallery
#     glance: Black water, knee deep. <2d4> **pillars** lean like bad teeth.
#     details: ["**Pillars:** The third is hollow, and holds <loot>."]
#   - Special
#   - Random
#   - Expected

# Or add to the theme's list.
# encounters: {add: [Foreman (U)]}
# objects: {add: [{name: The ledger, unique: true, required: true}]}

# <loot> draws from this table, and <3d6> rolls dice.
# tables:
#   loot: {1-3: <3d6> silver coins, 4-5: a brass key, 6: a pearl}

book:
  paper: a5               # a5, half-letter, a4 or letter
  style: classic          # classic, zine or plain
  # author: Your name
