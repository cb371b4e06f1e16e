# A world, its history, and a dungeon under the lair of one of its ancients.
seed: 99
theme: dungeon
system: ages
delves:
  - name: The Undercroft
    place: ancient
    region: {system: d12, rooms: 8}
