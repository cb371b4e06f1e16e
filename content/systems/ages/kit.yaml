# How the kit words each rule of a force, so that its tables always match forces.yaml.
kit:
  feature-cave: An empty cave.
  feature-flooded-cave: A flooded cave.
  feature-magma: A chamber full of magma.
  feature-bones: A cave of titan bones.
  feature-gold: A cave of gold.
  feature-rift: A rift that joins the two caverns nearest the die.
  feature-river: A river from the west edge to the east, at the die's depth.
  feature-chasm: A chasm, 2 to 4 thumbs straight down from the die.
  feature-lake: A lake, which is a large, half-flooded cavern.
  ground-any: cavern
  ground-water: water cavern
  ground-flooded: flooded cavern
  ground-half-flooded: half-flooded cavern
  ground-magma: magma cavern
  ground-bones: bone cavern
  ground-gold: gold cavern
  ground-empty: empty cavern
  start-any: Starts in any <ground>.
  start-topmost: Starts in the topmost <ground>.
  start-deepest: Starts in the deepest <ground>.
  start-largest: Starts in the largest <ground>.
  start-centre: Starts in the cavern nearest the centre.
  start-random: Starts in the cavern nearest a dropped die.
  start-surface: Enters by any entrance, or else digs down beside the nearest <ground>.
  start-open-to-edge: Starts in any <ground>, open to the edge if possible.
  followers: "Followers: <name> (<hp> HP, breeding in any <ground>), <where>."
  spread-all: in every <ground>
  spread-others: in every other <ground>
  spread-nearest: in the nearest other <ground> and under every live volcano
  spread-open-to-edge: in every <ground> open to the edge; if no other is, the nearest digs to it
  spread-none: none at first
  habit-temple: The nearest other <ground> is a temple, where this side has +1.
  habit-widens: Widens its cavern to the nearest edge.
  habit-needs-magma: Dies without magma, as do its followers.
  habit-converts: Others' followers who come near enough become its own.
  habit-creeps: They spread once into each empty cavern next to them.
  habit-hoards: Brings a hoard of treasure.
  habit-taints: Leaves 1 doom where it forms.
  habit-burrows: Digs to the nearest living thing.
  habit-swims: Moves only in water.
  habit-dying-curse: Leaves 1 doom when it dies.
  habit-drives-magma: Drives its magma up to a tunnel or cavern, or to the surface as a volcano.
  habit-fortress: The first <ground> held is home, and a fortress (+1).
  habit-temple-city: That cavern is their temple city.
  habit-digs-first: Digs before exploring.
  habit-never-explores: Never explores.
  habit-revived: Followers of one of this world's ancients; roll for which.
  habit-regrows: Regains 1 HP after each round.
  digs: Digs toward the nearest <goals>.
  seeks: "In age 5, digs to: <goal>."
  grows-treasure: +<gain> HP per <each>treasure.
  grows-magic: +<gain> HP per <each>magic.
  grows-doom: +<gain> HP per <each>doom.
  grows-habitat: +<gain> HP per connected <ground>.
  grows-held: +<gain> HP per <ground> held.
  grows-victory: +<gain> HP per victory.
  grows-master: +<gain> HP on meeting their master.
  thrives-habitat: +<gain> HP in any <ground>.
  thrives-treasure: +<gain> HP per <each>treasure in its cavern.
  thrives-magic: +<gain> HP per <each>magic in its cavern.
  number-feature-dice: Dice dropped for features
  number-water-dice: Dice dropped for rivers, chasms and lakes
  number-eruption: Chance in 6 that magma erupts
  number-ancients: Ancients
  number-war-turns: Most turns of war
  number-conversion-thumbs: Reach of conversion, in thumbs
  number-gold-treasure: Treasure in each gold cavern
  number-beasts: Dice dropped for beasts
  number-beast-victories: Victories before a beast settles
  number-beast-magic: Magic left by a dead beast
  number-hoard: Treasure in a hoard
  number-people-turns: Turns for a people
  number-raising-cost: HP given up to raise an ancient
  number-people-raise-at: HP that a people needs for that
  number-cult-raises-at: HP that the cult needs for that
  number-cult-turns: Turns for the cult
  number-treasure-per-hero-hp: Treasure for +1 to the heroes' maximum
  number-most-advantage: Most advantage in combat
