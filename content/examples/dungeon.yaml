# One sentence is enough. The seed keeps it the same, and the game makes it ready for your table.
about: An abandoned silver mine, taken over by goblins who dug into something older.
seed: tallow
game: 5e
party: {level: 3}
