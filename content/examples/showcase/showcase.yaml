# A publisher's zine: three linked regions, each made by a different system, among the author's own chapters.
#   delvepress build showcase.yaml --style zine --impose booklet
title: Low Water at Saltby
subtitle: Three descents for one dry summer
seed: saltby
theme: dungeon

regions:
  - id: pumphouse
    name: The Pumphouse
    system: crafter
    rooms: 11
    leads_to: undercroft
    intro: >-
      It stands at the end of the sea wall with its chimney cold. The engineers built it on older footings to save
      money, and never asked whose. Its far end opens into <@undercroft>.
    locations:
      - Expected
      - name: Boiler room
        unique: true
        glance: Two riveted **boilers** fill the room like stranded whales. One of them is ticking.
        details: ["**Boilers:** Lighting one takes an hour and a barrow of coal. The ticking one is full of crabs."]
      - name: Gauge room
        unique: true
        glance: A wall of brass **gauges** all point to nothing, but for one that has been tied down with a bootlace.
        details: ["**Gauges:** Untied, the last shows how many boxes are left on the tide clock."]
      - Pump room (U)
      - Expected
      - name: Engineers' mess
        unique: true
        glance: Six **mugs** stand round a table, each crusted with salt to the brim.
        details: ["**Mugs:** Five have names on them. The sixth says WARDEN, and is wet."]
      - Workshop (U)
      - Special
      - Expected
      - Random
      - Complete
    quest:
      was: For sixty years these pumps kept the sea out of Saltby's wells.
      wrong: The man in charge stopped them one night, to listen to something under the floor.
      now: The Sluice Warden is listening still, and has taken away the master valve so that nobody can interrupt.
      failure: The sea comes back to still pumps, and the wells are salt for good.
      hook: >-
        Every well in Saltby has turned to brine. Alderman Pell offers 300 gp to whoever gets the pumps turning
        before the herring fair.
      villain: The Sluice Warden
      goal: The master valve
    creatures:
      The Sluice Warden:
        look: A long man in oilskins, who drips whatever the weather.
        wants: the pumps left silent, so that he can hear what is below
        stats: {HD: 5, AC: 15, Attack: wrench 1d8, Move: 30 ft, Morale: 10}
  - id: undercroft
    name: The Undercroft
    system: d12
    rooms: 13
    leads_to: tide-caves
    intro: >-
      These are the footings that <@pumphouse> stands on. A tide mark runs along every wall at the height of a
      tall man's chin, and it is still damp.
  # A chapter in a file of its own can be rolled again, or swapped for a saved adventure, while the rest stand.
  - file: tide-caves.yaml

book:
  paper: a5
  style: classic
  author: the delvepress project
  cover:
    tagline: A zine for a party of any size
    blurb: >-
      The wells are salt, the tide has gone out further than it should, and the ways under Saltby stand open for the
      first time in living memory. You have until the water comes back.
  contents:
    - contents
    - chapters/saltby.md
    - pumphouse
    - undercroft
    - tide-caves
    - chapters/afterwards.md
    - bestiary
    - tracker
    - handouts
    - credits
    - back
  license: CC0 1.0. Copy it, change it and sell it.
