# Every word that delvepress itself puts in a book or an export, in English. Keep each {blank}; {Blank} is the
# same with a capital. A pair of keys that end in -one and -many is chosen between by a number.
# How English joins its words. Another language gives only the rules that it has: one that is left out is not
# applied. Those in single quotes are regular expressions.
grammar:
  numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  thousands: ","
  # A roll stays in digits before one of these.
  unit: '\s*(?:[%/×*+d-]\d|%|0|(?:[cseg]p|pp|cr|ft|lb|kg|m|hp|HP|HD|XP)\b)'
  # Replacements in a length such as 10 ft, and in an author's row of a card table, which is read in English.
  units: {}
  card-words: {}
  # Replacements in a list that has been joined with "and" or "or".
  in-lists: {}
  # Stands between quotation marks and what they hold.
  inside-quotes: ""
  # "Giant rat" is "giant rat" inside a sentence.
  lower-case-nouns: true

  definite: the {name}
  indefinite: a
  indefinite-before-vowel: an
  vowel-sound: '(?i:(?!uni(?!n|m|d)|us[eu]|ut[ei]|ur[ai]|uk|eu|ewe|one\b|once)[aeiouéèà]|hour|honest|honou?r|heir)|8|1[18](?![0-9])|[FHLMNRSX](?:[A-Z]{1,2})?\b'
  # The starts of names: one that has an article, two whose article has a capital, and one that needs none.
  article: '(?i)(?:the|an?)\s'
  starts-indefinite: '^An? '
  title-article: '(?:The|An?) '
  owned: '[A-Z][\w.]* [A-Z]\w*[''’]s\b'
  # The ends of what comes before a drawn word, before a room's name, and before a room's number alone.
  ends-in-indefinite: '(?<![\w''’-])[Aa]n?(?=\s+[*_]*$)'
  ends-in-determiner: '(?i)\b(?:the|an?|this|that) \**$'
  before-room-number: '(?i)(?:\(|\b(?:room|area|node|cavern)s? )(?:<@[^<>]+>(?:,| and| or| to)+ )*$'

  plural: "{name}s"
  # Whether adjectives take the ending too.
  plural-each-word: false
  # The first of these that fits the head of a name is used in its place.
  plural-endings:
    '(?i)\b(sheep|deer|elk|moose|swine|vermin|undead|dead|spawn|salmon|trout|carp|cod|\w*fish|\w*kin(?<!skin)(?<!pkin)(?<!dkin)(?<!rkin))$': '\1'
    '(?i)(?<!hu)(?<!sha)(?<!talis)(?<!cai)(?<!otto)(?<!\bro)(m)an$': '\1en'
    '(?i)(child)$': '\1ren'
    '(?i)\b(p)erson$': '\1eople'
    '(?i)(\bl|m)ouse$': '\1ice'
    '(?i)\b(f|t|g)oo(t|th|se)$': '\1ee\2'
    '(?i)\b(ox)$': '\1en'
    '(?i)(wol|el|dwar|thie|lea|loa|hal|cal|shea|scar|whar|hoo)f$': '\1ves'
    '(?i)(kni|wi|li)fe$': '\1ves'
    '(?i)(fung|cact|homuncul|mag|sarcophag|succub|incub)us$': '\1i'
    '(?i)([^aeiou]|qu)y$': '\1ies'
    '(?i)(s|x|z|sh|(?<!monar)(?<!patriar)(?<!matriar)(?<!stoma)(?<!\blo)ch|hero|potato|echo|volcano)$': '\1es'
  dropped-in-plural: '^[Aa]n? '
  # Words that stay small in the middle of a title.
  small-in-titles: [a, an, and, at, by, for, from, in, of, "on", or, the, to, with]
  # A name is of several if the last word of its head has a plural ending, and it does not start as one person's.
  after-head-noun: ' (?:of|in|with|from|on) |[,(]'
  plural-ending: '(?i)((?<![sui''’])s|(?<!o)(?<!speci)men|folk|people|children|mice|lice|geese)$'
  one-person: '(?i)an? |(mr|mrs|miss|dr|sir|lady|lord|father|mother|captain)\b\.? '
  # For matching one name against another.
  singular-endings: {ies: "y", ie: "y", ves: f, ve: f, ife: if, men: man, sses: ss, ches: ch, che: ch, shes: sh, xes: x, xe: x, ss: ss, us: us, s: ""}
  possessive: '[''’]s?\b'
  ignored-in-names: [the, a, an]
  of: ' of '
  vague-nouns: [room, chamber, place, area, space, thing, one, man, woman]

  # What an author's words say: that a name counts its creatures, that a hiding place has its own verb, that
  # an encounter is a trap, and what the map should draw.
  several: '(?i)(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b'
  participle: '(?!(?:about|along|among|around|down|out|round)(?!\S))\w+(?:ed|ng|unk|wn|uck|ilt|ept|und|ut|et)\b'
  holds-water: '\b(?:sill|steps|stairs?|drowned|flooded|sump)\b'
  names-a-trap: '(?i)\btraps?\b'
  # What joins the ends of a work: in a bullet's heading, in one that the other bullet bears out, or anywhere in either.
  names-a-run: '(?:(?<![\w''])(?!(?:wide|warm|clean|loose|thick|pierced|knocking|corked|cracked)\b)[\w-]+ )?\b(?:\w*pipe|tube|wire|flue|chute|hoist|lift|shaft|drain|culvert|main|railway|spillway)(?=s?$)'
  names-a-basin: '\b(?:pool|pond|basin|cistern|spring|fountain|sump|waterwheel|water wheel|font)s?$'
  names-a-cord: '\b(?:wire|rope|cord|line|chain|cable|string|thread|fuse|hose|pull)s?$'
  names-a-flue: '\b(?:flue|stovepipe|chimney)$'
  may-name-a-run: '(?:[\w-]+ )?(?<!parade )\b(chain|rope|cord|line|rod|cable|hatch|tackle|crack|fissure|race|bar)$'
  tells-of-a-run: '\b(?:pipe|tube|wire|flue|chute|duct|culvert|drain|chain|cord|rod|shaft)(?=s? (?:\w+ ){0,4}(?:to|from) <there>)|(?:(?<=\ba )|(?<=\ba long )|(?<=\ban old )|(?<=\ba weighted )|(?<=\bits ))(?:pipe|tube|wire|flue|chute|drain|chain|cord|rod|rope)\b|^\w+(?=: it runs to )|^bell pull(?=: it rings)|^\w+ cord(?=: it runs)'
  # The facts that an author's words give away, and what a vein or a statue may be made of.
  facts:
    flooded: 'flood\w*|submerged|awash|drowned|underwater'
    dry: 'dust|dusty|sawdust|footprints?|chalked|cobwebs?|parched'
    roofed: 'ceiling|rafters?|roof|vault'
    dark: 'dark|unlit|lightless'
    fire: 'burning|ablaze'
    long: 'corridors?|passage|passageway|hallway'
  materials: [silver, gold, copper, tin, iron, lead, coal, salt, quartz, jade, marble, bronze, glass, ice, bone, crystal]
  # A tell whose bold words are no noun: "The paint is **blistered in a circle**."
  bold-predicate: '\b(?:is|are|was|were|been|has|have|looks?|stands?|lies?|hangs?) \*\*|\*\*\w+(?:ed|ing|s) (?:in|on|to|by|with|at|from|round|along|across)\b|(?<!the )(?<!a )\*\*(?:knocks|ticks|hums|drips)\*\*'
  # A goal typed as an action: one that has a plain object, and any other.
  seeking: '(?i)(?:rescue|find|recover|retrieve|steal|fetch|save|free|get|take|seize|return|bring (?:back|home|out)|carry off|reach|destroy|stop|close|seal|break|silence|kill|slay|capture) (?!out\b|to\b|back\b|who\b|what\b|why\b|how\b|and\b)'
  action: '(?i)(?:find|get|escape|survive|learn|discover|prove|solve|end|lift|put|make|keep)\b(?! of)|(?!(?:the|an?|all|both|half)\b)[a-z]+(?<!\w\w[^s]s) (?:the|an?) (?=[a-z])'
  # For telling two rooms of one name apart.
  qualifiers: [Old, Far, Lesser, New, Other, Last]

  # For reading an idea: a name that the author gives, words that set the tone or the period, the words before
  # a place that is only nearby, the word before occupants, and words that say nothing to act on.
  idea-name: '\b(?:called|named|known as) ["“]?((?:the )?[A-Z][\w''’-]*(?: (?:of |the )*[A-Z][\w''’-]*)*)["”]?'
  idea-grim: [grim, grimdark, horror, bleak, dreadful, serious, no jokes]
  idea-periods:
    frontier: [wild west, old west, weird west, western, cowboy]
    manor: [1920s, 1930s, victorian, edwardian, gaslight]
    starship: [sci fi, science fiction, futuristic, space, asteroid, orbit, orbital, interstellar]
  idea-nearby: [from, near, beside, outside, beyond, raiding, threatening]
  idea-beneath: [under, beneath, below]
  idea-joining: '(?i)^(?:in|at|on|of|with|and|or|,)$'
  idea-by: by
  idea-owner: '(?i)(?<!full )\bof(?: \w+)?$'
  has-a-lock: '(?i)gate|door|grille|hatch|wicket'
  already-shut: '(?i)locked|chained|barred|bolted'
  idea-sizes: [giant, dwarf]
  idea-states: [dead]
  idea-size-acts: '(?i)\ba (?:giant|dwarf) \w+s\b'
  idea-occupied: '(?i)\b(?:by|full of|home to|home of|lair of|nest of)(?: \w+ing)?$'
  idea-holders: '(?i)^(?:have |had )?(?:taken over|seized|rule|are in charge)\b'
  # The star stands for somebody who is named.
  idea-victim: '(?i)\b(?:kidnap|abduct|captur|enslav|imprison|murder|rescu|sacrific|steal|stole|kill|eat|prey)\w*(?<!ers)(?: (?!by )\w+)? \*|\* (?:(?:is|are) )?(?:held |kept )?(?:hostages?|captives?|prisoners?|(?:for|to) ransom)\b'
  idea-folk: '(?i)\b(?:people|folk|men)$'
  # The star stands for a word that is being used as a verb.
  idea-verb: '(?i)^(?:who|that|they|must|will|which) \*|[^s]s \* (?:an?|the|\w+ing)$'
  idea-deserted: '(?i)\b(?:abandoned|deserted|ruined|derelict|empty|forgotten|lost|haunted|overrun|cursed|dead|ghost|sunken|wrecked)\b'
  idea-small-words: >-
    about above across after against all along also am among and any anything are around as at away be because been
    before behind being below beneath beside between beyond both but by can could did do does down during each even
    every everyone everything for from had has have he her here him his how i if in inside into is it its just like
    many me more most much must my near no nobody not nothing now of off on once one only onto or other our out outside
    over own she should since so some someone something still such than that their them then there these they this
    those though three through to too two under until up upon us very was we were what when where whether which while
    who whom whose why will with within without would you your
    abandoned ancient band became become been built called came come controlled creepy crew dark deep derelict deserted
    dwell dwelling empty evil filled forgotten former full gang got great group held hidden hide hiding hold holding home
    horde house huge infested inhabited kept large little live lived living long lost made moved nest occupied old
    overrun pack party place recently remote ruined ruled run running secret seized small strange swarm take taken took
    tribe turned use used using guarded struck gone players adventure need needs want wants set
  outdoor-railway: '(?i)\b(?:railways?|railroads?(?! pass)|railhead|locomotives?|(?<!mule )(?<!wagon )trains?)\b'
  outdoor-name-tail: ' (?:of|by|in|on|under|with) .*'
  # Other words that make a place's name ask for a picture on an outdoor map.
  # For `map: room`: the words of a name that say which piece of furniture it is.
  room-pieces:
    doorway: door doorway threshold
    window: window sill balcony
    picture: picture painting portrait mirror
    coat-stand: stand hatstand
    under-bed: under beneath
    great-bed: bed
    chest: luggage trunk suitcase
    sink: washstand basin
    hearth: fireplace grate mantelpiece
    armchairs: armchair chair
    shelves: bookcase bookshelf shelf
    wardrobe: closet cupboard dresser
    tub: bath bathtub
  outdoor-marks:
    house: cottage home tenement garret parlour lodging almshouse bunkhouse cookhouse bathhouse rooftop loft room school schoolhouse
    hut: shack cabin hovel shed hermitage bothy privy outhouse booth cell lodge
    hall: manor mansion guildhall court courtroom courthouse playhouse theatre hotel palace villa library college
    inn: tavern saloon alehouse taproom pub cookshop
    shop: store bank office pawnshop apothecary bookseller barber bakery bakehouse butcher shambles surgery undertaker gunsmith studio laundry
    church: chapel temple abbey priory minster cathedral monastery mission
    smithy: forge blacksmith workshop foundry tannery works
    barn: stable warehouse granary storehouse depot ropewalk boathouse
    farm: farmstead steading croft ranch homestead
    tower: watchtower spire belfry dovecote
    castle: fort keep fortress barracks gaol jail prison citadel lock-up
    gatehouse: gate postern lychgate tollhouse
    ruin: rubble remains
    village: hamlet town settlement
    station: halt railhead
    market: bazaar fair stall arcade
    square: plaza forum piazza
    green: common
    street: row avenue boulevard
    alley: passage
    yard: courtyard lot close end
    field: meadow pasture
    pen: corral paddock pound fold menagerie kennel
    gallows: gibbet stocks pillory scaffold
    signpost: crossroads milestone road trailhead limits boardwalk fork
    tent: camp campsite bivouac
    wagon: cart caravan
    fire: campfire bonfire pyre beacon
    palisade: stockade
    graves: boot-hill grave graveyard cemetery churchyard
    mausoleum: crypt vault ossuary sepulchre
    barrow: howe
    obelisk: monument
    pillar: column
    bones: dead-caravan skeleton boneyard skull
    pit: quarry sinkhole hole midden sewer
    jetty: quay wharf dock pier landing ferry harbour
    boat: beach cove bay
    wreck: shipwreck hulk
    pool: pond tarn mere lake lagoon
    spring: stream brook
    waterfall: falls cascade rapids
    reeds: marsh bog fen mire swamp
    dam: sluice
    great-tree: tree oak yew elm willow
    grove: wood forest copse jungle
    clearing: glade
    thicket: briar bramble hedge
    stones: henge dolmen circle
    rocks: rock boulder tor crag tailings
    cliff: bluff ridge mesa headland
    peak: mountain summit pass hill
    cave: cavern grotto burrow
    mine: adit shaft diggings drift stope heading level chute workings
    chasm: gorge ravine canyon rift wash
    nest: eyrie heronry rookery
    fungi: mushroom toadstool
    geyser: vent fumarole
    dome: habitat
    lander: rocket shuttle
    antenna: dish relay
    crystals: crystal-field
    machinery: rig pump engine
    bench: benches
    trough: tubs vats
    trestle: table
  outdoor-no-building: '\b(?:room|office|store|ward|depot|booth|chambers|quarters|parlour|hall of|heap)\b'
  outdoor-sights:
    slit: 'slit of|tear in the air'
    stone: '(?:black|flat) stone (?:is|has|lies)'
    post: 'a stake stands|a post stands'
    barricade: 'behind a barricade'
    bedding: 'line has been painted round'
  outdoor-likenesses:
    barn: {stores: 'crates are stacked'}
    bridge: {rope-bridge: 'rope bridge|plaited|vine bridge|bridge of (?:rope|vine)s?'}
    village: {huts: 'huts?'}
    boat: {canoe: 'canoes?|punts?|coracle|skiff'}
    dead-tree: {log: 'fallen'}
    gallows: {hanging-tree: '(?:from|round) a dead (?:oak|tree)', post: 'stake', cage: 'cage lies'}
    pit: {mound: 'a (?:long )?mound'}
    barrow: {mound: 'a mound'}
    smithy: {wagon: 'on wheels'}
    tower: {hut: 'stone hut'}
    green: {spot: 'practice ground'}
    square: {spot: 'duelling ground|main street'}
    yard: {spot: 'strip of'}
    signpost: {signpost: 'signposts?|fingerposts?|crossroads|signs?', post: 'milestone|pole|post', spot: 'alley|passage|entry|street|avenue|road|lane'}
    totem: {stone-head: 'stone heads?'}
    statue: {stone-head: 'stone head'}
  marks:
    water: 'flood\w*|(?:black|standing|deep|knee.deep|waist.deep|under) ?water|submerged|awash'
    pool: 'pools?|ponds?|fountains?|cisterns?|sump'
    stream: 'streams?|river|brook|canal'
    rubble: 'rubble|collapsed|cave-in|rockfall'
    pillars: 'pillars?|pillared|columns?|colonnade'
    statue: 'statues?|idol'
    altar: 'altars?'
    well: '(?:a|the|old|dry|deep) well'
    chasm: 'chasm|crevasse|abyss'
    dais: 'dais'
    throne: 'throne'
    tomb: 'sarcophag\w+|coffins?|tombs?'
    table: 'tables?'
    desk: 'desks?'
    bed: 'beds?'
    bunks: 'bunks?'
    shelves: 'shelves|bookcases?'
    crates: 'crates?'
    barrels: 'barrels?|casks?'
    hearth: 'hearth|fireplace'
    cage: 'cages?'
    machinery: 'machine\w*|engines?|pumps?'
    fungi: 'fungus|fungi|mushrooms?'
    bones: 'bones'
    webs: 'webs'
    piano: 'piano'

  # What makes the sentences of a chronicle read on: a pronoun for a group just named, a sentence that names
  # one, "there" for a place just named, and the starts of sentences that cannot open a paragraph.
  they: They
  brings-in: A band calling itself {name}
  there: {'^In <@[^<>]+>,? ': "There ", ' in <@[^<>]+>(?=[.;]|, and| and)': " there"}
  says-there: '(?i)\bthere\b'
  follows-on: 'They |Their |Its |That |There|Then they|By morning|The (town|ground|thrashing) |Not a'

words:
  # ---- The book ----------------------------------------------------------------------------------

  quotes: “”‘’
  untitled: An Adventure
  by: by {author}
  page: p.
  rooms-one: One keyed location
  rooms-many: "{count} keyed locations"
  tagline: An adventure location, ready to run
  players-edition: For the players
  cover-art: Cover illustration
  illustration: Illustration
  callout-note: Note
  callout-tip: Tip
  callout-important: Important
  callout-warning: Warning
  callout-caution: Caution
  notes: Notes
  graph-paper: Graph paper

  contents: Contents
  rooms: Rooms
  reading: Reading the key
  reading-first-look: Each entry opens with what anyone entering notices; read it aloud or put it in your own words. Things in bold repay a closer look, and the lines below say what that finds. Those lines are for you alone.
  reading-hands: The cards beside a name are the hand that the room was read from.
  reading-prompts: Two words in small italics are the oracle's, should you want to read them your own way.
  kind-creature: Creature
  kind-trap: Trap
  kind-treasure: Treasure
  kind-clue: Clue
  kind-secret: Secret
  kind-key: Key
  kind-goal: Goal
  kind-omen: Omen

  situation: The situation
  hook: Why the party comes
  was: What it was
  wrong: What went wrong
  now: Who is here now
  failure: If the party fails
  villain: Villain
  goal: Goal
  factions: Factions
  wants: Wants
  offers: Offers
  holds: Holds
  view-of: On {name}
  overview: The lie of the place
  throughout: Throughout
  route: The way through
  bounds: Other ways
  routine: Day to day
  rule-of-the-place: The rule of the place
  people: People of the place
  elsewhere: elsewhere
  countdown: Countdown
  endings: How it may end
  led-by: Led by
  next-move: Next move
  affects: Changes
  rumours: Rumours
  rumour-true: "True"
  rumour-false: "False"
  history: History
  age: Age {number}
  future: If nobody steps in
  future-note: The key shows the world as age {number} ends. This is how the chronicle will go on, unless the party changes it.
  map: Map
  key: The key
  level: Level {number}
  passages: In the passages
  journal: Journal
  paths: On the paths
  path-by: the path by {rooms}
  path-heading: Path by {rooms}
  passage-by: the passage by {rooms}
  passage-heading: Passage by {rooms}
  passage: Passage
  continued: "{room}, continued"
  foot-room: "{region} · {first}"
  foot-rooms: "{region} · {first}–{last}"
  wanderer: Wandering
  ornament: A small drawing of such a place

  exits: Exits
  north: N
  north-east: NE
  east: E
  south-east: SE
  south: S
  south-west: SW
  west: W
  north-west: NW
  up: Up
  down: Down
  open: opening
  arch: arch
  door: door
  double-door: double door
  portcullis: portcullis
  curtain: curtain
  crawl: crawlway
  stairs: stairs
  ladder: ladder
  trapdoor: trapdoor
  shaft: shaft
  way-up: "{way} up"
  way-down: "{way} down"
  way-locked: locked {way}
  way-secret: secret {way}
  room-secret: "{room} (secret)"
  room-locked: "{room} (locked)"
  outside: outside
  leads-room: " to\u00a0{rooms}"
  leads-passage: ", then a passage to\u00a0{rooms}"
  leads-onward: ", and on to\u00a0{rooms}"
  leads-dead-end: " to a dead end"
  leads-outside: " to the outside"
  leads-blocked: ", blocked"
  leads-unexplored: ", unexplored"
  key-in: "Key: {name}, in {room}."
  key-is: "Key: {name}."
  note-again: "Likewise."

  tracker: Tracker
  tracker-room: Room
  tracker-dangers: Creatures and traps
  tracker-finds: Treasure and finds
  tracker-total: Treasure in all
  tracker-turns: Turns
  bestiary: Bestiary
  met-in: Met in
  region-sheet: Region sheet
  region: Region
  locations: Locations
  encounters: Encounters
  objects: Objects
  progress-points: Progress points
  sheet-kinds: "**Expected:** the likeliest thing. **None:** nothing. **Special:** roll on the special table. **Random:** ask the oracle. **Complete:** the region ends here. **(U):** unique, so cross it off once it is met."
  tables: Tables
  handouts: Handouts
  handouts-note: Cut these out, and hand each over when it is found.

  roster-how: Use the row’s first unticked step, and tick it.
  roster-how-killed: Tick “Killed” once they are dead, and use that line from then on.
  roster-how-taken: Tick “Taken” once it is gone, and use that line from then on.
  roster-how-circle: If the rows send you round in a circle, there is nothing.
  roster-villains-lair: Villain’s lair
  roster-how-briefly: Take a row's first unticked step and tick it; a last one repeats. Go to 1st clears the row.
  roster-ticked: Ticked steps have been used already.
  roster-restart: "Go to 1st: rub out this row’s ticks"
  roster-restart-briefly: Go to 1st
  roster-go-to: Go to row {row}
  roster-repeats: This step repeats.
  roster-set: "Set:"
  roster-wandering: "Wandering:"
  roster-killed: "Killed:"
  roster-taken: "Taken:"
  roster-then: go to row {row}
  roster-nothing: nothing
  roster-either: "{wandering} if wandering, {set} if set"
  tag-empty: Empty
  tag-clue: Clue
  tag-trap: Trap
  tag-secret: Secret
  tag-treasure: Treasure
  tag-tool: Tool
  tag-cursed: Cursed

  # ---- The HTML file's tools ---------------------------------------------------------------------

  screen-tools: Tools
  screen-contents: Contents
  screen-close: Close
  screen-dark: Dark
  screen-dice: Dice
  screen-roll: Roll
  screen-roll-dice: Roll {dice}
  screen-pick: Pick one
  screen-again: Again
  screen-no-row: No row has this number.
  screen-not-dice: Type dice such as 2d6, d%, 3d6+2 or 4d6kh3.
  screen-other-tables: Other tables
  screen-chance: "{times} in {sides}"
  screen-happens: "Yes."
  screen-does-not-happen: "No."
  screen-points: progress points
  screen-past-the-end: Past the end, so Expected.
  screen-map: Map
  screen-sheet: Which map
  screen-legend: Legend
  screen-zoom-in: Zoom in
  screen-zoom-out: Zoom out
  screen-whole-map: Whole map
  screen-find-party: Find the party
  screen-party-here: Party here
  screen-visited: Visited
  screen-beaten: Beaten
  screen-sprung: Sprung
  screen-found: Found
  screen-taken: Taken
  screen-note: Note
  screen-notes: Notes
  screen-kept-here: Ticks and notes are kept in this browser, and not in the file.
  screen-not-kept: This browser is not saving ticks and notes. They will be lost when the page closes.
  screen-clear: Clear all ticks and notes
  screen-clear-sure: Clear every tick and note in this adventure?
  screen-cleared: Ticks and notes are cleared.
  screen-undo: Undo
  screen-search: Search
  screen-nothing-found: Nothing has those words.
  screen-more-found: And {count} more. Add a word to narrow it down.
  screen-hand-out: "Hand out: {title}"
  screen-send: Send
  screen-copy: Copy the text
  screen-copied: Copied
  screen-save: Save as a page

  # ---- The paper kit -----------------------------------------------------------------------------

  kit-tagline: A kit for playing with pencil and paper
  kit-blurb: Rules, tables and paper to draw on. The map is not rolled yet, so nobody knows what is behind the first door.
  kit-art: Dice and playing cards on squared paper.
  kit-using: Using the kit
  kit-using-tables: A name in italics with a page number is a table or a procedure. Where one stands in square brackets, roll on it and read the result in its place. If a row has been used already or does not suit the place, take the next one down.
  kit-using-dice: A chance of 2 in 6 is a 1 or 2 on a d6. For a d100, roll a d10 for the tens and again for the units; 00 is 100, and a d1000 adds one more. For a d3, halve a d6 and round up; for a d2, odd is 1 and even is 2.
  kit-using-game: Fights and risks are for your own game to settle.
  kit-blank-sheet: A blank region sheet
  kit-rosters: Rosters
  kit-start: Start here
  kit-finds: What you find
  kit-nodes: Node grid
  kit-section: Side view
  kit-surface: Surface
  kit-top-third: Top third
  kit-thumb: One square is one thumb
  kit-journal: Journal
  kit-journal-step: "No."
  kit-journal-rolls: Rolls
  kit-journal-notes: What happened
  sheet-credit: Made with delvepress, for the procedure of {source}. Not affiliated with its author.
  sheet-how: "For each scene, roll a d6 on each list, add its progress points and count that far down, skipping what is crossed off. Then mark 1 point. Past the end, the result is Expected and the list loses 4 points instead."

  # ---- Credits and playing cards -----------------------------------------------------------------

  credits: Credits
  abridged: Abridged to fit.
  cut-marks: Marks to cut along
  card-room: Room
  card-creature: Creature
  card-treasure: Treasure
  card-referee: For the referee
  card-found-in: Found in
  sheets-tagline: Places to roll as you explore them
  sheets-blurb: Each region is three lists, of locations, encounters and objects. Roll on them scene by scene, and nobody knows what comes next, not even the referee.
  sheets-one: One region sheet
  sheets-many: "{count} region sheets"
  licence: Licence
  made-with: Made with delvepress.
  made-with-seed: Made with delvepress, from the seed {seed}.
  procedures: "It follows the procedures of:"
  not-affiliated: The mechanics are theirs and the words are not. delvepress is not affiliated with these authors or endorsed by them.
  credit-crafter: "*The Location Crafter* by Tana Pigeon (Word Mill, 2014)"
  credit-d12: the d12 dungeon generator of the Tabletop Diversions blog (2012)
  credit-cards: a hobbyist's published playing-card method
  credit-nodes: the People, Places and Things posts for *Sophia's Children*
  credit-ages: a hobbyist's dice-drop game in the line of Tony Dowler's *How to Host a Dungeon*

  rank-A: A
  rank-J: J
  rank-N: Kn
  rank-Q: Q
  rank-K: K
  arcana-0: Fool
  arcana-1: Magician
  arcana-2: Priestess
  arcana-3: Empress
  arcana-4: Emperor
  arcana-5: Hierophant
  arcana-6: Lovers
  arcana-7: Chariot
  arcana-8: Strength
  arcana-9: Hermit
  arcana-10: Wheel
  arcana-11: Justice
  arcana-12: Hanged Man
  arcana-13: Death
  arcana-14: Temperance
  arcana-15: Devil
  arcana-16: Tower
  arcana-17: Star
  arcana-18: Moon
  arcana-19: Sun
  arcana-20: Judgement
  arcana-21: World

  # ---- Maps --------------------------------------------------------------------------------------

  map-door: Door
  map-double-door: Double door
  map-locked: Locked
  map-barred: Barred
  map-secret: Secret
  map-arch: Archway
  map-portcullis: Portcullis
  map-curtain: Curtain
  map-crawl: Crawlway
  map-stairs: Stairs (narrow end down)
  map-ladder: Ladder
  map-trapdoor: Trapdoor
  map-shaft: Shaft
  map-entrance: Way in
  map-blocked: Blocked
  map-unexplored: Unexplored
  map-trap: Trap
  map-slope: Slope (points down)
  map-downhill: down
  map-culvert: Culvert
  map-gutter: Dry channel
  map-sluice: Sluice
  map-grate: Grate
  map-fall: Fall
  map-weighbridge: Weighbridge
  map-water-from: flows from {place}
  map-water-to: flows to {place}
  map-conduit: Pipe or line
  map-conduit-end: End of pipe or line
  map-conduit-to: "{name} to {place}"
  map-set: Set encounter
  map-lair: Occupied
  map-altar: Altar
  map-barrels: Barrels
  map-bed: Bed
  map-benches: Benches
  map-bones: Bones
  map-bunks: Bunks
  map-cage: Cage
  map-chairs: Chairs
  map-chasm: Chasm
  map-circle: Ritual circle
  map-console: Console
  map-crates: Crates
  map-crystals: Crystals
  map-dais: Dais
  map-desk: Desk
  map-fire: Fire
  map-fungi: Fungi
  map-gallery: Gallery
  map-hearth: Hearth
  map-machinery: Machinery
  map-piano: Piano
  map-pillars: Pillars
  map-pit: Pit
  map-plants: Plants
  map-pool: Pool
  map-rails: Rails
  map-turntable: Turntable
  map-rubble: Rubble
  map-rug: Rug
  map-shelves: Shelves
  map-stalagmites: Stalagmites
  map-statue: Statue
  map-steps: Steps
  map-stream: Stream
  map-table: Table
  map-throne: Throne
  map-tomb: Tomb
  map-tub: Tub
  map-water: Water
  map-webs: Webs
  map-well: Well
  map-great-bed: Four-poster
  map-wardrobe: Wardrobe
  map-chest: Chest
  map-sofa: Sofa
  map-armchairs: Armchairs
  map-long-table: Long table
  map-round-tables: Tables
  map-counter: Counter
  map-stove: Stove
  map-sink: Sink
  map-cauldron: Cauldron
  map-privy: Privy
  map-billiards: Billiard table
  map-workbench: Workbench
  map-anvil: Anvil
  map-sacks: Sacks
  map-racks: Rack
  map-hay: Hay
  map-stalls: Stall
  map-cart: Cart
  map-winch: Winch
  map-millstone: Millstone
  map-telescope: Telescope
  map-globe: Globe
  map-lamp: Lamp
  map-pews: Pew
  map-lectern: Lectern
  map-bell: Bell
  map-braziers: Brazier
  map-urns: Urns
  map-niches: Niche
  map-cannon: Cannon
  map-hammocks: Hammock
  map-capstan: Capstan
  map-helm: Helm
  map-rope: Rope
  map-hatch: Hatch
  map-pods: Pod
  map-lockers: Lockers
  map-seats: Flight seats
  map-reactor: Reactor
  map-tanks: Tanks
  map-shuttle: Shuttle
  map-couch: Treatment couch
  map-gate: Gate
  map-planters: Planter
  map-stacks: Bookcases
  map-desks: Desks
  map-cots: Cots
  map-cells: Barred cell
  map-trough: Trough
  map-slab: Slab
  map-posts: Post
  map-rocks: Boulder
  map-boat: Boat
  map-wheel: Wheel
  map-vat: Vat
  map-heap: Heap
  map-tent: Tent
  map-fountain: Fountain
  map-nest: Nest
  map-mirror: Mirror
  map-pipes: Pipes
  map-bridge: Bridge
  map-channel: Channel
  map-mast: Mast
  map-alt-cover-room: A bedroom at night, with a brass bed and a trunk
  map-alt-cover-outside: The place, seen from outside.
  map-no-players-map: There is no players' map of this place.
  imported-door: door
  imported-steel-door: steel door
  floor-ground: Ground floor
  floor-upper: Floor {number}
  floor-deck: Deck {number}
  map-north: "N"
  map-scale: 1 square = {size}
  map-level: Level {number}
  map-sheet: Sheet {letter}
  map-overview: Overview
  map-to: to {place}
  map-up-to: up to {place}
  map-down-to: down to {place}
  map-on-sheet: "{place} on {letter}"
  map-near: near {place}
  map-junction: a junction
  map-way-in: way in
  map-way-out: out
  map-way-up: way up
  map-way-down: way down
  map-way-on: way on
  map-alt: Map of {title}.
  map-alt-rooms: Map of {title}, showing {rooms}. The key gives the exits of each.
  map-alt-many: Map of {title}, with {count} numbered places. The key gives the exits of each.
  map-alt-overview: Map of {title}, showing how sheets A to {letter} fit together.
  map-alt-cover: A cutaway view of the place, carved into a slab of rock.
  map-section-water: Water
  map-section-magma: Magma
  map-section-bones: Titan bones
  map-section-gold: Gold
  map-section-dig: Could be dug
  map-section-cult-house: Cult house
  map-section-new: Newly opened
  map-section-scale: 100 ft
  map-section-ancient: Ancient
  map-section-follower: Followers
  map-section-beast: Beast
  map-section-people: People
  map-section-monster: Monster
  map-section-cult: Cult
  map-section-heroes: Heroes
  map-section-treasure: Treasure
  map-section-magic: Magic
  map-section-doom: Doom
  map-section-battle: Battle
  map-section-grave: Death
  map-section-legend: Legend
  map-section-alt: A cross-section of {count} caverns and the passages between them
  map-section-alt-age: The world as age {number} ends

  map-alt-blank-grid: A blank grid of nodes, {columns} across and {rows} down.
  map-cover: Cover

  # ---- Streets and open country ------------------------------------------------------------------
  road: road
  street: street
  lane: lane
  path: path
  trail: trail
  steps: steps
  climb: steep climb
  boardwalk: boardwalk
  gate: gate
  bridge: bridge
  ford: ford
  ferry: boat crossing
  way-hidden: hidden {way}
  way-barred: barred {way}
  word-hidden: hidden
  word-barred: barred
  way-takes: "{to} ({travel})"
  travel-minutes: "{count}\u00a0min"
  travel-hours: "{count}\u00a0hr"
  travel-feet: "{count} ft"
  travel-yards: "{count} yards"
  travel-metres: "{count} m"
  travel-km: "{count} km"
  travel-miles-one: "{count} mile"
  travel-miles-many: "{count} miles"
  map-secret-letter: S
  map-outdoor-road: Road
  map-outdoor-street: Street
  map-outdoor-lane: Lane
  map-outdoor-path: Path
  map-outdoor-trail: Trail
  map-outdoor-steps: Steps
  map-outdoor-climb: Steep climb
  map-outdoor-boardwalk: Boardwalk
  map-outdoor-gate: Gate
  map-outdoor-bridge: Bridge
  map-outdoor-ford: Ford
  map-outdoor-ferry: Boat crossing
  map-outdoor-keyed-way: Through way
  map-outdoor-back-lane: Dead end
  map-outdoor-set: Set encounter
  map-outdoor-lair: Occupied
  map-outdoor-hidden: Hidden way
  map-outdoor-barred: Barred
  map-outdoor-fence: Fence or wall
  map-outdoor-blocked: Blocked
  map-outdoor-cliff: Cliffs
  map-outdoor-thicket: Thorn
  map-outdoor-tunnel: Tunnel
  map-outdoor-snares: Snares
  map-outdoor-water: Water
  map-outdoor-wood: Woods
  map-outdoor-pines: Pines
  map-outdoor-dead-wood: Dead trees
  map-outdoor-hill: Hills
  map-outdoor-mountain: Mountains
  map-outdoor-marsh: Marsh
  map-outdoor-dune: Dunes
  map-outdoor-rocks: Rocks
  map-outdoor-craters: Craters
  map-outdoor-crystals: Crystals
  map-outdoor-field: Fields
  map-outdoor-graves: Graves
  map-outdoor-hex: 1 hex = {size}
  map-outdoor-alt-cover: A view over the place from a height, running back to the skyline.

  # ---- Exports -----------------------------------------------------------------------------------

  export-room: room {room}
  export-in-room: "{name}, in {room}"
  export-wandering: Wandering encounters
  export-passages: Passages
  export-creatures: Creatures
  export-hook: Hook
  export-failure: If they fail
  export-who: Who
  export-true: "{rumour} *(true)*"
  export-false: "{rumour} *(false)*"
  export-roll: Roll
  export-result: Result
  export-row: "**Row {row}**"
  export-row-spent: "**Row {row}** *(spent)*"
  export-row-either: "{set} (row {row} when wandering)"
  export-step-used: "{step} *(used)*"
  export-step-wandering: Wandering
  export-killed: "**If killed:** {then}"
  export-taken: "**If taken:** {then}"
  export-restart: "*Start this row again.*"
  export-go-to: "*Go to row {row}.*"
  export-crawl: crawl
  export-outside: the outside
  export-leads-room: "{way}, to {rooms}."
  export-leads-onward: "{way}, and on to {rooms}."
  export-leads-passage: "{way}, by a passage to {rooms}."
  export-leads-outside: "{way}, to the outside."
  export-leads-dead-end: "{way}, to a dead end."
  export-leads-blocked: "{way}, blocked."
  export-leads-unexplored: "{way}, unexplored."
  export-macro: "Import {title}"
  export-macro-done: "{title} is ready."
  export-macro-kept: "{title} was imported before. What is there already has been left as it is."
  export-level: "{region}, level {level}"
  export-players-map: Players' map
  export-folder-room: Rooms
  export-folder-table: Tables
  export-folder-handout: Handouts
  export-folder-map: Maps
  export-folder-image: Images
  export-device-name: "{name} note"
  export-secrets: Columns and rows count from 1 at the top left. Each secret door is a short wall of its own.
  export-secret-door: "- Secret door ({rooms}): {squares}"
  export-secret-way: "- Secret {way} ({room}), not drawn: {square}"
  export-across: "{one} to {other}"
  export-square: column {column}, row {row}
  export-corridor: a corridor

  # ---- Exits and the stored adventure ------------------------------------------------------------

  list-and: "{most} and {last}"
  list-or: "{most} or {last}"
  money: "{amount} gp"
  word-locked: locked
  word-secret: secret
  word-up: up
  word-down: down
  word-north: north
  word-north-east: north-east
  word-east: east
  word-south-east: south-east
  word-south: south
  word-south-west: south-west
  word-west: west
  word-north-west: north-west

  # ---- Rooms: what is in them --------------------------------------------------------------------
  room-doing-one: "{who} is {doing}"
  room-doing-many: "{who} are {doing}"
  room-here-one: "{who} is here"
  room-here-many: "{who} are here"
  room-several: "{count} **{name}**"
  room-the-creature: the **{noun}**
  room-of-faction: "{who} of {faction}"
  room-wants-one: Wants {wants}
  room-wants-many: Want {wants}
  room-they-want: They want {wants}
  room-hidden: hidden {place}
  room-unnamed: Area {label}
  room-qualified: "{qualifier} {name}"
  room-numbered: "{name} {number}"
  strangers-alone: who has the place now
  strangers-arrival: Then the {one} came, and has not been got out since.
  strangers-chief-beast: the Great {one}
  strangers-chief-person: the Eldest {one}
  strangers-follower-beast: young {one}
  strangers-follower-person: thrall
  strangers-of-beast: the {one}'s brood
  strangers-of-person: the {one}'s thralls
  strangers-servants-want: to be let go
  room-further-in: a place further in
  found-in-sight: in plain sight
  found-spare: kept here as a spare, where any search finds it
  found-surface: in plain sight on {prop}
  found-shelving: in plain sight in {prop}
  found-container: lying in {prop}
  found-post: hung on {prop}
  found-carried: carried by {who}
  found-bearer-one: the {who}
  found-bearer-many: one of the {who}
  way-front-steps: steps
  way-hoist: service hoist
  way-cart-gate: cart gate
  way-side-ladder: side ladder
  way-airlock: airlock
  way-airlock-stairs: airlock stairs
  way-crawlway: trapdoor and crawlway
  way-ramp: ramp
  way-over-sill: "{way} with a high sill"
  way-leaky-open: opening
  way-leaky-arch: arch
  way-leaky-curtain: curtain
  way-leaky-portcullis: portcullis
  way-leaky-crawl: crawl
  room-hidden-way: "**Hidden way:** {how}"
  room-secret-door: "**Secret door:** {how}"
  room-goes-with: "**Goes with:** {place}, in {room}."
  room-roll-place: Roll {die} on {roster} when first entered.
  room-roll-set: "**Set encounter:** roll {die} on {roster}."
  trap-sign: the {sign}
  trap-workings: "*Tell:* {tell} *Trigger:* {trigger} *Effect:* {effect} *Way round:* {bypass}"


  # ---- The story: situation, clues, locks and factions -------------------------------------------
  site-unnamed: The {theme}
  lair-unnamed: the innermost part of this place
  role-villain: the villain
  band-alarm: "**If the alarm is raised:** {plan}"
  band-alarm-far: "**If the alarm is raised:** {plan} Add the time that their way takes."
  rumour-of-person: "{Who}, {role}, is to be found in {region}: in {room}."
  rumour-of-thing: "{Thing} can be had in {region}, in {room}."
  rumour-of-room: "Those who go to {region} turn back before {room}."
  goal-sought: This is what the party came for.
  villain-falls-back: "**If pressed,** <villain> falls back to <lair>."
  route-main: From {start} it runs by {rooms} to {end}.
  route-round: The watch in {watch} can be avoided by way of {rooms}.
  route-round-secretly: A secret way round the watch in {watch} goes by {rooms}.
  route-back-way: There is also a way in at {rooms}.
  zone-further: Further in
  zone-last: The far end
  clue-lair: "{clue} It points to <lair>."
  clue-goal: "{clue} It also places <goal> in {room}."
  clue-reads: "{clue} Written there: *{words}*"
  lock-way: way
  key-opens-into: Opens the {door} into {room}.
  key-opens-at: Opens the {door} at {room}.
  key-opens-lair: Opens the way into <lair>.
  wandering-title: Wandering encounters
  wandering-note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
  wandering-with: "{encounter} With {faction}."
  ages-wandering-title: In the tunnels
  ages-no-villain: whatever is below
  ages-fell-both: both
  ages-fell-all: them all
  ages-rivals-die: die in {place}
  ages-rivals-live: come back alive
  ages-power-turned: "{town}, all in the grip of the cult"
  ages-power-served: a great ancient, served by {heads}
  ages-power-alone: a great ancient, alone
  ages-power-cult: "{heads}, half of them at home in {town}"
  ages-power-beast: a lone beast of the second age
  ages-power-wanderer: a lone wanderer


  # ---- Premises ----------------------------------------------------------------------------------


  # ---- Sites and their layout --------------------------------------------------------------------


  # ---- Games -------------------------------------------------------------------------------------
  game-feet: "{feet} ft."
  stat-HD: HD
  stat-HP: HP
  stat-AC: AC
  stat-Attack: Attack
  stat-Move: Move
  stat-Morale: Morale
  game-or: " or "
  game-attacks: "{count} attacks: {attacks}"
  game-ranked: "({rank}) {stats}"
  game-xp: "{amount} XP"
  game-party-one: one character
  game-party-many: "{count} characters"
  game-party-of-level-one: one character of level {level}
  game-party-of-level-many: "{count} characters of level {level}"
  game-for-party: "{game}, for {party}"
  game-credit-srd: This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. Its figures have been abridged, and some adapted.
  tracker-experience: Experience
  tracker-overwhelming: too strong
  game-power-breath: "{name}, twice in a fight: <harm deadly> to all in its path, halved by {save}."
  game-power-harm: "{name}: <harm serious>, halved by {save}."
  game-power-condition: "{name}: its target makes {save} or is {condition} for a minute."
  game-rank-greater: elite
  game-rank-lesser: weakened
  game-overwhelming-1: "**Too strong to fight.** *Warning:* at each way in lies the broken gear of a better party. *Way round:* nothing here gives chase beyond the room, or stops those who keep to the wall with their weapons sheathed."
  game-overwhelming-2: "**Too strong to fight.** *Warning:* vermin stream away from this room, and someone has scratched TURN BACK beside each way in. *Way round:* a loud noise elsewhere empties the room for ten minutes."
  game-overwhelming-3: "**Too strong to fight.** *Warning:* the ground outside is scored by things dragged in, and by none coming out. *Way round:* a gift, or a promise of what is wanted here, buys one crossing. A broken promise is remembered."


  # ---- Rosters and tables ------------------------------------------------------------------------
  roster-title-people: People
  roster-title-places: Places
  roster-title-things: Things
  roster-level: level {level}
  roster-how-people: "Wandering ({chance}): roll {die}. Set encounter (★): roll {set}."
  roster-how-places: Roll {die} when a blank place is first entered. It stays what it becomes.
  roster-how-spare-places: None of these is on the map. Roll {die} only if you want to build a room on to it.
  roster-how-more-places: The key was rolled on this and then fitted to the map. You need it only to add a room, by rolling {die}.
  roster-how-things: Roll {die} when a room is searched.
  roster-on-moves: "{times} in {sides} on each move, and after any noise"
  roster-on-noise: after any noise
  roster-goes-with: "{note} Goes with step {step} of row {row}."
  dice-again: Roll again
  dice-gaps: Roll again on a number that has no row.
  dice-d66: For a d66, roll a d6 for the tens and again for the units.
  dice-as-digits: For a {name}, roll {dice}, and read them in turn as the digits of one number.
  dice-fate: "For a dF, roll a d6: 1–2 is −1, 3–4 is 0, and 5–6 is +1."
  dice-digits: For a d{faces}, roll a d10 for each digit.
  dice-stand-in-divide: For a d{faces}, roll a d{die}, divide by {divisor} and round up.
  dice-stand-in-reroll: For a d{faces}, roll a d{die}, and roll again if it is over {faces}.
  dice-stand-in-divide-reroll: For a d{faces}, roll a d{die}, divide by {divisor} and round up, and roll again if it is over {faces}.


  # ---- The systems: crafter, d12, cards and nodes ------------------------------------------------

  keyword-Expected: Expected
  keyword-None: None
  keyword-Random: Random
  keyword-Special: Special
  keyword-Complete: Complete
  keyword-Trap: Trap
  keyword-Treasure: Treasure
  keyword-Tool: Tool
  keyword-Cursed: Cursed
  keyword-Clue: Clue
  keyword-Oddity: Oddity
  keyword-Empty: Empty
  keyword-Secret: Secret
  sheet-unique: (U)
  special-title: Special elements
  special-note: A further roll uses the same progress points and makes no mark, and Special counts as Expected.
  special-result: Result
  special-effect: What to do
  special-supersize: Supersize
  special-supersize-effect: Roll on the list again, and make it far bigger or grander.
  special-barely-there: Barely There
  special-barely-there-effect: Roll on the list again, and make it small, broken or weak.
  special-remove-element: Remove Element
  special-remove-element-effect: Roll on the list again. Use it, then cross it off.
  special-add-element: Add Element
  special-add-element-effect: Invent an element from a description pair. Use it, and write it at the end of the list.
  special-this-is-bad: This Is Bad
  special-this-is-bad-effect: Roll on the list again. It works against the party.
  special-this-is-good: This Is Good
  special-this-is-good-effect: Roll on the list again. It works in the party's favour.
  special-multi-element: Multi-Element
  special-multi-element-effect: Roll on the list twice more, and use both.
  special-exit-here: Exit Here
  special-exit-here-effect: Expected, with a way out of the region.
  special-return: Return
  special-return-effect: Expected, with a way back to an earlier scene.
  special-going-deeper: Going Deeper
  special-going-deeper-effect: Expected. Mark three progress points, not one.
  special-common-ground: Common Ground
  special-common-ground-effect: Expected. Make no mark, and rub out two.
  special-random-element: Random Element
  special-random-element-effect: Ask a complex question, as for Random.
  odds-likely: likely
  odds-even: even
  odds-unlikely: unlikely
  oracle-odds-title: Yes or no?
  oracle-odds-column: The answer is yes if it was
  oracle-title-adverbs: What does it look like? First word
  oracle-note-adverbs: Roll here and on the second word, and read the two together.
  oracle-title-adjectives: What does it look like? Second word
  oracle-title-verbs: What does it do? First word
  oracle-note-verbs: Roll here and on the second word, and take the first idea that fits.
  oracle-title-subjects: What does it do? Second word
  oracle-yes: "Yes"
  oracle-no: "No"
  oracle-rolled: rolled {roll} on a d{sides}; {odds} needs {least}

  d12-title-a: "A: length"
  d12-title-b: "B: further exits"
  d12-title-b-1: "B.1: which wall"
  d12-title-c-room: "C: behind a room’s door"
  d12-title-c-corridor: "C: behind a corridor’s door"
  d12-title-c-again: "C: second roll"
  d12-title-d: "D: how a corridor goes on"
  d12-title-d-again: "D: second roll"
  d12-title-e: "E: angle of a turn"
  d12-title-stairs: Which way stairs go
  d12-title-search: Searching a dead end
  d12-title-secret: Dead end in solid rock
  d12-title-secret-backed: Dead end with something behind it
  d12-note-a: "One square is 10 ft. A room rolls twice: north to south, then east to west."
  d12-note-b: Add 1 for the first room. A total past the last row counts as the last row.
  d12-note-e: "Optional: without it, every turn is 90 degrees."
  d12-note-search: Or use your game’s own rule for searching.
  d12-every-turn: Roll at every turn.
  d12-feet: "{number} ft"
  d12-degrees: "{number} degrees"
  d12-result-corridor: "Corridor: roll A, then D"
  d12-result-room: "Room: roll A twice, then B"
  d12-result-c-at-1: Roll on C again, at −1 (below the first row counts as the first)
  d12-result-straight-on: "Straight on: roll A, then D"
  d12-result-turns-left: "Turns left: 10 ft, then D"
  d12-result-turns-right: "Turns right: 10 ft, then D"
  d12-result-t-junction: "T junction: 10 ft left and right, D for each"
  d12-result-crossroads: "Crossroads: 10 ft left, ahead and right, D for each"
  d12-result-door: "Door: roll C when it is opened"
  d12-result-stairs: "Stairs: roll {table}"
  d12-result-roll-again: Roll {table}
  d12-result-dead-end: Dead end
  d12-result-secret-door: Secret door
  d12-result-nothing: Nothing
  d12-result-none: None
  d12-result-success: Success
  d12-result-failure: Failure
  d12-result-up: Up
  d12-result-down: Down
  d12-result-north: North
  d12-result-south: South
  d12-result-east: East
  d12-result-west: West
  d12-side-north: Ahead
  d12-side-south: The wall you came in by
  d12-side-east: Right
  d12-side-west: Left

  cards-title-size: Size and exits
  cards-title-clubs: Condition
  cards-title-hearts: Purpose
  cards-title-diamonds: Structure
  cards-title-spades: Mood
  cards-title-omens: Omens
  cards-title-arcana: Omens of the major arcana
  cards-by-size: Lowest card
  cards-by-clubs: Clubs
  cards-by-hearts: Hearts
  cards-by-diamonds: Diamonds
  cards-by-spades: Spades
  cards-tarot-clubs: Wands
  cards-tarot-hearts: Cups
  cards-tarot-diamonds: Pentacles
  cards-tarot-spades: Swords
  cards-size-note: An ace is 1. With no number card, read row 2.
  cards-card: Card
  cards-omen: Omen
  cards-meaning: Meaning
  cards-name: "{rank} of {suit}"

  roster-named-trap: "{name} trap"
  roster-sighting: There is {thing}
  roster-belongs-with: "**Goes with:** {thing}, in {room}."

  # ---- The ages ----------------------------------------------------------------------------------

  ages-castle: the castle
  ages-houses-one: a house
  ages-houses-many: "{count} houses"
  ages-halls-one: a single hall
  ages-halls-many: "{count} halls"
  ages-villagers: The villagers
  ages-more-places: "{count} more"
  ages-from-west: the west
  ages-from-east: the east
  ages-from-below: the depths
  ages-course-surface: from the surface
  ages-course-surface-through: from the surface through {places}
  ages-course-deep: in the deep rock
  ages-course-deep-through: through {places}
  ages-second: The second {kind}
  ages-full-title: "{name} the {kind}"
  ages-name-again: The {word} {name}
  ages-their-god: their god
  ages-something: something
  ages-no-foe: the dying of the fire
  ages-open-air: the open air
  ages-hillside: the hillside
  ages-tunnels: the tunnels
  ages-tunnels-by: the tunnels by {place}
  ages-agreeing-them-one: it
  ages-agreeing-them-many: them
  ages-agreeing-is-one: is
  ages-agreeing-is-many: are
  ages-agreeing-rules-one: rules
  ages-agreeing-rules-many: rule
  ages-agreeing-whom-was-one: was
  ages-agreeing-whom-was-many: were
  ages-agreeing-whom-has-one: has
  ages-agreeing-whom-has-many: have

  ages-lone-wants: "**{who}** wants {wants}."
  ages-group-wants: "**{Who}** of {whose} want {wants}."
  ages-servants-want: "**{Who}**, who serve {whose}, want {wants}."
  ages-mourners-want: "**{Who}**, who mourn {whose}, want {wants}."
  ages-no-wants: to be left alone
  ages-of-faction: "**{name}** of {faction}."
  ages-here-one: "**{name}** is here."
  ages-here-many: "**{name}** are here."
  ages-killed: Killed {whom}, and bears the marks.
  ages-wounded: "Still wounded: at {percent}% of its strength."
  ages-grown: "Has grown, and has <edge> in a fight."
  ages-stranded: Stranded out of its element, it has <hindrance>, and would reward whoever brought that back.
  ages-on-ledges: Found on the ledges under the roof, where there is air.
  ages-on-rim: Found on the rim, well back from the heat.
  ages-folk-stray-name: Stray
  ages-folk-stray-look: Somebody from above, thinner than when they came down.
  ages-folk-stray-wants: daylight, in the end
  ages-folk-stray-special: They know the nearest hiding place, and are in it by the second round.
  ages-folk-stray-attack: stick
  ages-folk-shade-name: Shade
  ages-folk-shade-look: A grey likeness, clearest from the corner of the eye.
  ages-folk-shade-wants: one thing finished
  ages-folk-shade-special: Only magic harms it, and it strikes only at those who mock it.
  ages-folk-shade-attack: chill
  ages-treasure: "**{name}** ({value}), hidden {where}. {Text}"
  ages-brought: Brought from {place} by {who}.
  ages-magic: magic, {count} uses
  ages-cursed: cursed
  ages-drag-marks: "**Drag marks** show where {things} went: inside."
  ages-delve-dead: It saw the end of {who}.
  ages-delve-living: It is held by {who}.

  ages-way-in: "**Way in:** {text}"
  ages-days-one: a day
  ages-days-many: "{count} days"
  ages-dig: dig of {feet} ft
  ages-heading: "{way} {direction}"
  ages-slope: "{climb} to the {side}"
  ages-passage-gulf: drowned gulf
  ages-passage-vent: lava chimney
  ages-passage-stair: carved passage
  ages-passage-shaft: shaft
  ages-passage-tunnel: tunnel
  ages-passage-chasm: chasm
  ages-passage-river: river
  ages-passage-rift: rift

  ages-table-features: Features
  ages-table-waters: Rivers, chasms and lakes
  ages-table-ancients: Great ancients
  ages-table-peoples: Peoples
  ages-table-monsters: Wandering monsters
  ages-table-beasts: Beasts
  ages-table-landmarks: Landmarks
  ages-table-numbers: Numbers
  ages-force: Force
  ages-hp: HP
  ages-rules: Rules
  ages-cavern: Cavern
  ages-rule: Rule
  ages-number: Number
  ages-order: Order
  ages-good: Good.
  ages-revived: Revived followers
  ages-no-rules: None.
  ages-own-habitat: cavern of their habitat
  ages-else: "{first}, else {then}"
  ages-ground-water: water
  ages-ground-flooded: flooded
  ages-ground-magma: magma
  ages-ground-bones: bones
  ages-ground-gold: gold
  ages-ground-empty: empty
  ages-ground-treasure: treasure
  ages-ground-magic: magic
  ages-ground-doom: doom
  ages-ground-living: living
  ages-ground-surface: surface
  ages-ground-master: master
  ages-ground-half-flooded: half flooded

  ages-guide: Follow {procedure}, on a side view {wide} thumbs wide and {deep} deep.

  # ---- The kit's appendix ------------------------------------------------------------------------

  kit-table-entrances: Ways in
  kit-table-locations: Likely locations
  kit-table-encounters: Likely encounters
  kit-table-trap: Traps
  kit-table-objects: Likely objects
  kit-table-treasure: Treasure
  kit-table-tool: Tools
  kit-table-cursed: Cursed things
  kit-table-clue: Clues
  kit-table-oddity: Oddities
  kit-table-named: Named entries
  kit-table-readings: What the suits show
  kit-table-omens: What the omens show
  kit-in-particular: "{title}, in particular"
  kit-count-clubs: "{count} clubs"
  kit-count-diamonds: "{count} diamonds"
  kit-count-spades: "{count} spades"
  kit-roll-on: Roll on {table}.
  kit-only-once: Only once; roll again after that.
  kit-opens-onward: It opens into a region of its own.
  kit-how-many: "{number} of them"
  kit-worth: Worth {value}
  kit-trap-trigger: "*Trigger:* {text}"
  kit-trap-effect: "*Effect:* {text}"
  kit-trap-bypass: "*Way round:* {text}"
  wants-one: Wants {wants}
  wants-many: Want {wants}
  kit-unrolled-villain: the villain
  kit-unrolled-goal: the goal
  kit-unrolled-site: this place
  kit-unrolled-lair: the villain's lair
  kit-unrolled-earlier: an earlier room
  kit-unrolled-count: some

  procedure-crafter: Scenes from three lists
  procedure-d12: Rooms and corridors
  procedure-cards: A room from four cards
  procedure-nodes: A grid of nodes
  procedure-ages: The eleven ages
  procedure-rosters: Using rosters
  procedure-questions: Questions
  guide-lair: "The last room that you roll is the villain's lair: **{villain}** is there."
  guide-lair-and-goal: "The last room that you roll is the villain's lair: **{villain}** is there, with {goal}."
  guide-follow: Follow {procedure}.
  guide-by-lists: Fill each room from the region sheet, by {procedure}.
  guide-by-cards: Deal a hand for each room by {procedure}, but ignore its size and exits.
  guide-by-rosters: The rosters are used by {procedure}.
  guide-in-doubt: When in doubt, turn to {procedure}.
  guide-until-complete: Play until Complete comes up.
  guide-size: Aim for {rooms}.
  guide-size-and-levels: Aim for {rooms} on {levels} levels.
  guide-rooms-one: "{count} room"
  guide-rooms-many: "{count} rooms"
  guide-span: "{low} to {high}"
  guide-not-complete: Complete counts as Expected before scene {scene}.
  guide-by-roll: roll on {table}
  guide-by-hearts: roll a d{each}, add {each} for each heart (omens aside), and see {table}
  guide-line-first-room: "**The first room:** roll on {table} in place of a likely location."
  guide-line-wandering: "**Every twenty minutes, or after a noise:** on 1 on a d6, roll on {table}."
  guide-line-name: "**A name:** look in {table}. If it is not there, it is what it sounds like."
  guide-line-locations: "**Expected location:** roll on {table}."
  guide-line-encounters: "**Expected encounter:** roll on {table}."
  guide-line-objects: "**Expected object:** roll on {table}."
  guide-line-trap: "**Trap:** roll on {table}."
  guide-line-treasure: "**Treasure:** roll on {table}."
  guide-line-tool: "**Tool:** roll on {table}."
  guide-line-cursed: "**Cursed:** roll on {table}."
  guide-line-clue: "**Clue:** roll on {table}."
  guide-line-oddity: "**Oddity:** roll on {table}."
  guide-line-room: "**What a room is:** {how}."
  guide-line-room-with-hand: "**An Expected room with a hand:** {how}."
  guide-line-suits: "**Two or more clubs, diamonds or spades:** see {table}. If it has been used, invent its like."
  guide-line-omen: "**An omen:** see {table}, or read the omen your own way."
  guide-line-encounter: "**An encounter:** roll on {table}."
  guide-line-loot: "**Looking for loot:** on 1 or 2 on a d6 (1 to 3 with an encounter), roll on {table}."
  guide-line-numeral: "**A Roman numeral with no name:** roll on {table}."
  guide-line-part-of-room: "**A result of Places that is not a whole room:** roll on {table} for the room."
  guide-line-lair: "**A lair:** roll on {table} for who lives there."
  guide-line-hoard: "**A lair's hoard, or a Secret with no text:** roll on {table}."
  guide-line-bare-trap: "**A Trap with no text:** roll on {table}."

  # ---- Play --------------------------------------------------------------------------------------

  journal-in-room: "Room {room}: {text}"
  journal-stays: "{name} stays on the list."
  journal-killed: Killed.
  journal-taken: Taken.
