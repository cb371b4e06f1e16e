id: tide-caves
name: The Tide Caves
theme: caverns
system: cards
rooms: 10
intro: >-
  Below <@undercroft> the mason's work gives out. Until this summer the sea filled these caves to the roof, and
  those who have moved in since would rather not think about that.
