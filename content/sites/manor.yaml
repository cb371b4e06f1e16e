name: Manor
about: A great house, with the family in front, the servants behind, and something put away upstairs.
aka: [noble's estate, family estate, manor house, mansion, country house, stately home, haunted house, old house, great house, chateau, villa, townhouse, family seat, ancestral home, country estate]
themes: [manor, city, dungeon]
traits: [indoors, upward]
occupants: [ghosts, cultists, vampires, townsfolk, smugglers]

form: house
motif: manor
walls: built
square: 5 ft
building: true
floors:
  - {id: attic, name: Attics}
  - {id: upper, name: First floor}
  - {id: ground, name: Ground floor, entry: true}
  - {id: cellar, name: Cellars}
words: {place: the house, ground: the floor, way: passage, outside: the grounds, folk: servants}
names: [Harrowmere, Stillwater Hall, Nether Grange, Mallory Court, Rookshaw, Coldharbour House]
was:
  - Nine generations of one family added to <site-name>, and each sold a farm to do it.
  - <site-name> was built to be run by thirty servants, none of whom was meant to be seen.
deserted: The family has gone abroad, and the servants were paid off.
throughout: Panelled where the family goes, and whitewashed where it does not. Lamps are few, and the draughts are many. Anyone running is heard in the next room.
qualifiers: [Blue, Yellow, Old, Little, Best, Dowager's]

zones:
  - name: The state rooms
    about: Where callers were received, fed and impressed.
    share: 4
    floor: ground
    places:
      - name: Entrance hall
        aka: [hall, front hall, foyer, lobby, great hall]
        serves: [travel, meeting]
        entrance: true
        must: true
        purpose: hub
        suits: [watch]
        keeper: "**<person>**, the butler, is winding the clock. Will announce callers by any name they give, and remembers who has come in and not gone out."
        size: [large]
        looks:
          - tone: wry
            glance: Black and white marble stretches past a table with a **visitors' book**. A **stuffed bear** holds out a tray.
            details:
              - "**Visitors' book:** It shows who has called, and when they left. Under Remarks, a bishop has written \"Never again.\""
              - "**Stuffed bear:** Hollow, with eyeholes and a seat. The late master received his creditors from inside it."
            props: {surface: the hall table, container: the stuffed bear, cover: the stuffed bear}
            marks: [table, statue]
            hiding: [in the bear's mouth]
          - glance: Strapped **trunks** are stacked by a hooded porter's chair.
            details:
              - "**Trunks:** A guest's, held against his card debts. Under the shirts are a rope ladder and the family's spoons (<worth trifle>)."
            props: {container: the largest trunk, cover: the trunks, surface: the trunks}
            marks: [crates, chairs]
            hiding: [under the tray of a trunk]
      - name: Dining room
        aka: [dining hall, banqueting hall]
        adjoins: [Entrance hall, Drawing room, Ballroom]
        serves: [food, meeting]
        door: {kind: double-door, text: pair of tall doors}
        must: true
        size: [large]
        purpose: living
        suits: [eat]
        keeper: "**<person>**, who waits at table, is measuring the gaps between forks. Is owed two years' wages, and repeats the family's table talk for <price 2>."
        looks:
          - glance: A mahogany table runs towards a painted **screen**. A **carving knife** lies ready on the sideboard.
            details:
              - "**Screen:** It hides the footman's stool. A slit in a painted heron gives a view of every plate and glass."
              - "**Carving knife:** It deals <blow slight>. It has been sharpened for a century, and goes up a sleeve."
            props: {surface: the dining table, cover: the screen}
            marks: [long-table, chairs]
            hiding: [in the sideboard's wine drawer]
          - tone: wry
            glance: A silver **centrepiece** of elephants divides the long table.
            details:
              - "**Centrepiece:** Bought so that the master and mistress need not see each other. It is worth <worth rich>, and takes three to lift."
            props: {surface: the long table, cover: the centrepiece}
            marks: [long-table, chairs]
            hiding: [inside the lead elephant]
      - name: Drawing room
        aka: [parlour, sitting room, lounge, morning room, living room]
        adjoins: [Entrance hall, Ballroom]
        serves: [meeting, rest]
        door: {text: white and gold door}
        purpose: living
        suits: [sleep, eat]
        keeper: "**<person>**, a poor relation, is sewing in the worst chair. Has been overlooked for twenty years, and will tell who hates whom for a seat by the fire."
        size: [large]
        looks:
          - tone: wry
            glance: Sofas stand round the fireplace in conversational groups. Every ornament wears an insurer's **ticket**, and so does a **portrait** of an aunt.
            details:
              - "**Ticket:** The inventory is on the mantelpiece, and prices any heirloom in the house."
              - "**Portrait:** Number 88, \"frame, with contents\". Her savings are behind the canvas (<worth modest>), for whichever relative cared to keep her."
            props: {hearth: the fireplace, cover: the sofas, small-things: the ornaments}
            marks: [sofa, hearth]
            hiding: [inside a china spaniel]
          - glance: Forty **miniatures** crowd the top of a piano.
            details:
              - "**Miniatures:** Forty relations, with one chin between them. They are worth <worth modest>, and all fall over if the piano is played."
            props: {surface: the piano, cover: the piano, small-things: the miniatures}
            marks: [piano, armchairs]
            hiding: [in the piano stool]
      - name: Library
        aka: [book room, reading room]
        adjoins: [Drawing room, Entrance hall]
        serves: [records]
        door: {text: leather-covered door}
        purpose: refined
        suits: [store]
        keeper: "**<person>**, the librarian, has catalogued as far as F. Answers any question about the family's past, given ten minutes and a hand with the ladder."
        size: [medium, large]
        looks:
          - glance: Calf bindings climb the walls behind a wheeled **ladder**. The family **chronicle** lies on a reading table.
            details:
              - "**Ladder:** One kick carries a rider the length of the room, ten feet up."
              - "**Chronicle:** It records every wall that the family moved. Ten minutes' reading gives <edge> on every search of the house."
            props: {shelving: the bookcases, perch: the ladder, surface: the reading table}
            marks: [shelves, table]
            hiding: [in a hollowed volume of sermons]
            facts: [flammable]
          - tone: wry
            glance: One bay of **sermons** is far more thumbed than the other shelves.
            details:
              - "**Sermons:** Only the covers are sermons. A collector would give <worth modest>, and would want them wrapped."
            props: {shelving: the shelves, small-things: the sermons}
            marks: [shelves, armchairs]
            hiding: [behind the top row]
            facts: [flammable]
      - name: Ballroom
        aka: [dance hall, music room, saloon]
        adjoins: [Drawing room, Entrance hall]
        serves: [meeting]
        door: {kind: double-door, text: pair of gilt doors}
        size: [vast]
        purpose: hub
        suits: [sleep]
        looks:
          - glance: Gilt chairs line a **sprung floor**, below a musicians' gallery. Tall **mirrors** face each other down the room.
            details:
              - "**Sprung floor:** It is laid on chains. A heavy jump at one end spoils any aim at the other, giving <hindrance>."
              - "**Mirrors:** From the gallery they show every corner. From the floor, a first shot goes at a reflection on 3 in 6."
            props: {perch: the musicians' gallery, cover: the gilt chairs}
            marks: [gallery, chairs]
            hiding: [under the bandstand]
          - glance: Iron **cots** are stacked beneath painted cupids, left from a war when this was a hospital.
            details:
              - "**Cots:** One mattress is stuffed with bandages and poppy syrup: three doses, each healing <healing slight>."
            props: {shelving: the stacked cots, cover: the stacked cots, post: the bed rails}
            marks: [bunks]
            hiding: [under a cot's mattress]
      - name: Conservatory
        aka: [greenhouse, orangery, winter garden]
        adjoins: [Drawing room, Ballroom, Dining room, Entrance hall]
        serves: [growing, water]
        dead_end: true
        door: {text: glazed door}
        suits: [store]
        purpose: refined
        keeper: "**<person>**, the gardener, is potting cuttings. Knows every way through the grounds, and will lend a ladder to keep the party off the lilies."
        size: [medium, large]
        tags: [glass, paved]
        looks:
          - glance: Palms press against the glass, round a **tank** furred with weed. One bed of **lilies** is doing far better than the rest.
            details:
              - "**Tank:** Four feet deep. A person can lie under the weed, and breathe through a cane."
              - "**Lilies:** A foot down lies the late mistress's pug, in a collar worth <worth modest>."
            props: {water: the tank, cover: the palms, post: the iron columns}
            marks: [plants, pool]
            hiding: [in the roots of a palm]
          - glance: Orange trees stand in tubs below tall, **cracked panes**.
            details:
              - "**Cracked panes:** One thrown stone brings down a sheet. Failing <save dodge>, those beneath take <harm serious>."
            props: {cover: the tubs, post: the orange trees}
            marks: [plants]
            hiding: [under a floor grating]
      - name: Billiard room
        aka: [games room, smoking room, trophy room, gun room]
        adjoins: [Dining room, Library, Entrance hall]
        serves: [meeting]
        door: {text: oak door}
        purpose: living
        suits: [eat, watch]
        size: [medium, large]
        looks:
          - tone: wry
            glance: Antlered **heads** look down on a billiard table. A **betting book** hangs from the cue rack.
            details:
              - "**Heads:** Each has a plaque. One says \"Shrubbery, in error\", and is a hat. The weapon responsible hangs below, loaded (<blow serious>)."
              - "**Betting book:** Sixty years of wagers, mostly on raindrops. The last stakes are still pinned inside (<worth trifle>)."
            props: {surface: the billiard table, small-things: the billiard balls}
            marks: [billiards]
            hiding: [in the throat of a stag]
          - glance: A **billiard table** stands under a green lampshade, by a rack of cues.
            details:
              - "**Billiard table:** Its slate bed stops any shot. Four people can tip it over, and nobody can tip it back."
            props: {surface: the billiard table, cover: the billiard table, small-things: the cues}
            marks: [billiards]
            hiding: [in a corner pocket]
      - name: Chapel
        aka: [oratory, family chapel, shrine]
        adjoins: [Library, Ballroom, Entrance hall]
        serves: [worship]
        dead_end: true
        door: {text: pointed oak door}
        purpose: refined
        suits: [captives]
        size: [medium, large]
        tags: [paved]
        looks:
          - glance: An alabaster **knight** lies on his tomb beside the altar. The **family pew** has high sides, curtains and a stove.
            details:
              - "**Knight:** His sword is real, and silvered, under the whitewash (<blow slight>). Taking it breaks his fingers."
              - "**Family pew:** It bolts from inside, and its boards are backed with iron. Four can hold it against a mob."
            props: {surface: the altar, container: the family pew, cover: the tomb}
            marks: [altar, pews, tomb]
            hiding: [under the knight's stone dog]
          - glance: Plain benches face away from the family's, towards a padlocked **font**.
            details:
              - "**Font:** Three flasks' worth of holy water, dealing <harm serious> to the dead. The lock was to stop the servants making tea with it."
            props: {surface: the benches}
            marks: [pews, altar]
            hiding: [inside a hassock]

  - name: Behind the scenes
    about: What callers were not shown, and where the work of the house was done.
    share: 3
    floor: ground
    places:
      - name: Staircase hall
        aka: [stairwell, grand staircase, landing]
        adjoins: [Entrance hall]
        serves: [travel]
        must: true
        floor: [ground]
        door: {kind: arch, text: plaster arch}
        stairs: true
        purpose: hub
        suits: [watch]
        size: [medium]
        looks:
          - glance: Shallow steps rise to a gallery with one length of **new banister**. Directly beneath lies a **small rug**, at an odd angle.
            details:
              - "**New banister:** Pegged so as to give way. Leaning on it, or being shoved, means a fall for <harm slight>."
              - "**Small rug:** It covers a stain, and slides. A runner must make <save dodge> or go down."
            props: {perch: the gallery, post: the newel post}
            marks: [gallery, rug]
            hiding: [in the hollow newel post]
          - glance: A **chandelier** has been let down for cleaning, and sits below the gallery in its bag.
            details:
              - "**Chandelier:** Its rope runs to a cleat. Hauled up and let go, it deals <harm deadly>."
            props: {perch: the gallery, cover: the chandelier, post: the cleat}
            marks: [gallery]
            hiding: [inside the chandelier's bag]
      - name: Servants' passage
        aka: [service corridor, back passage]
        adjoins: [Staircase hall, Dining room, Entrance hall]
        serves: [travel]
        door: {text: green baize door}
        purpose: passage
        suits: [watch]
        size: [medium]
        tags: [corridor, paved]
        looks:
          - glance: Red **fire buckets** hang along a flagged passage, over a shelf for resting trays.
            details:
              - "**Fire buckets:** Three of water and three of sand. The sand is full of the footmen's cigar ends."
            props: {shelving: the tray shelf, post: the bucket hooks}
            marks: [shelves]
            hiding: [in a bucket of sand]
          - glance: A dinner **trolley** is parked on the flagstones, under a tilted **mirror**.
            details:
              - "**Trolley:** Felt-tyred and silent. Its cloth reaches the floor, and hides one rider."
              - "**Mirror:** Hung so that trays should not collide. It shows who is coming, a round early."
            props: {surface: the trolley, cover: the trolley}
            marks: [table]
            hiding: [under a dish cover]
      - name: Kitchen
        aka: [great kitchen, scullery]
        adjoins: [Servants' passage, Dining room, Staircase hall]
        serves: [food, work]
        door: {text: green baize door}
        must: true
        suits: [eat]
        keeper: "**<person>**, the cook, is boning a fowl. Feeds anyone who peels, and knows from the trays who is off their food, and since when."
        size: [large]
        tags: [paved]
        looks:
          - glance: Copper **pans** hang in order of size over a black range. An iron **hot cupboard** stands beside the scrubbed table.
            details:
              - "**Pans:** The biggest is a fair shield. Brought down together, they are heard in every room."
              - "**Hot cupboard:** It takes a dinner for twenty, or one person folded, and latches from outside."
            props: {hearth: the range, surface: the scrubbed table, small-things: the pans}
            marks: [stove, table]
            hiding: [in the flour bin]
          - glance: A **roasting jack** hangs over the hearth, beside a chopping block.
            details:
              - "**Roasting jack:** Clockwork. Wound up, it pulls a cord with a man's strength, ten minutes later."
            props: {hearth: the hearth, surface: the chopping block}
            marks: [hearth, table]
            hiding: [on a ledge in the chimney]
      - name: Servants' hall
        aka: [staff room, bell room, housekeeper's room]
        adjoins: [Servants' passage, Kitchen, Staircase hall]
        serves: [meeting, food]
        door: {text: brown-painted door}
        purpose: living
        suits: [eat, watch, sleep]
        keeper: "**<person>**, the housekeeper, is counting candle ends. Carries a key to every bedroom, and will unlock one for a good reason, and stay to watch."
        size: [medium, large]
        looks:
          - tone: wry
            glance: A row of labelled bells hangs over a long table. Framed **rules** face a spike of **letters**.
            details:
              - "**Rules:** \"Staff who meet the family will face the wall, and will not have been there.\" Anyone bred in this house fails to notice a person who does so."
              - "**Letters:** Years of servants giving notice. Between them they complain of every loose board, which gives <edge> against the house's own traps."
            props: {surface: the long table, small-things: the bells}
            marks: [long-table, benches]
            hiding: [behind the framed rules]
          - glance: "**Liveries** hang on pegs below a board of bells, behind a scrubbed table."
            details:
              - "**Liveries:** Four, in one size; footmen were hired to fit. A wearer carrying a tray has <edge> in passing unquestioned."
            props: {surface: the scrubbed table, small-things: the bells, post: the pegs}
            marks: [table]
            hiding: [in a livery pocket]
      - name: Butler's pantry
        aka: [pantry, plate room, silver room, larder]
        adjoins: [Servants' passage, Dining room, Kitchen, Staircase hall]
        serves: [goods]
        dead_end: true
        size: [small]
        suits: [store]
        looks:
          - glance: Baize-lined drawers rise beside a **plate safe**. A **folding bed** lets down across the front of it.
            details:
              - "**Plate safe:** Opening it needs <check tinker hard>. The top layer is silver (<worth modest>); the rest is tin, and pawn tickets."
              - "**Folding bed:** Strongly sprung. Kick the catch and it shuts, with its sleeper, who needs <check force> to get out."
            props: {surface: the folding bed, cover: the plate safe}
            marks: [shelves, chest]
            hiding: [under the baize]
          - tone: wry
            glance: Decanters stand along a shelf, each with a **pencil line**.
            details:
              - "**Pencil line:** The master marked the level nightly, and the butler moved the mark. One decanter has none, and is rat poison (<harm serious>)."
            props: {shelving: the shelves, small-things: the decanters}
            marks: [shelves]
            hiding: [behind the knife polish]
      - name: Boot room
        aka: [back door, tradesmen's entrance, mud room, cloakroom]
        adjoins: [Servants' passage, Kitchen, Staircase hall]
        serves: [goods, travel]
        door: {text: scuffed door}
        entrance: true
        size: [small]
        suits: [watch]
        tags: [paved]
        looks:
          - glance: Thirty pairs of **boots** stand in racks by size. A **dog basket** is pushed under the bench.
            details:
              - "**Boots:** Each sole is chalked with its owner's bedroom. The felt overshoes at the end give <edge> in moving quietly."
              - "**Dog basket:** Its blanket smells of the family. No dog here will bark at someone wrapped in it."
            props: {shelving: the racks, surface: the bench, small-things: the boots}
            marks: [shelves, benches]
            hiding: [down a riding boot]
          - glance: Waxed coats hang over a bench, beside a **keeper's bag**.
            details:
              - "**Keeper's bag:** Snare wire, a shuttered lantern, and a mantrap key, which also opens most cheap padlocks."
            props: {cover: the coats, surface: the bench}
            marks: [benches]
            hiding: [in a coat pocket]
      - name: Wine cellar
        aka: [cellar, cellars, bottle store]
        adjoins: [Servants' passage, Kitchen, Boiler room, Staircase hall]
        serves: [goods]
        door: {text: slatted door}
        floor: [cellar]
        suits: [store, captives]
        size: [medium]
        looks:
          - tone: wry
            glance: "**Bottles** lie in brick bins, with the years on slates. A great **cask** fills one arch."
            details:
              - "**Bottles:** Each generation drank the back row and refilled it with tea. One bin was too well hidden, and is worth <worth rich>."
              - "**Cask:** Laid down for the heir's first sensible act. It is full, and knocking out the bung makes the floor a slide."
            props: {shelving: the bins, cover: the cask, small-things: the bottles}
            marks: [barrels, shelves]
            hiding: [in the punt of a magnum]
          - glance: One of the brick wine bins has been **walled up**, with a gap left at the top.
            details:
              - "**Walled up:** Hidden from the bailiffs, and forgotten. Ten minutes' work uncovers port worth <worth modest>."
            props: {shelving: the bins, small-things: the bottles}
            marks: [shelves]
            hiding: [behind a loose brick]
      - name: Boiler room
        aka: [furnace room, coal cellar, coal hole]
        adjoins: [Servants' passage, Kitchen, Wine cellar, Staircase hall]
        serves: [work]
        door: {text: sooty door}
        floor: [cellar]
        suits: [sleep, captives]
        size: [medium]
        looks:
          - glance: Flues spread like branches from an iron **furnace**. A hill of **coal** leans on a plank wall.
            details:
              - "**Furnace:** Ten minutes' stoking makes every flue in the house knock, and covers any other noise."
              - "**Coal:** Pull the bottom plank and it buries the middle of the room. Failing <save dodge>, those there are stuck for two rounds."
            props: {hearth: the furnace, cover: the coal, post: the flues}
            marks: [stove, rubble]
            hiding: [under the coal]
          - glance: A stoker's cot stands by the furnace, under a row of brass **dampers**.
            details:
              - "**Dampers:** Each is labelled for a room, and when opened carries back whatever is said there."
            props: {hearth: the furnace, surface: the cot, post: the flues}
            marks: [stove, bed]
            hiding: [under the cot]
      - name: Family vault
        aka: [crypt, vault, burial vault]
        adjoins: [Wine cellar, Chapel, Boiler room, Servants' passage]
        serves: [burial]
        dead_end: true
        door: {text: iron gate}
        floor: [cellar]
        purpose: refined
        suits: [captives, store]
        looks:
          - glance: Lead **coffins** lie on stone shelves, the oldest squashed flat by their descendants. A **bell cord** runs into the newest.
            details:
              - "**Coffins:** A great-uncle took it with him: his rattles, with <worth modest>. Cutting the lead takes ten minutes."
              - "**Bell cord:** A precaution against early burial. A pull rings a bell in the house, which nobody cares to hear."
            props: {shelving: the stone shelves, surface: the coffins}
            marks: [tomb, niches]
            hiding: [behind a coffin plate]
          - glance: An open **coffin** waits on trestles, with a name and only one date.
            details:
              - "**Coffin:** Padded, with air holes and an inside bolt. One person can sleep here in perfect safety."
            props: {container: the coffin, post: the trestles}
            marks: [tomb]
            hiding: [under the satin pillow]
      - name: Laundry
        aka: [wash house, linen room]
        adjoins: [Servants' passage, Kitchen, Staircase hall]
        serves: [work, water]
        floor: [ground, cellar]
        door: {text: steam-warped door}
        suits: [sleep, store]
        keeper: "**<person>**, who does the washing, is blueing collars. Knows from the sheets who slept where, and who has been bleeding, and tells for a spell at the mangle."
        size: [medium]
        tags: [paved]
        looks:
          - glance: "**Sheets** hang in ranks from pulleys, between a copper and a **mangle**."
            details:
              - "**Sheets:** Nobody can see five feet. One cord drops a rack of them, which nets two people for a round."
              - "**Mangle:** Its box holds half a ton of stones, and with the stop removed runs right off the end (<harm serious>)."
            props: {cover: the sheets, container: the copper, hearth: the fire under the copper}
            marks: [cauldron, tub]
            hiding: [behind the copper]
          - glance: A **hamper** stands on wheels beside the rinsing trough.
            details:
              - "**Hamper:** It holds two, under the washing, and rolls without a sound. A pillow and some crumbs show that this is known."
            props: {container: the hamper, water: the rinsing trough}
            marks: [tub, chest]
            hiding: [in a pillowcase]

  - name: The family's rooms
    about: Where the family slept, quarrelled and did its accounts.
    share: 3
    floor: upper
    places:
      - name: Long gallery
        aka: [picture gallery, portrait gallery, gallery]
        adjoins: [Staircase hall, Servants' passage]
        serves: [travel, view]
        must: true
        floor: [upper, ground]
        door: {kind: arch, text: carved arch}
        purpose: passage
        facts: [long]
        suits: [watch]
        size: [large]
        tags: [corridor]
        looks:
          - glance: Three centuries of **portraits** share one long jaw. **Suits of armour** stand between them on plinths.
            details:
              - "**Portraits:** The third in line has eyelids that slide. Behind him is a closet for one, with a worn stool."
              - "**Suits of armour:** Wired together for dusting. Push one, and they all go, in order, over three very loud rounds."
            props: {cover: the suits of armour, perch: the plinths}
            marks: [statue, rug]
            hiding: [behind the third portrait]
          - tone: wry
            glance: Pale oblongs line the wall behind a row of busts. One **ancestor** remains.
            details:
              - "**Ancestor:** Too ugly to sell with the rest, and painted over a saint worth <worth rich>. A halo is coming through."
            props: {post: the pedestals}
            marks: [statue]
            hiding: [under a bust]
      - name: Master bedroom
        aka: [great bedchamber, best bedroom, bedchamber]
        adjoins: [Long gallery, Staircase hall]
        serves: [rest]
        dead_end: true
        floor: [upper, ground]
        purpose: refined
        suits: [sleep]
        size: [large]
        must: true
        looks:
          - tone: wry
            glance: A plumed **four-poster** faces the fireplace. A **chalk line** divides the room, and the bed, exactly in half.
            details:
              - "**Four-poster:** Its canopy bears two people lying flat, and has been made quite comfortable by somebody's lover."
              - "**Chalk line:** A marriage long ago: he had the fire, and she the chamber pot. The jewels (<worth modest>) are under the one board that neither could claim."
            props: {hearth: the fireplace, post: the bedposts}
            marks: [great-bed, hearth]
            hiding: [inside a bedpost]
          - glance: Two **medicine bottles** stand by a curtained bed.
            details:
              - "**Medicine bottles:** The tonic heals <healing slight>. The liniment, which looks the same but smells of horse, deals <harm serious> if drunk."
            props: {container: the curtained bed, post: the bedposts}
            marks: [great-bed]
            hiding: [under the bolster]
      - name: Guest bedroom
        aka: [bedroom, spare room, guest room]
        adjoins: [Long gallery, Staircase hall]
        serves: [rest]
        dead_end: true
        floor: [upper, ground]
        common: true
        purpose: living
        suits: [sleep, captives]
        keeper: "**<person>**, a guest, is packing again. Came for three days in the spring, cannot pay the servants' tips, and will do nearly anything for <price 10>."
        size: [medium]
        looks:
          - glance: "**Evening clothes** hang on the wardrobe, facing a brass bed. A **card** on the mantelpiece gives the times of meals."
            details:
              - "**Evening clothes:** They fit one of the party. The pocket holds an invitation with the name left blank."
              - "**Card:** A guest has written on the back: \"The bolt is screwed to nothing. Use the wardrobe.\" Both parts are sound."
            props: {container: the wardrobe, surface: the bed, hearth: the fireplace}
            marks: [bed, wardrobe]
            hiding: [on top of the wardrobe]
          - glance: A rope of **knotted sheets** is tied to the bedstead, and coiled ready.
            details:
              - "**Knotted sheets:** Thirty feet. A guest made it, to get out of charades. The third knot slips, unless retied."
            props: {post: the bedstead, surface: the bed}
            marks: [bed]
            hiding: [in the water jug]
      - name: Study
        aka: [office, den, estate office]
        suits: [store, watch, eat]
        adjoins: [Long gallery, Staircase hall]
        serves: [records]
        dead_end: true
        floor: [upper, ground]
        door: {text: padded door}
        purpose: refined
        keeper: "**<person>**, the secretary, is answering creditors in strict rotation. Can do the master's signature, and will, for a good reference."
        size: [medium]
        looks:
          - glance: A **blotter** lies square on a kneehole desk. Black **deed boxes** fill the shelves behind.
            details:
              - "**Blotter:** In a mirror it reads: \"the rest is under the blotter.\" It is, and comes to <worth trifle>."
              - "**Deed boxes:** Labelled with farms, all sold, and all empty. One holds a loaded pistol (<blow serious>), for the lawyer."
            props: {surface: the desk, shelving: the shelves, small-things: the deed boxes}
            marks: [desk, shelves]
            hiding: [behind the bottom drawer]
          - glance: A builder's **plan** of the house is weighted open on the desk.
            details:
              - "**Plan:** Ten minutes with dividers gives the shortest way to any room that the reader can name."
            props: {surface: the desk, cover: the desk}
            marks: [desk]
            hiding: [under the inkstand]
      - name: Nursery
        aka: [playroom, schoolroom, night nursery]
        suits: [captives, sleep, eat]
        adjoins: [Long gallery, Staircase hall]
        serves: [rest]
        dead_end: true
        floor: [upper, ground]
        door: {text: much-kicked door}
        purpose: living
        keeper: "**<person>**, the nurse, is airing clothes for children now past fifty. Is still obeyed by all the family, and will come if told that one is being naughty."
        size: [medium]
        looks:
          - glance: A **rocking horse** stands by a barred cot. The **doll's house** is a copy of this one.
            details:
              - "**Rocking horse:** Things posted through its mouth still rattle inside: a thimble, six teeth and a diamond earring (<worth modest>)."
              - "**Doll's house:** Its front swings open, and gives the plan of every room."
            props: {container: the cot, small-things: the dolls}
            marks: [bed, chest]
            hiding: [in the doll's house chimney]
          - glance: Inky desks face a **blackboard** covered with one sentence.
            details:
              - "**Blackboard:** \"I must not listen at the wall.\" Low behind it is a hole, through which the next room can be heard."
            props: {surface: the desks, cover: the blackboard}
            marks: [desk, chairs]
            hiding: [in an inkwell]
      - name: Bathroom
        aka: [dressing room, boudoir, water closet]
        adjoins: [Long gallery, Staircase hall]
        serves: [water]
        dead_end: true
        floor: [upper, ground]
        size: [small]
        tags: [paved]
        looks:
          - glance: A claw-footed **bath** stands behind a screen, under a copper **water heater**.
            details:
              - "**Bath:** Cast iron, and proof against any shot. Left running, it floods the next room in half an hour."
              - "**Water heater:** With its valve tied down it bursts five minutes after lighting, dealing <harm serious> to all here."
            props: {container: the bath, cover: the screen}
            marks: [tub]
            hiding: [behind the bath's feet]
          - tone: wry
            glance: A mahogany **throne** stands up two steps, beside a hip bath.
            details:
              - "**Throne:** The one place where the master was not disturbed. The family's real accounts are kept beside it, with <worth trifle> as a bookmark."
            props: {cover: the hip bath}
            marks: [privy, tub]
            hiding: [under the seat]

  - name: The far end
    about: Where things, maids and awkward relations were put away.
    share: 2
    floor: attic
    places:
      - name: Box room
        aka: [attic, lumber room, loft, garret]
        must: true
        adjoins: [Long gallery]
        purpose: passage
        serves: [goods]
        door: {text: low plank door}
        common: true
        suits: [store, captives]
        looks:
          - glance: "**Trunks** are piled to the rafters. A line of **planks** crosses the bare joists between them."
            details:
              - "**Trunks:** Ten minutes' rummage yields any ordinary thing, forty years out of fashion and smelling of camphor."
              - "**Planks:** Step off, and make <save dodge> or go through the laths to the waist (<harm slight>)."
            props: {container: the trunks, perch: the rafters, cover: the trunks}
            marks: [crates, chest]
            hiding: [in a hatbox]
            facts: [flammable]
          - glance: A **wasps' nest** as big as an armchair hangs over the sheeted furniture.
            details:
              - "**Wasps' nest:** Made of chewed love letters, still legible in places. Knocked down, it empties any room for ten minutes."
            props: {cover: the sheeted furniture, perch: the rafters}
            marks: [crates]
            hiding: [inside a dressmaker's dummy]
      - name: Maids' bedroom
        aka: [servants' bedroom, servants' quarters]
        adjoins: [Box room, Long gallery]
        serves: [rest]
        dead_end: true
        door: {text: thin deal door}
        size: [small, medium]
        purpose: living
        suits: [sleep]
        looks:
          - glance: Iron **beds** share one candle. A **text** in wool hangs over the washstand.
            details:
              - "**Beds:** They have been dragged across the door so often that they run in grooves, and bar it in a round."
              - "**Text:** THOU GOD SEEST ME. It has been hung over a spyhole."
            props: {surface: the washstand, post: the bed rails}
            marks: [bed]
            hiding: [inside a mattress]
          - glance: A lead **cistern** gurgles at the head of a maid's cot.
            details:
              - "**Cistern:** It feeds every tap in the house. Whatever goes in here is in the soup by evening."
            props: {water: the cistern, surface: the cot}
            marks: [tub, bed]
            hiding: [tied to the ballcock]
      - name: Locked ward
        adjoins: [Box room, Long gallery]
        serves: [rest]
        door: {text: door with a peephole}
        gaol: true
        aka: [locked room, shut room, sickroom, padded room]
        heart: true
        suits: [captives]
        size: [medium]
        looks:
          - glance: The walls are quilted in rose satin. Years of **dinner plates** are stacked, beautifully neatly, by a **bed** bolted to the floor.
            details:
              - "**Dinner plates:** A great-aunt, shut up here for life, scratched a wholly sane memoir on them. A printer would give <worth modest>."
              - "**Bed:** One leg has been unscrewed with a spoon, and lifts out as a club (<blow slight>)."
            props: {small-things: the dinner plates, post: the bolted bed, surface: the bed}
            marks: [bed]
            hiding: [inside the quilting]
          - glance: A **track** is worn in the boards, in a perfect circle, round an iron ring and a cot.
            details:
              - "**Track:** Somebody was chained here, long ago. The chain is still good, and its key hangs on a nail just outside the circle."
            props: {post: the iron ring, surface: the cot}
            marks: [bed]
            hiding: [under the ring's plate]
      - name: Séance room
        aka: [seance room, spirit room, observatory]
        adjoins: [Box room, Long gallery]
        serves: [meeting, worship]
        dead_end: true
        door: {text: felt-edged door}
        heart: true
        purpose: refined
        size: [medium]
        looks:
          - glance: Black velvet hangs from the rafters. A **tumbler** stands in a ring of letters on a round table, near a curtained **cabinet**.
            details:
              - "**Tumbler:** A magnet under the table moves it, by a pedal. Whoever has that chair can make the spirits say anything."
              - "**Cabinet:** Muslin, fishing line and a wax hand. Five minutes makes a ghost that forces <morale> on the living."
            props: {surface: the round table, container: the cabinet, cover: the velvet}
            marks: [round-tables, chairs]
            hiding: [in the wax hand]
          - glance: Seven chairs ring a black-draped table. **Threads** run from one of them up into the rafters.
            details:
              - "**Threads:** From that chair one can snuff every light, rap in any corner, or drop a trumpet on the seat opposite."
            props: {surface: the table, perch: the rafters}
            marks: [table, chairs]
            hiding: [under the medium's chair]

works:
  - from: Master bedroom
    to: Servants' hall
    cause: "**Bell pull:** It rings in <there>, and whoever is there comes to see why, in two minutes."
    effect: "**Bell wires:** One rings when anyone pulls the cord in <there>, and trembles whenever that room is walked in."
  - from: Kitchen
    to: Locked ward
    cause: "**Speaking tube:** Put in for ordering the invalid's meals. With the cork out, it carries all that is said in <there>."
    effect: "**Speaking tube:** It comes from <there>, and is corked at that end. A voice from it brings whoever is here over to listen."
  - from: Boiler room
    to: Library
    cause: "**Hot-air flue:** Wet sacking in the furnace fills <there> with smoke in five minutes."
    effect: "**Floor grating:** Its flue brings warm air from <there>, and carries talk back. Smoke sent along it clears this room."
  - from: Study
    to: Entrance hall
    cause: "**Bolt lever:** Under the desk. It shoots or draws the bolts of the front door, in <there>."
    effect: "**Front door:** It stands unbolted. The bolts have no handles, and are worked by a wire from <there>."

doors:
  - {kind: door, text: panelled door, weight: 3}
  - {kind: door, text: painted door}
secret_doors:
  - The wallpaper is rubbed at the height of a carried tray. It is a servants' door, and opens at a push.
  - One panel is a different oak from the rest, and pivots when its top is pressed.
  - The carpet is worn right up to a tall mirror, which is hinged.
blocked: [doorway papered over and bricked behind, passage stacked with furniture, door screwed shut under a fallen ceiling]
ways_in:
  - The drive bends twice, so that callers see the house three times before they reach it.
  - A gravel walk leads round from the stables, and is very loud underfoot.
  - A path crosses the park, from a gap where the wall has been down for years.
locks:
  - door: mahogany door
    key: Housekeeper's key
    text: Worn thin, on a loop of black ribbon.
    force: Cutting out the lock takes twenty minutes, and a saw.
    to: [Butler's pantry, Wine cellar]
    at: [Servants' hall, Kitchen, Laundry, store]
    found: in the housekeeper's workbasket
  - door: iron-backed door
    key: Watch-chain key
    text: Small, gold, and never copied.
    force: Breaking it needs <check force hard>, and sets every bell in the house ringing.
    to: [Study, Locked ward]
    at: [Master bedroom, Billiard room, Bathroom, sleep]
    found: in the master's other waistcoat
traps:
  - name: Rotten boards
    at: [Box room, Long gallery, Bathroom, Maids' bedroom, Guest bedroom]
    corridor: true
    tell: A **sag** in the floor is covered with orange dust.
    trigger: Two people on it at once.
    effect: Failing <save dodge>, they go through to the armpits and take <harm slight>.
    bypass: Keep to the line of the nails.
  - name: Bell wire
    at: [Servants' passage, Servants' hall, Laundry, Boiler room]
    corridor: true
    tell: A loop of **bell wire** has sagged from its staples, to the height of a chin.
    trigger: Walking into it.
    effect: It tightens for <harm slight>, and rings for the servants as long as the victim struggles.
    bypass: Duck, or hook it aside.
  - name: Poacher's trap
    at: [Butler's pantry, Wine cellar, Study, Conservatory]
    tell: A **mat** lies just inside the door, with a hump in it. The gamekeeper set it for burglars.
    trigger: A foot on the hump.
    effect: Iron jaws deal <harm serious>, and hold until two people stand on the springs.
    bypass: Drop a book on it.
  - name: Hanging lamp
    at: [Dining room, Ballroom, Library, Billiard room, Chapel]
    tell: Plaster sifts from the chain of a heavy **lamp**.
    trigger: A slammed door, or a fight.
    effect: Failing <save dodge>, the one beneath takes <harm serious>.
    bypass: Keep to the walls.
vermin:
  - name: Wainscot rat
    at: [Kitchen, Butler's pantry, Dining room, Laundry, Nursery, Wine cellar]
    plural: Wainscot rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: Sleek, and white with plaster.
    wants: ["soap, candles and glue"]
    special: They use the servants' hidden ways. Followed, they lead unseen to any room that has food in it.
    doing:
      - <count> **wainscot rats** are eating the paste from behind the wallpaper.
      - <count> **wainscot rats** are rolling an egg along the skirting.
    wandering: 2d4 **wainscot rats**, inside the wall, keeping pace.
  - name: Old mastiff
    at: [Boot room, Study, Master bedroom, Drawing room, Billiard room]
    unique: true
    level: 2
    role: brute
    attack: bite
    like: Mastiff
    look: Grey-muzzled, with a crest on its collar.
    wants: [its master's step]
    special: It lets anyone in, and nobody out who carries the family's property.
    doing:
      - An **old mastiff** lies with its chin on a slipper, watching hands.
    wandering: An **old mastiff**, making its rounds.
  - name: Dry rot
    at: [Wine cellar, Family vault, Box room, Bathroom, Chapel, Library]
    level: 3
    role: brute
    moves: [slow, climb]
    attack: grey threads
    look: A rust-red pancake a yard across, with roots in the woodwork.
    wants: [damp timber]
    special: "A blow raises spores: make <save endure> or cough for ten minutes. Wood that it touches crumbles in a round."
    doing:
      - A sheet of **dry rot** is feeling its way along the skirting.
      - "**Dry rot** has eaten a plank, and kept the shape."
  - name: Jackdaw
    at: [Box room, Conservatory, Guest bedroom, Maids' bedroom, Ballroom]
    plural: Jackdaws
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: beak
    like: Raven
    look: Grey-naped, and sooty from the chimneys.
    wants: [anything that shines]
    special: A hit takes a key, ring or coin in place of blood. It all ends up in the nearest chimney.
    doing:
      - <count> **jackdaws** are quarrelling over a teaspoon.
      - <count> **jackdaws** are carrying off a chair, a splinter at a time.
    wandering: 2d4 **jackdaws**, in a fall of soot.
loot:
  - {name: Case of duelling swords, at: [Billiard room, Study, Library], value: modest, text: "A matched pair (<blow slight>). One is two inches longer, and has a tiny nick in the grip to tell it by."}
  - {name: Family pearls, at: [Master bedroom, Study], value: rich, text: "Paste, but for the three at the clasp. Every jeweller in <town> knows which three."}
  - {name: Christening mug, at: [Nursery, Butler's pantry, Chapel], value: modest, text: "Silver, with nine names, and a dent for each."}
  - {name: Gold repeater, at: [Master bedroom, Guest bedroom, Study, Bathroom], value: modest, text: "A pocket watch. It chimes the quarters, however quiet its carrier is being."}
  - {name: Snuffbox, at: [Drawing room, Library, Billiard room, Guest bedroom], value: modest, text: "Enamelled, and full. Thrown open, it leaves one person helpless for a round."}
  - {name: Swordstick, at: [Boot room, Guest bedroom, Billiard room], kind: tool, text: "Malacca. It deals <blow slight>, and is never taken from a caller at the door."}
  - {name: Ear trumpet, at: [Drawing room, Séance room, Servants' hall, Maids' bedroom], kind: tool, text: "Tortoiseshell. Held to a door, it gives every word."}
  - {name: Mourning ring, at: [Family vault, Séance room, Locked ward, Chapel], kind: cursed, value: trifle, text: "Plaited hair under glass. The hair grows, and its wearer cannot sleep outside the house until it is laid in a grave."}
