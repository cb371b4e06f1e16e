format_version: 1
title: The Salt Stair
seed: 11
theme: dungeon
rooms: 4-5
locations:
  - Expected
  - Boiling house (U)
  - name: Brine pool
    glance: A white crust rings <2d4> posts.
    details: ["**Posts:** one hides <haul>."]
  - Complete
encounters: [None, Rats, {name: Tallyman, unique: true}]
objects: {add: [{name: The tithe roll, unique: true, required: true}]}
quest:
  hook: The salt carts have stopped coming.
  villain: The Panmaster
creatures:
  The Panmaster: {wants: to be paid, stats: {HD: 4, AC: 13}}
tables:
  haul: {1-4: <2d6> pennies, 5-6: a horn spoon}
rosters:
  people:
    1: {text: Carters, killed: 2}
    2: [{set: A cold pipe, wandering: Whistling}, Go to 1st]
  places:
    1: [A rake (Clue), "Go to #2"]
    2: {text: A dry pan (Empty), needs: "1.1"}
book: {paper: a5, style: classic}
