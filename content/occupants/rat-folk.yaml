name: Rat-folk
about: A great poor family, who live on what is dropped and overhear everything.
aka: [ratfolk, rat-man, rat-men, ratman, ratmen, rat people, ratkin, ratling, wererat, were-rat, rat king, mousefolk]
themes: [city, dungeon, caverns, manor]
traits: [living, speaking, hands]

words: {band: the rat-folk, member: one of the rat-folk}
arrival:
  - The rat-folk were always here, behind things, and have stopped hiding.
  - Two rat-folk came in a sack of meal. There have been a great many generations since.
leader:
  names: [King Tangle, Old Seven-Tails, Queen Burr]
  title: the knotted crown of the rat-folk
  level: 5
  role: leader
  size: large
  moves: [slow]
  attack: seven bodkins
  look: Seven old rat-folk, tied together by the tails at birth, who share out each sentence.
  wants: [an old age for the grandchildren]
  special: Faces every way, and strikes at all who are in reach. Offered two ways to run, it pulls against itself and loses a round.
  doing:
    - "**<leader>**, the seven-bodied crown of the rat-folk, is looking seven ways, and twitching seven noses."
    - "**<leader>**, the seven-bodied crown of the rat-folk, is shuffling round to give another head the cushion."
talk: Its seven heads decide everything by vote, and three are always for hearing a stranger out. A piece of cheese brings over a fourth.
alarm: Tails drum on everything hollow. In one minute the rat-folk in <sleep> have scattered. In five they are back from every side, after whatever the party have put down.
wants: full bellies, and no more ratcatchers
offers: whatever has been said in any one house in <town>
next_move: They gnaw the party's straps and waterskins nearly through.

ranks:
  - name: Rat-folk scavenger
    plural: Rat-folk scavengers
    number: 1d4+3
    level: 1
    role: minion
    size: small
    moves: [climb]
    attack: ground-down spoon
    look: Stooped and quick, in odd gloves. Grown at one year old, and grey at five.
    wants: [candle ends, something hard to gnaw, to hear what it is like to be thirty]
    special: They can go wherever their heads fit. They run while there is a way out, and with none they fight with <edge>.
    doing:
      - <count> **rat-folk scavengers** are piecing together a torn-up letter, before eating it.
      - <count> **rat-folk scavengers** are moving an egg. One holds it, and is dragged by the tail.
      - <count> **rat-folk scavengers** are washing their faces, over and over.
    jokes:
      - <count> **rat-folk scavengers** are commemorating the ancient events of last spring.
    wandering: 1d4+3 **rat-folk scavengers**, nose to tail, keeping to the edge.
  - name: Wererat
    level: 3
    role: skirmisher
    alignment: chaotic
    attack: thin sword
    like: Wererat
    look: A rat who was bitten by a man, and turns into a clerk.
    wants: [to be asked to dinner by real people]
    special: Passes for human until something is dropped, when it cannot help diving for it. Knows one shameful thing about each foe.
    doing:
      - A **wererat** is filing its front teeth down, with a hand mirror.
      - A **wererat** is winding its tail round its waist, under a good waistcoat.
    wandering: A **wererat**, in human shape, claiming to be lost.
  - name: Rat-folk taster
    level: 2
    role: caster
    size: small
    attack: poisoned spit
    look: Bald, trembling and much honoured, having survived eleven ratcatchers.
    wants: [a poison that it has not tried]
    special: Its spit brings a minute's cramps, failing <save endure>. A thimble of its blood cures any poison.
    doing:
      - A **rat-folk taster** is nibbling a blue pellet, and naming the maker.
      - A **rat-folk taster** is teaching the young a skipping rhyme about arsenic.
    wandering: A **rat-folk taster**, licking things and marking them safe.
  - name: Swarm of rats
    level: 2
    role: minion
    moves: [climb, swim]
    attack: bites
    like: Swarm of Rats
    look: The little cousins, who never learned to stand.
    wants: [whatever is in the packs]
    special: It follows any tune on a pipe, for as long as the piper has breath.
    doing:
      - A **swarm of rats** is carrying off a ham, from underneath.
      - A **swarm of rats** sits in rows, where someone has been trying to teach it to count.
    wandering: A **swarm of rats**, all leaving the same place.

uses:
  - use: watch
    creature: Rat-folk scavenger
    glance: The tails of <count> **rat-folk scavengers** hang down from <perch>.
    details: ["They only listen. Whatever the party say here reaches <leader> in five minutes, and is believed."]
  - use: watch
    creature: Wererat
    glance: A **wererat** sits at <surface> in human shape, offering its services as a guide.
    details: ["It dawdles, to give the family time. Paid as a person would be, with a handshake, it tells truly what lies just ahead."]
  - use: watch
    creature: Rat-folk scavenger
    glance: <count> **rat-folk scavengers** crouch round a spread of broken nutshells, ears up.
    details: ["The shells crunch, and a blanket would muffle them. The sentries are half blind, and bolt at a good imitation of a cat."]
  - use: sleep
    creature: Rat-folk scavenger
    glance: <count> **rat-folk scavengers** have nested in <shelving>, in shredded paper.
    details: ["The paper is deeds and banknotes. An hour's pasting recovers <worth modest>, and they would swap it all for wool."]
  - use: sleep
    creature: Rat-folk scavenger
    glance: <count> **rat-folk scavengers** doze in and around <container>, with a heap of pink young.
    details: ["There are more young than they can feed. They press one on any kind stranger; in a month it talks, and picks locks."]
  - use: sleep
    creature: Rat-folk scavenger
    glance: <count> **rat-folk scavengers** sleep in a drift of rags, each with a bundle ready packed.
    details: ["They feel a disaster ten minutes before it comes. Seeing anyone tiptoe out with luggage, they all leave too."]
  - use: eat
    creature: Rat-folk taster
    glance: A **rat-folk taster** is working along a row of crusts on <surface>.
    details: ["The family eats nothing until an hour after it has. If it could be got to sham dead, they would fast for days."]
  - use: eat
    creature: Rat-folk scavenger
    facts: [fire]
    glance: <count> **rat-folk scavengers** are melting soap and candle ends together at <hearth>.
    details: ["They are too greasy to be held, and dread sparks. They pay for a whole candle with the whereabouts of a bolt-hole."]
  - use: eat
    creature: Rat-folk scavenger
    glance: <count> **rat-folk scavengers** are dining off the scrapings of a banquet, in napkins.
    details: ["They do the voices of the banqueters, word for word. Ten minutes as a guest gives a hold over someone in <town>."]
  - use: store
    glance: The rat-folk keep crusts and stolen **letters** in <shelving>, sorted by smell.
    details: ["**Letters:** The frightened ones are at the front. Their writers would pay <worth modest> to have them back."]
  - use: store
    glance: The rat-folk have collected all the **poison** ever put down for them, behind <container>.
    details: ["**Poison:** A sackful, each packet labelled with the kitchen that it is to go back to. A spoonful deals <harm serious>."]
  - use: store
    glance: The rat-folk have heaped up a **midden** here, with a pebble on top.
    details: ["**Midden:** Their market. Take one thing and leave another, and nobody minds. Ten minutes finds any small tool, slightly chewed."]
  - use: captives
    glance: The rat-folk have tied a string of **ratcatchers' snares** to <post>, for prisoners.
    details: ["**Ratcatchers' snares:** They fit a thumb or a toe, and hold very well. Rat-folk face <morale> at seeing one in a stranger's hand."]
  - use: captives
    glance: The rat-folk keep a pot of **birdlime** by <container>, for prisoners.
    details: ["**Birdlime:** It holds a person by the feet, until <check force>. Oil loosens it, and there is enough for two."]
  - use: captives
    glance: The rat-folk have left a **belled collar** here, for prisoners.
    details: ["**Belled collar:** It was a cat's, and has been let out. Rat-folk who hear the bell without seeing the wearer hide for a round."]

signs:
  - Rat-folk have swapped some of <small-things> for pebbles.
  - The rat-folk have worn a greasy track along the back of <cover>.
  - Rat-folk have gnawed halfway through <post>, to keep their teeth down.
  - Prints like little hands cross <surface>, with a line dragged between them.
  - A sprung rat trap lies here, under a tiny wreath.
  - A cat's collar has been nailed up here, with a bell added.
loot:
  - {name: Ratcatcher's pipe, kind: tool, text: "Rat-folk who hear it must dance for a round. They have kept it so that nobody else shall.", worn: true}
  - {name: String of odd earrings, value: modest, text: "Nineteen, each from behind a different bed.", worn: true}
