# A dungeon dealt from a deck of cards: four cards make each room.
# Print it with:  delvepress build FILE

theme: dungeon
system: cards
rooms: 12-16        # a number or a range; it is met exactly

# title: The House of Cards
# seed: 7           # any number or phrase; set it to keep a result that you like
# levels: 2
# deck: tarot       # 78 cards, with 26 more omens
# scale: 1.5        # multiplies the sides of every room; exits stay as dealt

# The cards describe each room. Add `lists` to bring in things of your own.
# stock: [lists, cards]
# encounters: [None, None, Rats, The dealer (U), Special, Random]

# Each part of the quest comes from the theme if it is left out.
# quest:
#   hook: A gambler has staked the town and lost.
#   villain: The Banker
#   goal: The signed wager

book:
  paper: a5         # a5, half-letter, a4 or letter
