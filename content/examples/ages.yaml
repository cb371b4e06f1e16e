# A world, its history, and a dungeon under the lair of one of its ancients.
seed: 1
theme: dungeon
system: ages
size: 14x9
delves:
  - name: The Undercroft
    place: ancient
    region: {system: d12, rooms: 8}
