# The tables and numbers of the ages system. A definition replaces them with `rules:` and `numbers:`.
tables:
  features: [cave, flooded-cave, magma, bones, gold, rift]
  waters: {1-2: river, 3-5: chasm, 6: lake}
  ancients: [reef-mother, drowned-god, fire-lord, bone-blight, lone-king, adversary]
  peoples: [dwarves, shadow-elves, olm-folk, rot-grubs, demons, revived]
  monsters: [minotaur, hydra, degenerate-wyrm, crawler-swarm, hound, fossil]
numbers:
  feature_dice: 8
  water_dice: 3
  eruption: 1
  ancients: d2+1
  war_turns: 30
  conversion_thumbs: 3
  gold_treasure: 3
  beasts: d3+1
  beast_victories: d3
  beast_magic: d3
  hoard: d3
  people_turns: 5
  raising_cost: 5
  people_raise_at: 6
  cult_raises_at: 8
  cult_turns: 3
  treasure_per_hero_hp: 3
  most_advantage: 3
landmarks:
  rule: moot hall
  faith: bell chapel
  sorcery: crooked tower
  grain: windmill
  schooling: grammar school
  ironwork: foundry
  books: copy house
